#include "ui/viewport/occupancy.h"

#include "core/base/geometry.h"

#include <algorithm>
#include <cmath>

namespace korak {
namespace {

/// Widens a span by the part of a line that lies between two heights.
void includePart(Interval& span, QPointF from, QPointF to, double top, double bottom)
{
    if (std::max(from.y(), to.y()) < top || std::min(from.y(), to.y()) > bottom) {
        return;
    }
    for (const QPointF end : {from, to}) {
        const double y = std::clamp(end.y(), top, bottom);
        const double x = y == end.y() ? end.x() : std::lerp(from.x(), to.x(), (y - from.y()) / (to.y() - from.y()));
        span = {std::min(span.low, x), std::max(span.high, x)};
    }
}

/// The points of a square grid around the origin, the nearest first.
const std::vector<QPoint>& spiral()
{
    static const std::vector<QPoint> points = [] {
        constexpr int reach = 40;
        std::vector<QPoint> all;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                all.emplace_back(x, y);
            }
        }
        std::ranges::sort(all, {}, [](QPoint p) { return std::tuple(QPoint::dotProduct(p, p), p.y(), -p.x()); });
        return all;
    }();
    return points;
}

} // namespace

Occupancy::Occupancy(const QRectF& area)
    : area_(area), cell_(std::max(2.0, (area.width() + area.height()) / 800)),
      columns_(static_cast<std::ptrdiff_t>(area.width() / cell_) + 1),
      rows_(static_cast<std::ptrdiff_t>(area.height() / cell_) + 1), taken_(static_cast<std::size_t>(columns_ * rows_))
{}

std::ptrdiff_t Occupancy::columnAt(double x) const
{
    return static_cast<std::ptrdiff_t>(std::clamp(x - area_.left(), 0.0, area_.width()) / cell_);
}

std::ptrdiff_t Occupancy::rowAt(double y) const
{
    return static_cast<std::ptrdiff_t>(std::clamp(y - area_.top(), 0.0, area_.height()) / cell_);
}

template <class Across>
void Occupancy::takeRows(double top, double bottom, const Across& across)
{
    if (taken_.empty() || !(bottom >= area_.top() && top <= area_.bottom())) {
        return;
    }
    for (std::ptrdiff_t row = rowAt(top), last = rowAt(bottom); row <= last; ++row) {
        const double y = area_.top() + static_cast<double>(row) * cell_;
        if (const Interval span = across(y, y + cell_);
            span.low <= span.high && span.high >= area_.left() && span.low <= area_.right()) {
            const auto start = taken_.begin() + row * columns_;
            std::fill(start + columnAt(span.low), start + columnAt(span.high) + 1, 1);
        }
    }
}

void Occupancy::take(const QRectF& box)
{
    takeRows(box.top(), box.bottom(), [&](double, double) { return Interval{box.left(), box.right()}; });
}

void Occupancy::takeDisc(QPointF centre, double radius)
{
    takeRows(centre.y() - radius, centre.y() + radius, [&](double top, double bottom) {
        const double rise = std::clamp(centre.y(), top, bottom) - centre.y();
        const double half = std::sqrt(radius * radius - rise * rise);
        return Interval{centre.x() - half, centre.x() + half};
    });
}

void Occupancy::takeLine(QPointF from, QPointF to, double halfWidth)
{
    takeRows(std::min(from.y(), to.y()) - halfWidth, std::max(from.y(), to.y()) + halfWidth,
             [&](double top, double bottom) {
                 Interval span{infinity, -infinity};
                 includePart(span, from, to, top - halfWidth, bottom + halfWidth);
                 return Interval{span.low - halfWidth, span.high + halfWidth};
             });
}

void Occupancy::takeTriangle(const std::array<QPointF, 3>& corners)
{
    const auto [highest, lowest] = std::minmax({corners[0].y(), corners[1].y(), corners[2].y()});
    takeRows(highest, lowest, [&](double top, double bottom) {
        Interval span{infinity, -infinity};
        for (std::size_t i = 0; i < 3; ++i) {
            includePart(span, corners[i], corners[(i + 1) % 3], top, bottom);
        }
        return span;
    });
}

bool Occupancy::isFree(const QRectF& box) const
{
    if (!std::isfinite(box.x() + box.y()) || !area_.contains(box)) {
        return false;
    }
    // Letters do not reach the top and the bottom of their line.
    const double spare = std::max(box.height() / 8, cell_);
    for (std::ptrdiff_t row = rowAt(box.top() + spare); row <= rowAt(box.bottom() - spare); ++row) {
        const auto start = taken_.begin() + row * columns_;
        const auto end = start + columnAt(box.right()) + 1;
        if (std::find(start + columnAt(box.left()), end, 1) != end) {
            return false;
        }
    }
    return true;
}

std::optional<QRectF> Occupancy::nearestFree(const QRectF& box, double reach) const
{
    const double stride = box.height() / 3;
    for (const QPoint point : spiral()) {
        if (stride * std::hypot(point.x(), point.y()) > reach) {
            break;
        }
        // Words are wide, so a step to the side takes them less far from their place than one up or down.
        const QPointF shift = stride * QPointF(2 * point.x(), point.y());
        if (const QRectF moved = box.translated(shift); std::hypot(shift.x(), shift.y()) <= reach && isFree(moved)) {
            return moved;
        }
    }
    return std::nullopt;
}

} // namespace korak
