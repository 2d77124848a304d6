// What the mouse does in the viewport: it moves the camera, and moves, pushes, pins and stirs what is there.

#include "core/plan/inputs.h"
#include "ui/viewport/swarm.h"
#include "ui/viewport/viewport.h"

#include <QMouseEvent>

namespace korak {
namespace {

/// The pointer knows a place only to a pixel, and further digits would just clutter the form and the file.
Vec3 toPixel(Vec3 point, const Projection& projection)
{
    const auto round = [&](double x, double stretch) {
        const double perUnit = std::pow(10.0, std::ceil(std::log10(projection.pixelsPerUnit() / stretch)) + 1);
        return perUnit >= 1 ? std::round(x * perUnit) / perUnit : std::round(x * perUnit) * std::round(1 / perUnit);
    };
    return {round(point.x, projection.camera().stretch), round(point.y, 1), round(point.z, 1)};
}

} // namespace

std::optional<Scene::Handle> Viewport::pickAt(QPointF pixel) const
{
    const Projection* projection = projectionAt(pixel);
    if (projection == nullptr) {
        return std::nullopt;
    }
    const auto tile = static_cast<std::size_t>(projection - composition_.projections.data());
    return pick(frame_.runs[composition_.firstRun + tile].scene, *projection, pixel,
                controls_->isRiding() ? std::max(document_.view().body, 1) : 0);
}

/// The fluid is given the pointer's velocity in simulated time, up to the fastest that the flow has by itself.
void Viewport::stir()
{
    const double time = document_.inputTime();
    const Vec3 place = drag_->projection.toWorld(drag_->to);
    const Vec3 way = place - drag_->projection.toWorld(drag_->stirredFrom);
    if (length(way) < 0.3 * tools().radius) {
        return;
    }
    const double speed = time > drag_->stirredAt && std::isfinite(drag_->stirredAt)
                             ? std::min(length(way) / (time - drag_->stirredAt), scenery().usualSpeed)
                             : scenery().usualSpeed;
    drag_->stirredAt = time;
    drag_->stirredFrom = drag_->to;
    const Vec3 at = toPixel(place, drag_->projection);
    const Vec3 velocity = speed / length(way) * way;
    record({.kind = Input::Kind::Stir, .vector = at, .velocity = velocity, .radius = tools().radius}, drag_->gesture);
}

/// Each input makes the runs start again from there, so one is recorded only every few pixels.
void Viewport::leadOrDraw()
{
    const Projection& projection = drag_->projection;
    if (QLineF(drag_->stirredFrom, drag_->to).length() >= 6) {
        const Vec3 from = toPixel(projection.toWorld(std::exchange(drag_->stirredFrom, drag_->to)), projection);
        const std::vector<Scene::Handle>& handles = frame_.runs.front().scene.handles;
        // In space it keeps its distance from the eye.
        const Vec3 to =
            toPixel(scenery().dimensions == 3 && !handles.empty()
                        ? handles[0].drawnAt + projection.shiftAt(handles[0].drawnAt,
                                                                  drag_->to - projection.toScreen(handles[0].drawnAt))
                        : projection.toWorld(drag_->to),
                    projection);
        record(drag_->kind == Drag::Kind::Lead
                   ? Input{.kind = Input::Kind::Move, .vector = tools().reachable(to)}
                   : Input{.kind = Input::Kind::Draw, .vector = to, .radius = tools().radius, .from = from},
               drag_->gesture);
    }
}

/// In space a plain drag turns the camera, unless it begins on what is led.
bool Viewport::isOnHandle(QPointF pixel) const
{
    return std::ranges::any_of(composition_.grips, [&](const Composition::Grip& grip) {
        return QLineF(grip.pixel, pixel).length() < 2 * grip.radius;
    });
}

/// A figure is held anywhere on it.
const Composition::Grip* Viewport::gripOfFigureAt(QPointF pixel) const
{
    const Projection* projection = projectionAt(pixel);
    if (projection == nullptr) {
        return nullptr;
    }
    const auto tile = static_cast<std::size_t>(projection - composition_.projections.data());
    const Scene& scene = frame_.runs[runInTile(tile)].scene;
    const auto figure = figureAt(scene, projection->toWorld(pixel), 6 / projection->pixelsPerUnit());
    const auto grip = std::ranges::find_if(composition_.grips, [&](const Composition::Grip& each) {
        return figure && each.tile == tile && each.handle.body == scene.figures[*figure].body &&
               each.handle.drawnAt == scene.figures[*figure].centre;
    });
    return grip == composition_.grips.end() ? nullptr : &*grip;
}

std::optional<BoardEditor::Pointer> Viewport::pointerOf(const QMouseEvent& event) const
{
    const auto& all = composition_.projections;
    const Projection* projection = event.buttons() != Qt::NoButton && editedTile_ < all.size()
                                       ? &all[editedTile_]
                                       : projectionAt(event.position());
    if (projection == nullptr || drag_) {
        return std::nullopt;
    }
    return BoardEditor::Pointer{projection->toWorld(event.position()), event.modifiers()};
}

const Composition::Grip* Viewport::gripAt(QPointF pixel) const
{
    if (tools().board != nullptr) {
        return gripOfFigureAt(pixel);
    }
    // A system that takes no inputs still has its initial values.
    const bool canBeHeld = tools().has(Tool::Push) || (isAtStart() && !tools().has(Tool::Lead));
    const auto distance = [&](const Composition::Grip& grip) { return QLineF(grip.pixel, pixel).length(); };
    // Of the bodies that cover the pixel, the foremost is the one that is seen.
    const auto nearest = std::ranges::min_element(composition_.grips, {}, [&](const Composition::Grip& grip) {
        const bool covers = distance(grip) <= grip.drawnRadius;
        return std::tuple(!covers, covers ? composition_.projections[grip.tile].distanceOf(grip.handle.drawnAt) : 0,
                          distance(grip));
    });
    return nearest != composition_.grips.end() && distance(*nearest) <= nearest->radius && canBeHeld ? &*nearest
                                                                                                     : nullptr;
}

const Projection* Viewport::projectionAt(QPointF pixel) const
{
    for (std::size_t tile = 0; tile < composition_.projections.size(); ++tile) {
        if (composition_.sketch.tiles[tile].area.contains(pixel)) {
            return &composition_.projections[tile];
        }
    }
    return nullptr;
}

void Viewport::beginPenLine(const Projection& projection, QPointF pixel)
{
    drag_ = Drag{.kind = Drag::Kind::Pen,
                 .from = pixel,
                 .to = pixel,
                 .projection = projection,
                 .grip = {.tile = editedTile_},
                 .penLine = {toPixel(projection.toWorld(pixel), projection)}};
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    const Projection* projection = projectionAt(event->position());
    if (projection == nullptr || drag_) {
        return;
    }
    editedTile_ = static_cast<std::size_t>(projection - composition_.projections.data());
    if (event->button() == Qt::LeftButton && document_.view().pen) {
        beginPenLine(*projection, event->position());
        return;
    }
    if (event->button() == Qt::LeftButton &&
        editor_->press(*pointerOf(*event), frame_.runs[runInTile(editedTile_)].scene)) {
        return;
    }
    // A new selection has made the composition anew.
    if (projection = projectionAt(event->position()); projection == nullptr) {
        return;
    }
    if (controls_->isRiding() && event->button() == Qt::RightButton) {
        controls_->push();
        return;
    }
    const bool isPlain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    const bool turns = (scenery().dimensions == 3 && isPlain) || controls_->isRiding();
    const bool stirs =
        canBeStirred(document_.plan()) && (scenery().dimensions == 2 ? isPlain : event->button() == Qt::RightButton);
    const auto tile = static_cast<std::size_t>(projection - composition_.projections.data());
    drag_ =
        Drag{.kind = isPlain && tools().has(Tool::Lead) && (scenery().dimensions == 2 || isOnHandle(event->position()))
                         ? Drag::Kind::Lead
                     : isPlain && tools().has(Tool::Draw) ? Drag::Kind::Draw
                     : stirs                              ? Drag::Kind::Stir
                     : turns                              ? Drag::Kind::Turn
                                                          : Drag::Kind::Pan,
             .from = event->position(),
             .to = event->position(),
             .projection = *projection,
             .grip = {.tile = tile},
             .gesture = Gesture::begin(),
             .stirredFrom = event->position()};
    hasKeys_ = hasKeys_ || scenery().dimensions == 3 || controls_->isRiding();

    // A ball of a swarm can only be pushed, so a plain drag on it still turns the camera.
    std::optional<Composition::Grip> ball;
    if (const auto handle = isPlain || controls_->isRiding() ? std::nullopt : pickAt(event->position());
        handle && handle->mass > 0) {
        ball = {*handle, projection->toScreen(handle->drawnAt), 0, tile};
    }
    const Composition::Grip* grip = ball ? &*ball : gripAt(event->position());
    const bool pushes = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier) || ball;
    if (grip != nullptr && event->button() != Qt::MiddleButton && document_.plan().span.contains(frame_.cursor) &&
        (!pushes || tools().has(Tool::Push))) {
        drag_->kind = pushes ? Drag::Kind::Push : Drag::Kind::Move;
        drag_->grip = *grip;
        drag_->run = runOf(*grip);
        drag_->pressedAt = document_.cursor();
        if (!holdsByPin(*drag_)) {
            emit holdingChanged(true);
        }
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    if (const auto pointer = pointerOf(*event); pointer && editor_->move(*pointer)) {
        setCursor(editor_->tool().empty() ? Qt::ArrowCursor : Qt::CrossCursor);
        return;
    }
    if (!drag_) {
        setCursor(document_.view().pen                   ? Qt::CrossCursor
                  : gripAt(event->position()) != nullptr ? Qt::OpenHandCursor
                                                         : Qt::ArrowCursor);
        return;
    }
    if (drag_->to == drag_->from && (event->position() - drag_->from).manhattanLength() < 4) {
        return;
    }
    drag_->to = event->position();
    const Vec3 shift = drag_->projection.toWorld(drag_->to) - drag_->projection.toWorld(drag_->from);
    if (drag_->kind == Drag::Kind::Pan) {
        CameraView camera = drag_->projection.camera();
        camera.centre = camera.centre - shift;
        document_.changeView([&](View& view) {
            view.camera = camera;
            view.follow = false;
        });
    } else if (drag_->kind == Drag::Kind::Turn) {
        const QPointF turn = (drag_->to - drag_->from) / (controls_->isRiding() ? -240 : 120);
        document_.changeView([&](View& view) {
            view.camera.yaw = drag_->projection.camera().yaw - turn.x();
            view.camera.pitch = std::clamp(drag_->projection.camera().pitch + turn.y(), -1.57, 1.57);
        });
    } else if (drag_->kind == Drag::Kind::Move) {
        moveBody(tools().reachable(
            toPixel(drag_->grip.handle.position +
                        drag_->projection.shiftAt(drag_->grip.handle.drawnAt, drag_->to - drag_->from),
                    drag_->projection)));
    } else {
        if (drag_->kind == Drag::Kind::Stir) {
            stir();
        } else if (drag_->kind == Drag::Kind::Pen) {
            constexpr std::size_t mostPoints = 2000;
            if (QLineF(drag_->projection.toScreen(drag_->penLine.back()), drag_->to).length() > 3 &&
                drag_->penLine.size() < mostPoints) {
                drag_->penLine.push_back(toPixel(drag_->projection.toWorld(drag_->to), drag_->projection));
            }
        } else if (drag_->kind != Drag::Kind::Push) {
            leadOrDraw();
        }
        recompose();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && editor_->release(event->modifiers())) {
        return;
    }
    const auto drag = std::exchange(drag_, std::nullopt);
    if (drag && drag->kind == Drag::Kind::Pen) {
        document_.edit([&](Scenario& scenario) {
            scenario.lecture.addMark(document_.view().bookmark, {drag->penLine, drag->grip.tile});
        });
        return;
    }
    if (drag && drag->kind == Drag::Kind::Pan && drag->to == drag->from && tools().has(Tool::PlaceStart)) {
        changeStart(
            {.kind = Input::Kind::Move, .vector = toPixel(drag->projection.toWorld(drag->to), drag->projection)},
            document_.view().selectedRun, {});
    }
    if (const auto picked = drag && drag->to == drag->from ? pickAt(drag->to) : std::nullopt) {
        document_.changeView([&](View& view) {
            view.body = picked->body;
            view.selectedRun = std::min(composition_.firstRun + drag->grip.tile, document_.plan().runs.size() - 1);
        });
    }
    if (drag && drag->holdsBody() && drag->to == drag->from && document_.view().follow) {
        document_.changeView([&](View& view) { view.body = drag->grip.handle.body; });
    }
    if (!drag || !drag->holdsBody()) {
        recompose();
        return;
    }
    if (drag->kind == Drag::Kind::Push && drag->to != drag->from) {
        // The arrow is the change of velocity, on the scale of the velocity arrows.
        const Vec3 arrow = drag->projection.shiftAt(drag->grip.handle.drawnAt, drag->to - drag->grip.pixel);
        const Input push{.kind = Input::Kind::Push,
                         .body = drag->grip.handle.body,
                         .vector = drag->grip.handle.mass / scenery().velocityScale * arrow};
        if (!isAtStart() || !changeStart(push, drag->run, drag->gesture)) {
            record(push, drag->gesture);
        }
    }
    if (!holdsByPin(*drag)) {
        emit holdingChanged(false);
    } else if (drag->hasPinned && !drag->grip.handle.isPinned) {
        record({.kind = Input::Kind::Release, .body = drag->grip.handle.body}, drag->gesture);
    }
    recompose();
}

/// Where the bodies of several runs coincide, the selected run's is meant.
std::size_t Viewport::runOf(const Composition::Grip& grip) const
{
    const auto isGripped = [&](const Scene::Handle& handle) {
        return handle.body == grip.handle.body && handle.position == grip.handle.position;
    };
    const std::size_t selected = document_.view().selectedRun;
    std::size_t found = composition_.firstRun + grip.tile;
    for (std::size_t run = 0; run < frame_.runs.size() && composition_.projections.size() == 1; ++run) {
        if (std::ranges::any_of(frame_.runs[run].scene.handles, isGripped)) {
            found = run;
            if (run == selected) {
                break;
            }
        }
    }
    return found;
}

bool Viewport::changeStart(const Input& input, std::size_t run, Gesture gesture)
{
    const auto shown = document_.sharedPlan();
    const Plan& plan = *shown;
    // The picture may still be that of an earlier plan, with more runs or more bodies.
    if (run >= plan.runs.size() || input.body > plan.runs[run].recipe->model->description().tools.bodies) {
        return false;
    }
    bool isExpressed = true;
    document_.edit(
        [&](Scenario& scenario) {
            const std::optional<Scenario> changed = startingAfter(plan, run, input);
            isExpressed = changed.has_value();
            scenario = changed.value_or(scenario);
        },
        gesture);
    return isExpressed;
}

/// The pointer moves in jumps, and trailing it by a moment joins them into one motion. Where computing falls behind,
/// a calm drag takes up little simulated time and would be a jerk, so the speed is limited too.
double Viewport::carryingTime(Vec3 place) const
{
    constexpr double lag = 0.15;
    constexpr double timeToCrossTheScene = 1.5;
    Vec3 from = drag_->grip.handle.position;
    if (drag_->run < frame_.runs.size()) {
        const std::vector<Scene::Handle>& handles = frame_.runs[drag_->run].scene.handles;
        const auto held = std::ranges::find(handles, drag_->grip.handle.body, &Scene::Handle::body);
        from = held != handles.end() ? held->position : from;
    }
    const double share = length(place - from) / length(scenery().home.size());
    const double speed = document_.view().speed;
    return std::max(lag, share * timeToCrossTheScene) * (std::isfinite(speed) ? speed : 1);
}

void Viewport::moveBody(Vec3 place)
{
    Input input{.kind = Input::Kind::Move, .body = drag_->grip.handle.body, .vector = place};
    const Gesture gesture = drag_->gesture;
    if (isAtStart() && changeStart(input, drag_->run, gesture)) {
        return;
    }
    if (holdsByPin(*drag_)) {
        input.kind = Input::Kind::Pin;
        input.tows = document_.cursor() == drag_->pressedAt;
        input.within = input.tows ? 0 : carryingTime(place);
        drag_->hasPinned = true;
    }
    record(input, gesture);
}

void Viewport::record(Input input, Gesture gesture)
{
    input.time = document_.inputTime();
    document_.record(toValue(input, scenery().dimensions, tools().names), gesture);
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event)
{
    // On a board it is just a second click.
    if (tools().board != nullptr) {
        mousePressEvent(event);
        return;
    }
    if (const Composition::Grip* grip = gripAt(event->position()); grip != nullptr && tools().has(Tool::Pin)) {
        const Input::Kind kind = grip->handle.isPinned ? Input::Kind::Release : Input::Kind::Pin;
        const Input input{.time = document_.inputTime(), .kind = kind, .body = grip->handle.body, .hasVector = false};
        document_.record(toValue(input, 0));
        return;
    }
    document_.changeView([](View& view) { view.camera.span = 0; });
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    const Projection* projection = projectionAt(event->position());
    if (projection == nullptr || drag_) {
        return;
    }
    if (controls_->isRiding()) {
        controls_->chooseBall(-event->angleDelta().y());
        return;
    }
    controls_->zoom(projection->camera(), std::pow(0.85, event->angleDelta().y() / 120.0),
                    projection->toWorld(event->position()));
}

} // namespace korak
