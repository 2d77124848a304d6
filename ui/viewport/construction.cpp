#include "ui/language/language.h"
#include "ui/viewport/artists.h"
#include "ui/viewport/backdrop.h"

namespace korak {
namespace {

using Kind = Sketch::Shape::Kind;
using Role = Stroke::Role;

/// Scaling the axes apart keeps parallels parallel and midpoints in the middle, which is all that a construction needs.
CameraView cameraFor(const Inspection& inspection, QSizeF size)
{
    Bounds bounds;
    const auto include = [&](Point p) {
        if (std::isfinite(p.x + p.y)) {
            bounds.include({p.x, p.y});
        }
    };
    include(*inspection.start);
    std::ranges::for_each(inspection.truePath, include);
    for (const TraceSection& section : inspection.sections) {
        std::ranges::for_each(section.strokes, [&](const Stroke& stroke) { include(stroke.to); });
    }
    const Vec3 centre = bounds.centre();
    const auto room = [](double extent, double at) {
        return extent > 1e-11 * std::abs(at) + 1e-200 ? 1.45 * extent : 0;
    };
    const double across = room(bounds.size().x, centre.x) * size.height() / size.width();
    const double up = room(bounds.size().y, centre.y);
    const bool alike = inspection.across.text != "t" && across < 4 * up && up < 4 * across;
    if (alike || across == 0 || up == 0) {
        return {.centre = centre, .span = std::max(across, up) > 0 ? std::max({across, up, 1e-9 * length(centre)}) : 1};
    }
    return {.centre = centre, .span = up, .stretch = across / up};
}

/// A trial is dashed and ends in a dot; any other move is an arrow.
void drawMove(Pen& pen, Role role, QPointF from, QPointF to, const QColor& colour)
{
    const double unit = pen.unit();
    if (role != Role::Trial && role != Role::Iterate) {
        pen.arrow(from, to, (role == Role::Final ? 5 : 3.5) * unit, colour);
        return;
    }
    const int dashes = static_cast<int>(std::clamp(QLineF(from, to).length() / (12 * unit), 1.0, 200.0));
    for (int i = 0; i < dashes; ++i) {
        pen.stroke(from + (to - from) * i / dashes, from + (to - from) * (i + 0.5) / dashes, 2.2 * unit, colour);
    }
    pen.circle(Kind::Disc, to, 5.5 * unit, colour);
}

} // namespace

void drawConstruction(Pen& pen, const Frame& frame, std::size_t run, std::optional<std::size_t> section)
{
    const Theme& theme = pen.theme();
    const Inspection& inspection = *frame.runs[run].inspection;
    const CameraView camera = cameraFor(inspection, pen.area().size());
    if (!(camera.span < 1e200 && std::isfinite(camera.stretch) && camera.stretch > 0)) {
        return;
    }
    const Projection projection(pen.area(), camera, Scenery());
    const Scenery axes{
        .lengthUnit = {}, .stretches = true, .axisNames = {inspection.across.print(6), inspection.up.print(6)}};
    drawGrid(pen, projection, axes, GridPart::Lines);
    if (const Scene& scene = frame.runs[run].scene; scene.flow) {
        drawFlowArrows(pen, projection, scene.flow);
    }
    const auto at = [&](Point point) { return projection.toScreen({point.x, point.y}); };
    const std::vector<Point>& path = inspection.truePath;
    for (std::size_t i = 1; i < path.size(); ++i) {
        pen.stroke(at(path[i - 1]), at(path[i]), 7 * pen.unit(), theme.tint(theme.faintInk, 0.28));
    }
    if (!path.empty()) {
        pen.circle(Kind::Ring, at(path.back()), 8 * pen.unit(), theme.faintInk);
    }

    const std::size_t shown = std::min(section.value_or(inspection.sections.size()) + 1, inspection.sections.size());
    const QColor runColour = theme.runColour(frame.plan->runs[run].colour);
    std::vector<std::pair<const Stroke*, QColor>> drawn;
    // The moves that count lie underneath, since a slope is often drawn along one.
    for (const bool final : {true, false}) {
        for (std::size_t i = 0; i < shown; ++i) {
            for (const Stroke& stroke : inspection.sections[i].strokes) {
                if ((stroke.role == Role::Final) == final) {
                    const QColor full = final ? runColour : stroke.role == Role::Slope ? theme.warning : theme.ink;
                    const QColor colour = theme.tint(full, section && i != *section ? 0.5 : 1);
                    pen.keepClear([&] { drawMove(pen, stroke.role, at(stroke.from), at(stroke.to), colour); });
                    drawn.emplace_back(&stroke, colour);
                }
            }
        }
    }
    pen.circle(Kind::Disc, at(*inspection.start), 6.5 * pen.unit(), theme.ink);
    // The labels come last, so that they can keep clear of all that is drawn.
    for (const auto& [stroke, colour] : drawn) {
        pen.formula(at(stroke->to), stroke->label, colour);
    }
    pen.formula(at(*inspection.start), formula("y_n"), theme.ink);
    if (!path.empty()) {
        const Formula exact{.kind = Formula::Kind::Sign, .text = say("Chart", "exact").toStdString()};
        pen.formula(at(path.back()), exact, theme.faintInk);
    }
    drawGrid(pen, projection, axes, GridPart::Labels);
}

} // namespace korak
