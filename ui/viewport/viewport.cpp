#include "ui/viewport/viewport.h"

#include "core/run/inputs.h"
#include "ui/language/language.h"
#include "ui/look/theme.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/pen.h"

#include <QBoxLayout>
#include <QMouseEvent>

namespace korak {

namespace {

/// The pointer knows a place only to a pixel, and further digits would just clutter the form and the file.
Vec3 toPixel(Vec3 point, const Projection& projection)
{
    const double perUnit = std::pow(10.0, std::ceil(std::log10(projection.pixelsPerUnit())) + 1);
    const auto round = [&](double x) {
        return perUnit >= 1 ? std::round(x * perUnit) / perUnit : std::round(x * perUnit) * std::round(1 / perUnit);
    };
    return {round(point.x), round(point.y), round(point.z)};
}

} // namespace

Viewport::Viewport(Document& document, bool useOpenGl)
    : document_(document),
      canvas_(useOpenGl ? makeOpenGlCanvas(composition_.sketch) : makePainterCanvas(composition_.sketch))
{
    setObjectName("viewport");
    setMinimumSize(240, 160);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    canvas_->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(canvas_);
    connect(&document_, &Document::viewChanged, this, &Viewport::recompose);
    connect(&document_, &Document::replaced, this, [this] { drag_.reset(); });
    onLook(this, [this] {
        setAccessibleName(say("Viewport", "Viewport"));
        recompose();
    });
}

// The canvas draws from a member, so it has to go first.
Viewport::~Viewport()
{
    delete canvas_;
}

void Viewport::showFrame(const Frame& frame)
{
    if (frame.runs.empty()) {
        return;
    }
    // The inspection may come a moment after its frame, and the picture should not jump in between.
    const std::size_t selected = frame.overview->focus.run;
    const bool awaited =
        frame.overview->focus.inspectedBody > 0 && selected < frame.runs.size() && !frame.runs[selected].inspection;
    const auto last = awaited && frame.plan == frame_.plan ? frame_.runs[selected].inspection : nullptr;
    frame_ = frame;
    if (last) {
        frame_.runs[selected].inspection = last;
    }
    recompose();
}

void Viewport::setStage(std::optional<std::size_t> stage)
{
    stage_ = stage;
    recompose();
}

void Viewport::recompose()
{
    View view = document_.view();
    if (drag_ && drag_->holdsBody()) {
        view.camera = drag_->projection.camera();
    }
    composition_ = compose(frame_, view, size(), {.theme = &currentTheme(), .font = font(), .stage = stage_});
    if (drag_ && drag_->kind == Drag::Kind::Push && drag_->grip.tile < composition_.sketch.tiles.size()) {
        Pen(composition_.sketch.tiles[drag_->grip.tile], font())
            .arrow(drag_->grip.pixel, drag_->to, 3.5, currentTheme().accent);
    }
    canvas_->update();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/)
{
    recompose();
}

const Composition::Grip* Viewport::gripAt(QPointF pixel) const
{
    const auto distance = [&](const Composition::Grip& grip) { return QLineF(grip.pixel, pixel).length(); };
    const auto nearest = std::ranges::min_element(composition_.grips, {}, distance);
    return nearest != composition_.grips.end() && distance(*nearest) <= nearest->radius ? &*nearest : nullptr;
}

const Projection* Viewport::projectionAt(QPointF pixel) const
{
    const auto& all = composition_.projections;
    const auto found =
        std::ranges::find_if(all, [&](const Projection& projection) { return projection.area().contains(pixel); });
    return found == all.end() ? nullptr : &*found;
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    const Projection* projection = projectionAt(event->position());
    if (projection == nullptr || drag_) {
        return;
    }
    const bool turns = document_.plan().description().stage.dimensions == 3 && event->button() == Qt::LeftButton &&
                       event->modifiers() == Qt::NoModifier;
    drag_ = Drag{turns ? Drag::Kind::Turn : Drag::Kind::Pan,
                 event->position(),
                 event->position(),
                 *projection,
                 {},
                 Gesture::begin()};
    const Composition::Grip* grip = gripAt(event->position());
    if (grip != nullptr && event->button() != Qt::MiddleButton && document_.plan().span.contains(frame_.cursor)) {
        const bool pushes = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier);
        drag_->kind = pushes ? Drag::Kind::Push : Drag::Kind::Move;
        drag_->grip = *grip;
        if (!holdsByPin(*drag_)) {
            emit holdingChanged(true);
        }
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    if (!drag_) {
        setCursor(gripAt(event->position()) != nullptr ? Qt::OpenHandCursor : Qt::ArrowCursor);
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
        document_.changeView([&](View& view) { view.camera = camera; });
    } else if (drag_->kind == Drag::Kind::Turn) {
        const QPointF turn = (drag_->to - drag_->from) / 120;
        document_.changeView([&](View& view) {
            view.camera.yaw = drag_->projection.camera().yaw - turn.x();
            view.camera.pitch = std::clamp(drag_->projection.camera().pitch + turn.y(), -1.57, 1.57);
        });
    } else if (drag_->kind == Drag::Kind::Move) {
        record(holdsByPin(*drag_) ? Input::Kind::Pin : Input::Kind::Move, *drag_,
               document_.plan().model().reachable(toPixel(drag_->grip.handle.position + shift, drag_->projection)));
    } else {
        recompose();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const auto drag = std::exchange(drag_, std::nullopt);
    if (drag && drag->kind == Drag::Kind::Pan && drag->to == drag->from &&
        document_.plan().description().stage.startsAtClick) {
        changeStart(
            {.kind = Input::Kind::Move, .vector = toPixel(drag->projection.toWorld(drag->to), drag->projection)}, {});
    }
    if (!drag || !drag->holdsBody()) {
        return;
    }
    if (drag->kind == Drag::Kind::Push && drag->to != drag->from) {
        // The arrow is the change of velocity, on the scale of the velocity arrows.
        const Vec3 arrow = drag->projection.toWorld(drag->to) - drag->projection.toWorld(drag->grip.pixel);
        record(Input::Kind::Push, *drag,
               drag->grip.handle.mass / document_.plan().description().stage.velocityScale * arrow);
    }
    if (!holdsByPin(*drag)) {
        emit holdingChanged(false);
    } else if (drag->to != drag->from && !drag->grip.handle.isPinned) {
        record(Input::Kind::Release, *drag, {});
    }
    recompose();
}

bool Viewport::changeStart(const Input& input, Gesture gesture)
{
    const Plan& plan = document_.plan();
    const Value values = withDefaults(plan.parameters, plan.scenario.parameters);
    const Value changes = plan.modelInfo->build(values, 1)->startAfter(input, values);
    if (!changes.given()) {
        return false;
    }
    if (const auto problem = document_.edit(
            [&](Scenario& scenario) { scenario.parameters = scenario.parameters.overlaid(changes); }, gesture)) {
        emit refused(problem->cause);
    }
    return true;
}

void Viewport::record(Input::Kind kind, const Drag& drag, Vec3 vector)
{
    const Input input{.time = document_.inputTime(), .kind = kind, .body = drag.grip.handle.body, .vector = vector};
    if (document_.cursor() == document_.plan().span.low && input.body <= document_.plan().description().bodies &&
        changeStart(input, drag.gesture)) {
        return;
    }
    if (const auto problem =
            document_.record(toValue(input, document_.plan().description().stage.dimensions), drag.gesture)) {
        emit refused(problem->cause);
    }
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const Composition::Grip* grip = gripAt(event->position());
        grip != nullptr && document_.plan().description().pins) {
        const Input input{.time = document_.inputTime(),
                          .kind = grip->handle.isPinned ? Input::Kind::Release : Input::Kind::Pin,
                          .body = grip->handle.body,
                          .hasVector = false};
        if (const auto problem = document_.record(toValue(input, 0))) {
            emit refused(problem->cause);
        }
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
    CameraView camera = projection->camera();
    const Vec3 fixed = projection->toWorld(event->position());
    const double factor = std::pow(0.85, event->angleDelta().y() / 120.0);
    camera.span *= factor;
    camera.centre = fixed + factor * (camera.centre - fixed);
    if (camera.span > 1e-9 * length(camera.centre) + 1e-100 && camera.span < 1e100) {
        document_.changeView([&](View& view) { view.camera = camera; });
    }
}

} // namespace korak
