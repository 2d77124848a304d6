// What the pointer and the keys do on a board, and what is drawn over the scene to show it.

#include "ui/board/board_editor.h"
#include "ui/language/language.h"
#include "ui/viewport/figures.h"

#include <QKeyEvent>

#include <numbers>
#include <numeric>

namespace korak {
namespace {

std::optional<Vec3> directionOf(int key)
{
    const int across = (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0);
    const int up = (key == Qt::Key_Up ? 1 : 0) - (key == Qt::Key_Down ? 1 : 0);
    return across == 0 && up == 0 ? std::nullopt
                                  : std::optional(Vec3{static_cast<double>(across), static_cast<double>(up)});
}

Bounds between(Vec3 a, Vec3 b)
{
    Bounds area;
    area.include(a);
    area.include(b);
    return area;
}

} // namespace

void BoardEditor::look(const Projection& projection)
{
    constexpr double pixels = 9;
    camera_ = projection.camera();
    reach_ = pixels / projection.pixelsPerUnit();
}

bool BoardEditor::press(const Pointer& pointer, const Scene& shown)
{
    document_.finishPlanning();
    if (board() == nullptr) {
        return false;
    }
    Drag drag{Drag::Kind::Draw, pointer.at, pointer.at, document_.sharedPlan()};
    if (!tool_.empty()) {
        emit startWanted();
        next_ = board()->snap(tool_, points_, pointer.at, aim(pointer.modifiers));
        drag.from = next_->point;
        drag_ = drag;
        return true;
    }
    const std::vector<Knob> knobs = isAtStart() ? board()->knobsOf(selection_, aim()) : std::vector<Knob>();
    const auto knob =
        std::ranges::min_element(knobs, {}, [&](const Knob& each) { return length(each.at - pointer.at); });
    if (knob != knobs.end() && length(knob->at - pointer.at) < 0.8 * reach_) {
        drag.kind = Drag::Kind::Knob;
        drag.knob = static_cast<std::size_t>(knob - knobs.begin());
        drag_ = drag;
        return true;
    }
    const std::optional<std::size_t> thing = thingAt(isAtStart() ? scene_ : shown, pointer.at, 0.7 * reach_);
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        return false;
    }
    Things chosen = selection_;
    const bool isChosen = thing && std::ranges::count(chosen, *thing) > 0;
    if (thing && pointer.modifiers.testFlag(Qt::ControlModifier)) {
        isChosen ? void(std::erase(chosen, *thing)) : chosen.push_back(*thing);
    } else if (!isChosen) {
        chosen = thing ? Things{*thing} : Things();
    }
    select(chosen);
    // The ground is under so many clicks that it moves only once it has been selected.
    const bool isGround = thing && *thing < scene_.figures.size() && scene_.figures[*thing].isOpen && !isChosen;
    drag.kind = thing && !isGround ? Drag::Kind::Move : Drag::Kind::Band;
    drag_ = isAtStart() ? std::optional(drag) : std::nullopt;
    return isAtStart();
}

bool BoardEditor::move(const Pointer& pointer)
{
    if (board() == nullptr || (!drag_ && tool_.empty())) {
        return false;
    }
    if (drag_) {
        drag_->hasMoved = drag_->hasMoved || length(pointer.at - drag_->to) > reach_ / 2;
        drag_->to = drag_->hasMoved ? pointer.at : drag_->to;
    }
    const Aim aiming = aim(pointer.modifiers);
    if (!tool_.empty()) {
        std::vector<Vec3> points = points_;
        points.insert(points.end(), drag_ ? 1 : 0, drag_ ? drag_->from : Vec3());
        next_ = board()->snap(tool_, points, pointer.at, aiming);
    } else if (drag_->hasMoved && drag_->kind != Drag::Kind::Band && !selection_.empty()) {
        apply(
            [&, drag = *drag_](const Board& board) {
                return drag.kind == Drag::Kind::Move ? board.move(selection_, drag.to - drag.from, aiming)
                                                     : board.drag(selection_, drag.knob, drag.to, aiming);
            },
            drag_->plan, drag_->gesture);
    }
    emit overlayChanged();
    return true;
}

bool BoardEditor::release(Qt::KeyboardModifiers modifiers)
{
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag || board() == nullptr) {
        return false;
    }
    if (drag->kind == Drag::Kind::Band && drag->hasMoved) {
        select(thingsIn(scene_, between(drag->from, drag->to)));
    } else if (drag->kind == Drag::Kind::Draw) {
        const bool isDrag = drag->hasMoved && next_->point != drag->from;
        if (isDrag && (points_.empty() || points_.back() != drag->from)) {
            points_.push_back(drag->from);
        }
        addPoint(isDrag ? next_->point : drag->from, isDrag, modifiers);
    }
    emit overlayChanged();
    return true;
}

