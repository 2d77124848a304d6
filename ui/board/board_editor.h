#pragma once

#include "core/simulation/board.h"
#include "ui/document/document.h"
#include "ui/viewport/pen.h"
#include "ui/viewport/projection.h"

class QKeyEvent;

namespace korak {

/// Draws and changes a scene that has a board: it keeps the tool and the selection, and turns the pointer and the keys
/// into edits. All that depends on the model is the board's.
class BoardEditor : public QObject {
    Q_OBJECT
public:
    /// The pointer, in the world.
    struct Pointer {
        Vec3 at;
        Qt::KeyboardModifiers modifiers;
    };

    BoardEditor(Document& document, QObject* parent);

    /// Null unless the model has one.
    const Board* board() const { return document_.plan().description().tools.board; }
    /// Empty for selecting.
    const std::string& tool() const { return tool_; }
    void chooseTool(const std::string& tool);
    const Things& selection() const { return selection_; }
    void select(Things things);
    /// The scene as it starts.
    const Scene& scene() const { return scene_; }
    Text hint() const;
    /// Once time runs, the pointer pulls bodies and no longer draws.
    void showCursor();

    void duplicate();
    void remove();
    void change(const std::string& key, const Value& value, Gesture gesture = {}, const Document::Answer& answer = {});
    /// Puts one of the channels of the selected thing's sheet on a chart.
    void chart(std::size_t channel);

    // In board_gestures.cpp. Those that return false leave the event to the viewport.
    /// What is on show, and how large.
    void look(const Projection& projection);
    bool press(const Pointer& pointer, const Scene& shown);
    bool move(const Pointer& pointer);
    bool release(Qt::KeyboardModifiers modifiers);
    bool takesKey(const QKeyEvent& key) const;
    void pressKey(const QKeyEvent& key);
    void draw(Pen& pen, const Projection& projection, const Scene& shown) const;

signals:
    /// The tool or the selection.
    void changed();
    /// The user has picked something else.
    void selected();
    /// Only what is drawn over the scene.
    void overlayChanged();
    /// A scene is drawn as it is at the start.
    void startWanted();

private:
    using Change = std::function<Redrawn(const Board& board)>;

    struct Drag {
        enum class Kind { Draw, Move, Knob, Band };

        Kind kind;
        Vec3 from;
        Vec3 to;
        /// Every edit of one drag starts again from this.
        std::shared_ptr<const Plan> plan;
        Gesture gesture = Gesture::begin();
        std::size_t knob = 0;
        bool hasMoved = false;
    };

    bool isAtStart() const { return document_.cursor() == document_.plan().span.low; }
    Aim aim(Qt::KeyboardModifiers modifiers = {}) const;
    /// Without a plan, it starts from the one on show.
    void apply(const Change& change, std::shared_ptr<const Plan> plan = {}, Gesture gesture = {},
               const Document::Answer& answer = {});
    void addPoint(Vec3 point, bool isDrag, Qt::KeyboardModifiers modifiers);
    /// Keeps the points clicked so far, as a double click would, if they make something.
    void endLine();
    void pressArrow(Vec3 direction, Qt::KeyboardModifiers modifiers);
    void followPlan();
    void followView();

    Document& document_;
    Scene scene_;
    std::string tool_;
    Things selection_;
    std::vector<Vec3> points_;
    /// Where the next point would go. The mouse and the arrows both move it.
    std::optional<Snap> next_;
    std::optional<Drag> drag_;
    CameraView camera_;
    double reach_ = 0.1;
    int shownBody_ = 0;
    bool wasAtStart_ = true;
};

} // namespace korak
