#pragma once

#include "ui/authoring/page_form.h"
#include "ui/course/lessons.h"
#include "ui/worker/job.h"

#include <QFrame>
#include <QTimer>

class QListWidget;
class QScrollArea;
class QTabBar;
class QToolButton;

namespace korak {

/// Writes a lesson beside the simulation. The document is the scenario of the page that is being edited. The draft is
/// also kept in a file of Korak's own until it is saved, so that neither closing nor a crash loses it.
class LessonEditor : public QFrame {
    Q_OBJECT
public:
    enum class Mode { Words, Scenario, Preview };

    explicit LessonEditor(Document& document);
    ~LessonEditor() override;

    /// Goes on with the draft, or starts one from the view.
    void resume();
    /// These two ask first if the draft has not been saved.
    void startAnew();
    void edit(const QString& name);
    /// After the one that is being edited, and with its scenario.
    void addPage();
    void leave();
    void setMode(Mode mode);
    Mode mode() const;
    bool isChecking() const { return checkTimer_.isActive() || checker_.isRunning(); }
    bool isSaved() const { return isSaved_; }
    bool isPointing() const { return isPointing_; }
    void pointAt(std::size_t run, const std::string& channel, double time);

signals:
    void changed();
    /// Of a lesson at one of its pages, or of none.
    void previewWanted(const korak::OpenLesson* lesson, std::size_t page);
    void handoutWanted(const korak::OpenLesson& lesson);
    void reported(const korak::Text& message);
    void informed(const korak::Text& message);

private:
    struct Findings {
        DraftPage page;
        std::vector<double> values;
        std::vector<Text> faults;
    };

    QLayout* makePageTools();
    QToolButton* makeMenuButton();
    void begin(LessonDraft draft, const QString& path, bool isSaved);
    void afterAsking(const std::function<void()>& then);
    void rearrange(const std::function<void()>& change);
    void showPage(std::size_t page);
    void takeScenario();
    void noteEdit();
    void showList();
    void showTitle();

    // In lesson_saving.cpp.
    /// Without what its kind has no use for, which the draft keeps in case the kind changes back.
    static DraftPage asUsed(DraftPage page);
    LessonDraft usedDraft() const;
    std::optional<OpenLesson> wholeLesson();
    void check();
    const Findings* findingsOn(const DraftPage& page) const;
    void save(bool asksForName);
    void keepDraft() const;
    static std::optional<LessonDraft> keptDraft();

    Document& document_;
    LessonDraft draft_;
    std::size_t page_ = 0;
    QString path_;
    bool isSaved_ = true;
    /// Before each change to the order or number of the pages.
    std::vector<std::vector<DraftPage>> earlier_;
    Tongue tongue_;
    bool isLoading_ = false;
    bool isPreviewing_ = false;
    bool isPointing_ = false;
    std::vector<Findings> findings_;
    QTimer checkTimer_;
    Job checker_;

    QLineEdit* title_;
    QComboBox* language_;
    QListWidget* pages_;
    QTabBar* modes_;
    PageForm* form_;
    QScrollArea* scroll_;
    QLabel* faults_;
    QLabel* verdict_;
    QAction* undo_ = nullptr;
};

} // namespace korak
