#include "ui/language/language.h"
#include "ui/viewport/artists.h"
#include "ui/viewport/body_tile.h"
#include "ui/viewport/figures.h"

namespace korak {
namespace {

class BodyMarks : BodyTile {
public:
    explicit BodyMarks(const BodyTile& tile) : BodyTile(tile) {}

    void draw(bool namesRuns)
    {
        forShownRuns(*this, {&BodyMarks::pointAtLostBodies, &BodyMarks::drawArrows, &BodyMarks::drawForces,
                             &BodyMarks::drawCaptions});
        if (namesRuns) {
            forShownRuns(*this, {&BodyMarks::drawName});
        }
    }

private:
    /// An arrow at the edge shows where a body is that the camera does not see.
    void pointAtLostBodies(std::size_t run)
    {
        const std::vector<Scene::Handle>& handles = frame_.runs[run].scene.handles;
        for (const Scene::Handle& handle : handles) {
            if ((handles.size() <= 8 || handle.body == view_.body) && scenery_.dimensions < 3) {
                pen_.pointAt(at(handle.drawnAt, run), projection_.area(), colourOf(run));
            }
        }
    }

    void drawArrows(std::size_t run)
    {
        for (const Scene::Pointer& pointer : frame_.runs[run].scene.pointers) {
            using Meaning = Scene::Pointer::Meaning;
            const QColor colour = pointer.meaning == Meaning::Axis   ? theme_.ink
                                  : pointer.meaning == Meaning::Spin ? theme_.warning
                                                                     : theme_.runColour(2);
            const QLineF line(at(pointer.from, run), at(pointer.to, run));
            const double width = (pointer.meaning == Meaning::Axis ? 1.2 : 2.6) * unit_;
            pen_.keepClear([&] { pen_.arrow(line.p1(), line.p2(), width, colour); });
            if (line.length() > 6 * unit_) {
                pen_.text(line.pointAt(1 + 9 * unit_ / line.length()), {}, QString::fromStdString(pointer.label),
                          colour, 30 * unit_);
            }
        }
        if (!view_.arrows) {
            return;
        }
        for (const Scene::Arrow& arrow : frame_.runs[run].scene.arrows) {
            const bool isForce = arrow.meaning == Scene::Arrow::Meaning::Force;
            const QPointF aside(0, scenery_.dimensions == 1 && isForce ? 9 * unit_ : 0);
            const QPointF from = at(arrow.origin, run) + aside;
            const QPointF to =
                at(arrow.origin + (isForce ? scenery_.forceScale : scenery_.velocityScale) * arrow.vector, run) + aside;
            const QColor colour = isForce ? theme_.warning : theme_.ink;
            pen_.keepClear([&] { pen_.arrow(from, to, 2 * unit_, colour); });
            if (const double length = QLineF(from, to).length();
                length > 14 * unit_ && frame_.runs[run].scene.arrows.size() <= 8) {
                pen_.text(to + 9 * unit_ * (to - from) / length, {}, isForce ? "F" : "v", colour, 14 * unit_);
            }
        }
    }

    void drawForces(std::size_t run)
    {
        if (!scenery_.has(Layer::Forces) || (runs_.size() > 1 && run != view_.selectedRun)) {
            return;
        }
        if (view_.contacts || view_.inspector) {
            pen_.keepClear([&] { drawTouches(pen_, projection_, frame_.runs[run].scene); });
        }
        if (view_.forces) {
            drawFreeBody(pen_, projection_, frame_.runs[run].scene, view_.body);
        }
    }

    void drawCaptions(std::size_t run)
    {
        const Scene& scene = frame_.runs[run].scene;
        drawBars(pen_, projection_, scene.bars, colourOf(run));
        if (runs_.size() == 1 || run == view_.selectedRun) {
            drawNamesOfFigures(pen_, projection_, scene, view_.forces ? view_.body : 0);
        }
        for (std::size_t i = 0; i < scene.captions.size() && (runs_.size() == 1 || run == view_.selectedRun); ++i) {
            const Scene::Caption& caption = scene.captions[i];
            const QPointF centre = at(scene.balls[caption.ball].centre, run);
            const QPointF corner = (radiusOf(caption.ball, scene) + 3 * unit_) * QPointF(1, 1);
            pen_.caption({centre - corner, centre + corner}, shown(caption.text), theme_.ink);
        }
    }

    void drawName(std::size_t run)
    {
        const Scene& scene = frame_.runs[run].scene;
        const QString name = shown(frame_.plan->runs[run].label);
        const std::size_t marker = paletteIndex(run);
        if (scenery_.dimensions == 1) {
            pen_.name({pen_.area().left() + 8, at({}, run).y() - std::min(0.42 * laneHeight(), 32 * unit_)}, name,
                      marker);
        } else if (!scene.balls.empty()) {
            const QPointF body = at(scene.balls[0].centre, run);
            const double radius = radiusOf(scene.balls[0], scene);
            pen_.name(body + QPointF(radius + 8 * unit_, 0), name, marker, 2 * (radius + 8 * unit_));
        }
    }
};

} // namespace

void drawBodyMarks(const BodyTile& tile, bool namesRuns)
{
    BodyMarks(tile).draw(namesRuns);
}

} // namespace korak
