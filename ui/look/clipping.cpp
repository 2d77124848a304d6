#include "ui/look/clipping.h"

#include <algorithm>
#include <cmath>

namespace korak {
namespace {

/// Slides `end` along the line towards `other` until it is inside. Each end is moved from the nearer side, which
/// keeps the digits that matter when the other is astronomically far.
QPointF pulledIn(QPointF end, QPointF other, const QRectF& area)
{
    if (const double x = std::clamp(end.x(), area.left(), area.right()); x != end.x()) {
        end = {x, other.y() + (end.y() - other.y()) * ((x - other.x()) / (end.x() - other.x()))};
    }
    if (const double y = std::clamp(end.y(), area.top(), area.bottom()); y != end.y()) {
        end = {other.x() + (end.x() - other.x()) * ((y - other.y()) / (end.y() - other.y())), y};
    }
    return end;
}

} // namespace

std::optional<QLineF> clipped(const QLineF& line, const QRectF& area)
{
    const auto [left, right] = std::minmax({line.x1(), line.x2()});
    const auto [top, bottom] = std::minmax({line.y1(), line.y2()});
    if (!(right >= area.left() && left <= area.right() && bottom >= area.top() && top <= area.bottom())) {
        return std::nullopt;
    }
    const QLineF inside(pulledIn(line.p1(), line.p2(), area), pulledIn(line.p2(), line.p1(), area));
    const QRectF slack = area.adjusted(-0.01, -0.01, 0.01, 0.01);
    const bool valid =
        std::isfinite(inside.dx() + inside.dy()) && slack.contains(inside.p1()) && slack.contains(inside.p2());
    return valid ? std::optional(inside) : std::nullopt;
}

} // namespace korak
