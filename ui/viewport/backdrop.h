#pragma once

#include "ui/viewport/pen.h"
#include "ui/viewport/projection.h"

// What the bodies move in front of.
namespace korak {

using Flow = std::function<Vec3(Vec3)>;

/// The lines go under the bodies, and the labels take what room those leave.
enum class GridPart { Lines, Labels };

void drawGrid(Pen& pen, const Projection& projection, const Scenery& scenery, GridPart part);
void drawStars(Pen& pen);
void drawWall(Pen& pen, const Projection& projection, const Scene::Wall& wall);
/// The arrows give only the direction, since speeds may differ by any factor.
void drawFlowArrows(Pen& pen, const Projection& projection, const Flow& flow);
void drawStreamlines(Pen& pen, const Projection& projection, const Flow& flow, const QColor& colour);

} // namespace korak
