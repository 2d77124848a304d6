#pragma once

#include "ui/viewport/composition.h"
#include "ui/viewport/pen.h"

// What a tile can be filled with. `section` is the one up to which an inspected step is drawn; nothing for all of it.
namespace korak {

/// The bodies of some runs, in the last of the composition's projections. It gets their grips.
void drawBodyTile(Pen& pen, const Frame& frame, const std::vector<std::size_t>& runs, const View& view,
                  Composition& composition, bool namesRuns);
/// A run that has a swarm or a grid.
void drawSwarmTile(Pen& pen, const Projection& projection, const Frame& frame, std::size_t run, const View& view,
                   std::optional<std::size_t> section);
/// One legend serves all swarms.
void drawSwarmLegend(Pen& pen, const Frame& frame, std::size_t run, const View& view,
                     std::optional<std::size_t> section);
void drawBars(Pen& pen, const Projection& projection, const std::vector<Scene::Bar>& bars, const QColor& colour);
void drawPenMark(Pen& pen, const Projection& projection, const std::vector<Vec3>& points);
/// One step, magnified to fill the tile.
void drawConstruction(Pen& pen, const Frame& frame, std::size_t run, std::optional<std::size_t> section);

} // namespace korak
