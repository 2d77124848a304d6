#pragma once

#include "ui/look/theme.h"
#include "ui/viewport/pen.h"
#include "ui/viewport/projection.h"

// What the bodies move in front of. `unit` is one pixel at the usual font.
namespace korak {

using Flow = std::function<Vec3(Vec3)>;

void drawGrid(Pen& pen, const Projection& projection, const Stage& stage, const Theme& theme, double unit);
void drawWall(Pen& pen, const Projection& projection, const Scene::Wall& wall, const Theme& theme, double unit);
/// The arrows give only the direction, since speeds may differ by any factor.
void drawFlowArrows(Pen& pen, const Projection& projection, const Flow& flow, const Theme& theme, double unit);
void drawStreamlines(Pen& pen, const Projection& projection, const Flow& flow, const Theme& theme, double unit);

} // namespace korak
