#include "ui/viewport/composition.h"

#include "ui/language/language.h"
#include "ui/viewport/artists.h"
#include "ui/viewport/figures.h"
#include "ui/viewport/run_names.h"
#include "ui/viewport/strain.h"
#include "ui/viewport/swarm.h"

#include <QFontMetricsF>

#include <numeric>

namespace korak {
namespace {

/// The number of columns gives the tiles the best shape. Those of the last row share what is left.
std::vector<QRectF> tileAreas(std::size_t count, QSizeF size, bool asRows, double aspect)
{
    std::size_t columns = 1;
    double best = 0;
    for (std::size_t candidate = 1; candidate <= count && !asRows; ++candidate) {
        const std::size_t rows = (count + candidate - 1) / candidate;
        const double side =
            std::min(size.width() / static_cast<double>(candidate) / aspect, size.height() / static_cast<double>(rows));
        columns = side > best ? candidate : columns;
        best = std::max(best, side);
    }
    const std::size_t rows = (count + columns - 1) / columns;
    const double height = size.height() / static_cast<double>(rows);
    std::vector<QRectF> areas;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t row = i / columns;
        const double width = size.width() / static_cast<double>(std::min(columns, count - row * columns));
        areas.emplace_back(width * static_cast<double>(i % columns), height * static_cast<double>(row), width, height);
    }
    return areas;
}

/// Names stand in the lanes of a motion along a line, and short ones go along with lone balls.
bool namesStandBesideBodies(const Frame& frame, std::size_t runsInTile, const QFont& font, double width)
{
    const Scenery& scenery = frame.plan->description().scenery;
    const QFontMetricsF metrics(font);
    const auto isShorterThan = [&](double share) {
        return std::ranges::all_of(frame.plan->runs, [&](const RunPlan& run) {
            return metrics.horizontalAdvance(shown(run.label)) + 2 * metrics.height() < share * width;
        });
    };
    if (scenery.dimensions == 1) {
        return runsInTile > 1 || isShorterThan(1);
    }
    const Scene& scene = frame.runs.front().scene;
    return runsInTile > 1 && scene.balls.size() == 1 && scene.facets.empty() && isShorterThan(0.45);
}

} // namespace

