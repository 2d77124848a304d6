#pragma once

#include "core/base/problem.h"
#include "core/run/plan.h"
#include "ui/document/examples.h"

#include <QObject>
#include <QUndoStack>

namespace korak {

/// Edits with the same gesture, such as those of one drag of a slider, make one undo step.
struct Gesture {
    int id = -1;

    static Gesture begin();
};

/// The scenario in the window, with its history and its file. It always holds a plan that can run:
/// an edit that is refused leaves the last good state.
class Document : public QObject {
    Q_OBJECT
public:
    Document(const Catalog& catalog, const Example& first);

    const Catalog& catalog() const { return catalog_; }
    const Plan& plan() const { return *now_.plan; }
    const std::shared_ptr<const Plan>& sharedPlan() const { return now_.plan; }
    const Scenario& scenario() const { return now_.plan->scenario; }
    Text title() const;
    Text description() const;
    QUndoStack& history() { return history_; }

    /// Returns why the edit was refused, if it was.
    std::optional<Problem> edit(const std::function<void(Scenario&)>& change, Gesture gesture = {});
    /// Adds an input at the cursor. Later inputs belonged to another future, and are dropped.
    std::optional<Problem> record(const Value& input, Gesture gesture = {});

    /// Its charts are always resolved. Changing it is neither undone nor counted as unsaved work.
    const View& view() const { return now_.view; }
    void changeView(const std::function<void(View&)>& change);
    /// Numbers from elsewhere, to draw on the charts of their channels.
    const std::shared_ptr<const std::vector<Benchmark>>& overlay() const { return overlay_; }
    void setOverlay(std::vector<Benchmark> overlay);
    double cursor() const { return now_.view.cursor.value_or(plan().span.low); }
    void noteCursor(double time) { now_.view.cursor = time; }
    /// When an input made now takes place: at the selected run's step, so that its effect shows at once.
    double inputTime() const;

    /// These can be undone like any edit. They throw a Problem and leave the document as it was.
    void openExample(const Example& example);
    void openFile(const QString& path);
    void startModel(const ModelInfo& model);
    /// As changes, not yet saved, to the file at `path` if there is one.
    void openUnsaved(const Scenario& scenario, const QString& path);
    void saveAs(const QString& path);

    QString path() const { return now_.origin->path; }
    bool isModified() const { return now_.isModified(); }
    /// The user has said that the changes need not be saved, and should not be asked again.
    void giveUpChanges();
    /// Undoes back to the latest unsaved edit of a file that was left for an example. False if there is none.
    bool returnToUnsavedFile();

signals:
    /// Another scenario altogether; `planChanged` follows.
    void replaced();
    void planChanged();
    void viewChanged();
    void saved();
    void overlayChanged();

private:
    struct Origin {
        QString path;
        bool isExample = false;
        /// As it was opened or last saved.
        Scenario saved;
    };

    struct State {
        std::shared_ptr<const Plan> plan;
        std::shared_ptr<Origin> origin;
        View view;

        bool isModified() const;
    };

    class Change;

    static State stateOf(const std::shared_ptr<const Plan>& plan, const QString& path, bool isExample);
    void show(const State& state);

    const Catalog& catalog_;
    State now_;
    QUndoStack history_;
    std::shared_ptr<const std::vector<Benchmark>> overlay_ = std::make_shared<const std::vector<Benchmark>>();
    int recordingGesture_ = -1;
};

} // namespace korak