void BoardEditor::addPoint(Vec3 point, bool isDrag, Qt::KeyboardModifiers modifiers)
{
    points_.push_back(point);
    if (board()->isComplete(tool_, points_, isDrag, aim(modifiers))) {
        apply([&, points = std::exchange(points_, {})](const Board& board) {
            return board.add(tool_, points, aim(modifiers));
        });
    }
}

void BoardEditor::endLine()
{
    if (points_.size() > 1 && board() != nullptr) {
        addPoint(points_.back(), false, {});
    }
}

bool BoardEditor::takesKey(const QKeyEvent& key) const
{
    if (board() == nullptr) {
        return false;
    }
    const bool isDrawing = !tool_.empty();
    const bool hasChoice = !selection_.empty();
    const bool isTurn = key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown;
    return (key.key() == Qt::Key_Escape && (isDrawing || hasChoice)) ||
           ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && isDrawing) ||
           (directionOf(key.key()) && (isDrawing || hasChoice) && isAtStart()) ||
           (isTurn && hasChoice && isAtStart()) ||
           ((key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace || key.matches(QKeySequence::Copy) ||
             key.matches(QKeySequence::Paste)) &&
            hasChoice) ||
           key.matches(QKeySequence::SelectAll);
}

void BoardEditor::pressKey(const QKeyEvent& key)
{
    if (const std::optional<Vec3> direction = directionOf(key.key())) {
        pressArrow(*direction, key.modifiers());
    } else if (key.key() == Qt::Key_Escape) {
        !points_.empty() ? points_.clear() : !tool_.empty() ? chooseTool({}) : select({});
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        addPoint(board()->snap(tool_, points_, next_->point, aim(key.modifiers())).point, false, key.modifiers());
    } else if (key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown) {
        const double angle = (key.key() == Qt::Key_PageUp ? 5 : -5) * std::numbers::pi / 180;
        apply([&](const Board& board) { return board.turn(selection_, angle, aim()); });
    } else if (key.matches(QKeySequence::SelectAll)) {
        Things all(scene_.figures.size() + scene_.ties.size());
        std::iota(all.begin(), all.end(), 0);
        select(all);
    } else if (key.matches(QKeySequence::Paste)) {
        duplicate();
    } else if (!key.matches(QKeySequence::Copy)) {
        remove();
    }
    emit overlayChanged();
}

void BoardEditor::pressArrow(Vec3 direction, Qt::KeyboardModifiers modifiers)
{
    const Vec3 shift = (modifiers.testFlag(Qt::ShiftModifier) ? 5 : 1) * aim().grid() * direction;
    if (!tool_.empty()) {
        next_ = Snap{next_->point + shift};
        return;
    }
    // Resting contact would pull a single step straight back.
    Aim free = aim();
    free.snaps = false;
    apply([&](const Board& board) { return board.move(selection_, shift, free); });
}

void BoardEditor::draw(Pen& pen, const Projection& projection, const Scene& shown) const
{
    using Kind = Sketch::Shape::Kind;
    const Theme& theme = pen.theme();
    const double unit = pen.unit();
    for (const std::size_t thing : selection_) {
        outlineThing(pen, projection, shown, thing, 2.6 * unit, theme.ink);
    }
    for (const Knob& knob : tool_.empty() && isAtStart() ? board()->knobsOf(selection_, aim()) : std::vector<Knob>()) {
        pen.circle(Kind::Disc, projection.toScreen(knob.at), (knob.turns ? 5.5 : 4) * unit, theme.ink);
        pen.circle(Kind::Disc, projection.toScreen(knob.at), (knob.turns ? 4 : 2.6) * unit,
                   knob.turns ? theme.accent : theme.paper);
    }
    if (drag_ && drag_->kind == Drag::Kind::Band && drag_->hasMoved) {
        pen.rectangle(QRectF(projection.toScreen(drag_->from), projection.toScreen(drag_->to)).normalized(),
                      translucent(theme.accent, 45));
    }
    if (tool_.empty() || !next_ || !isAtStart()) {
        return;
    }
    std::vector<Vec3> points = points_;
    if (drag_ && drag_->from != next_->point) {
        points.push_back(drag_->from);
    }
    points.push_back(next_->point);
    const auto [line, measures] = board()->preview(tool_, points);
    for (std::size_t i = 1; i < line.size(); ++i) {
        pen.stroke(projection.toScreen(line[i - 1]), projection.toScreen(line[i]), 2 * unit, theme.accent);
    }
    const QPointF at = projection.toScreen(next_->point);
    for (const QPointF arm : {QPointF(7 * unit, 0), QPointF(0, 7 * unit)}) {
        pen.stroke(at - arm, at + arm, 1.2 * unit, theme.accent);
    }
    if (next_->isSpecial) {
        pen.circle(Kind::Ring, at, 6 * unit, theme.accent);
    }
    if (!measures.empty()) {
        pen.tag(at + unit * QPointF(12, -8), Qt::AlignLeft | Qt::AlignBottom, korak::shown(measures), theme.accent);
    }
}

} // namespace korak