Composition compose(const Frame& frame, const View& view, QSizeF size, const CompositionStyle& style)
{
    Composition result{.sketch = {.theme = style.theme, .font = style.font, .hasWords = style.labelled}};
    if (frame.runs.empty() || size.width() < 8 || size.height() < 8) {
        return result;
    }
    const Scenery& scenery = frame.plan->description().scenery;
    result.sketch.theme = scenery.isNight && style.allowsNight ? &nightTheme() : style.theme;
    const bool hasSwarms = !scenery.colourings.empty();
    const auto inspected =
        std::ranges::find_if(frame.runs, [](const RunFrame& run) { return run.inspection && run.inspection->start; });
    const bool constructs =
        view.inspector && view.construction && !scenery.has(Layer::Forces) && inspected != frame.runs.end();
    // The legend of the colours and the name of a tile get bands of their own, where they cover nothing.
    const double line = style.labelled ? QFontMetricsF(style.font).height() + 4 : 0;
    const double band = scenery.has(Layer::Forces)            ? rowsOfBalance(size.width(), style.font) * line
                        : hasSwarms || scenery.fullStrain > 0 ? line
                                                              : 0;
    const QSizeF world(constructs ? std::round(0.3 * size.width()) : size.width(), std::max(size.height() - band, 1.0));
    // A phase of a step is shown alone, and so as large as can be.
    const bool showsPhase = hasSwarms && view.inspector && view.construction && style.section;
    result.firstRun = showsPhase ? std::min(view.selectedRun, frame.runs.size() - 1) : 0;
    const bool tiled = (view.tiled || hasSwarms || scenery.isDiagram) && !constructs && !showsPhase &&
                       (!hasSwarms || frame.runs.size() > 1);
    const std::size_t tiles = tiled ? frame.runs.size() : 1;
    const std::vector<QRectF> areas = tileAreas(tiles, world, scenery.dimensions == 1,
                                                hasSwarms ? scenery.home.size().x / scenery.home.size().y : 1.2);
    const auto runsIn = [&](std::size_t tile) {
        std::vector<std::size_t> runs(tiled || constructs || hasSwarms ? 1 : frame.runs.size());
        std::iota(runs.begin(), runs.end(),
                  constructs ? static_cast<std::size_t>(inspected - frame.runs.begin()) : result.firstRun + tile);
        return runs;
    };
    std::vector<RunNames> names;
    double namesHeight = 0;
    if (style.labelled && !namesStandBesideBodies(frame, runsIn(0).size(), style.font, areas[0].width())) {
        for (std::size_t tile = 0; tile < tiles; ++tile) {
            names.emplace_back(*frame.plan, runsIn(tile), style.font, areas[tile].width());
            namesHeight = std::clamp(names.back().height(), namesHeight, areas[tile].height() / 2);
        }
    }
    const auto belowName = [&](const QRectF& area) { return area.adjusted(0, namesHeight, 0, 0); };
    const auto cameraFor = [&](const QRectF& area, const Scene& scene) {
        // Containers are alike however large they are drawn. Runs that fly free need one scale to be compared.
        const QSizeF room = belowName(hasSwarms ? area : areas[0]).size();
        CameraView camera = view.camera.span > 0 ? view.camera : automaticCamera(frame, view, room);
        if (const auto body = followedBody(scene, view, frame.plan->description())) {
            camera.span *= view.camera.span > 0 ? 1 : 0.6;
            camera.centre = *body;
        }
        return camera;
    };
    const auto addTile = [&](const QRectF& area) {
        return Pen(result.sketch, result.sketch.tiles.emplace_back(Sketch::Tile{area}));
    };
    for (std::size_t tile = 0; tile < tiles; ++tile) {
        const std::vector<std::size_t> runs = runsIn(tile);
        const Scene& scene = frame.runs[runs.front()].scene;
        const bool rides = view.ride && frame.plan->description().tools.has(Tool::Ride) && !scene.swarm.balls.empty();
        result.projections.push_back(
            rides ? riding(areas[tile], scene, view, scenery)
                  : Projection(
                        belowName(areas[tile]),
                        cameraFor(areas[tile], runs.size() == 1
                                                   ? scene
                                                   : frame.runs[std::min(view.selectedRun, runs.size() - 1)].scene),
                        scenery));
        Pen pen = addTile(areas[tile]);
        const QRectF namesBand(areas[tile].topLeft(), QSizeF(areas[tile].width(), namesHeight));
        pen.occupancy().take(namesBand);
        if (!hasSwarms) {
            drawBodyTile(pen, frame, runs, view, result, names.empty());
        } else if (view.staging.showsRun(result.firstRun + tile)) {
            drawSwarmTile(pen, result.projections.back(), frame, result.firstRun + tile, view, style.section);
        }
        if (!names.empty()) {
            names[tile].draw(pen, namesBand, view.staging);
        }
        for (const PenMark& mark : frame.plan->scenario.lecture.marksAt(view.bookmark)) {
            if (mark.chart == 0 && std::min(mark.tile, tiles - 1) == tile) {
                drawPenMark(pen, result.projections.back(), mark.points);
            }
        }
        if (tiled || constructs) {
            pen.stroke(areas[tile].topRight(), areas[tile].bottomRight(), 4, pen.theme().line);
            pen.stroke(areas[tile].bottomLeft(), areas[tile].bottomRight(), tiled ? 4 : 0, pen.theme().line);
        }
    }

    if (band > 0 && scenery.has(Layer::Forces)) {
        Pen pen = addTile({0, world.height(), world.width(), band});
        drawBalance(pen, frame.runs[std::min(view.selectedRun, frame.runs.size() - 1)].scene,
                    view.forces ? view.body : 0, view.contacts || view.inspector);
    } else if (band > 0) {
        Pen pen = addTile({0, world.height(), world.width(), band});
        const bool isOneColour = frame.runs.size() == 1 && !frame.runs[0].scene.facets.empty();
        hasSwarms ? drawSwarmLegend(pen, frame, result.firstRun + tiles - 1, view, style.section)
                  : drawStrainLegend(pen,
                                     isOneColour ? pen.theme().runColour(frame.plan->runs[0].colour)
                                                 : pen.theme().tint(pen.theme().faintInk, 0.7),
                                     scenery.fullStrain);
    }
    if (constructs) {
        Pen pen = addTile({world.width(), 0, size.width() - world.width(), size.height()});
        drawConstruction(pen, frame, static_cast<std::size_t>(inspected - frame.runs.begin()), style.section);
    }
    return result;
}

} // namespace korak
