#pragma once

#include "ui/viewport/pen.h"
#include "ui/viewport/projection.h"

// Rigid bodies in the plane, their joints, and the forces on them.
namespace korak {

/// Of the first run's scene.
void drawFixedFigures(Pen& pen, const Projection& projection, const Scene& scene);
/// Where several runs share a tile, all but the first are only outlines, so that none hides another.
void drawFigures(Pen& pen, const Projection& projection, const Scene& scene, const QColor& colour, int depth);
/// The arrows of a free-body diagram leave no room for the name of its body.
void drawNamesOfFigures(Pen& pen, const Projection& projection, const Scene& scene, int diagramBody);
/// One of the figures, or after those one of the ties.
void outlineThing(Pen& pen, const Projection& projection, const Scene& scene, std::size_t thing, double width,
                  const QColor& colour);
/// In pixels.
double radiusOf(const Scene::Figure& figure, const Projection& projection, const Pen& pen);

// In free_body.cpp.
void drawFreeBody(Pen& pen, const Projection& projection, const Scene& scene, int body);
void drawTouches(Pen& pen, const Projection& projection, const Scene& scene);
int rowsOfBalance(double width, const QFont& font);
/// Fills a band with the body's acceleration, the sum of its forces beside m a, and the key to the contacts.
void drawBalance(Pen& pen, const Scene& scene, int body, bool hasTouches);

} // namespace korak
