#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>

namespace korak {

/// The part of a line inside a rectangle. A point far outside can freeze a painter, and SVG does not clip.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& area);

} // namespace korak
