#pragma once

#include "ui/look/theme.h"
#include "ui/viewport/pen.h"
#include "ui/viewport/projection.h"

// What the bodies move in front of.
namespace korak {

void drawGrid(Pen& pen, const Projection& projection, const Stage& stage, const Theme& theme, double unit);
void drawWall(Pen& pen, const Projection& projection, const Scene::Wall& wall, const Theme& theme, double unit);

} // namespace korak
