#include "ui/charts/chart_geometry.h"

#include "ui/look/clipping.h"

#include <array>

namespace korak {
namespace {

/// Keeps the first, the highest, the lowest and the last point of each pixel column.
QPolygonF thinnedByColumn(const QPolygonF& points)
{
    QPolygonF kept;
    for (auto first = points.begin(); first != points.end();) {
        const auto end = std::find_if(first + 1, points.end(),
                                      [&](QPointF p) { return std::floor(p.x()) != std::floor(first->x()); });
        const auto [top, bottom] = std::minmax_element(first, end, [](QPointF a, QPointF b) { return a.y() < b.y(); });
        for (const auto point : {first, std::min(top, bottom), std::max(top, bottom), end - 1}) {
            if (kept.isEmpty() || kept.back() != *point) {
                kept << *point;
            }
        }
        first = end;
    }
    return kept;
}

QPolygonF thinnedByDistance(const QPolygonF& points)
{
    QPolygonF kept;
    for (const QPointF& point : points) {
        if (kept.isEmpty() || (point - kept.back()).manhattanLength() > 1.5 || &point == &points.back()) {
            kept << point;
        }
    }
    return kept;
}

void addClipped(const QPolygonF& points, const QRectF& area, CurvePixels& pixels)
{
    if (points.size() == 1 && area.contains(points[0])) {
        pixels.dots.push_back(points[0]);
    }
    bool continues = false;
    for (qsizetype i = 1; i < points.size(); ++i) {
        const auto segment = clipped({points[i - 1], points[i]}, area);
        if (segment) {
            if (!continues) {
                pixels.lines.push_back(QPolygonF() << segment->p1());
            }
            pixels.lines.back() << segment->p2();
        }
        continues = segment && segment->p2() == points[i];
    }
}

/// On a log scale zeros go to their strip, and no line leads there. A few zeros among other values do not break it.
std::vector<QPolygonF> piecesOf(const std::vector<Point>& points, const ChartGeometry& geometry)
{
    constexpr double bridged = 6;
    std::vector<QPolygonF> pieces;
    std::array<std::optional<std::size_t>, 2> open;
    std::optional<bool> lastWasZero;
    for (const Point point : points) {
        const QPointF pixel = geometry.pixelOf(point);
        if (!std::isfinite(pixel.x() + pixel.y())) {
            open = {};
            continue;
        }
        const bool zero = geometry.y.log && point.y == 0;
        std::optional<std::size_t>& piece = open[zero ? 1 : 0];
        if (!piece || (lastWasZero != zero && std::abs(pixel.x() - pieces[*piece].back().x()) > bridged)) {
            piece = pieces.size();
            pieces.emplace_back();
        }
        pieces[*piece] << pixel;
        lastWasZero = zero;
    }
    return pieces;
}

} // namespace

QPointF ChartGeometry::pixelOf(Point point) const
{
    const double across = data.left() + x.shareOf(point.x) * data.width();
    if (y.log && point.y <= 0) {
        return {across, point.y == 0 && hasZeroStrip() ? zeroLevel() : undefined};
    }
    return {across, data.bottom() - y.shareOf(point.y) * data.height()};
}

Point ChartGeometry::valueAt(QPointF pixel) const
{
    return {x.valueAt((pixel.x() - data.left()) / data.width()),
            y.valueAt((data.bottom() - pixel.y()) / data.height())};
}

/// Douglas and Peucker's method: keep the point furthest from the chord, and do the same on both sides of it.
QPolygonF simplified(const QPolygonF& line)
{
    constexpr double unseen = 0.12;
    constexpr qsizetype longestChord = 64;
    QPolygonF kept = line.mid(0, 1);
    std::vector<qsizetype> ends;
    for (qsizetype from = 0; from + 1 < line.size();) {
        const qsizetype to =
            ends.empty() ? ends.emplace_back(std::min(from + longestChord, line.size() - 1)) : ends.back();
        const QPointF chord = line[to] - line[from];
        const double squaredLength = std::max(QPointF::dotProduct(chord, chord), 1e-12);
        std::pair<double, qsizetype> furthest{0, to};
        for (qsizetype i = from + 1; i < to; ++i) {
            const QPointF d = line[i] - line[from];
            const QPointF off = d - std::clamp(QPointF::dotProduct(d, chord) / squaredLength, 0.0, 1.0) * chord;
            furthest = std::max(furthest, {QPointF::dotProduct(off, off), i});
        }
        if (furthest.first > unseen * unseen) {
            ends.push_back(furthest.second);
        } else {
            kept << line[from = to];
            ends.pop_back();
        }
    }
    return kept;
}

CurvePixels pixelsOf(const Curve& curve, const ChartGeometry& geometry, bool alongTime)
{
    CurvePixels pixels;
    for (const auto& points : curve.pieces) {
        for (const QPolygonF& piece : piecesOf(points, geometry)) {
            const bool zeros = geometry.hasZeroStrip() && piece[0].y() == geometry.zeroLevel();
            const QRectF& area = zeros ? geometry.plot : geometry.data;
            if (curve.joined) {
                addClipped(alongTime ? thinnedByColumn(piece) : thinnedByDistance(piece), area, pixels);
            } else {
                std::ranges::copy_if(piece, std::back_inserter(pixels.dots),
                                     [&](QPointF p) { return area.contains(p); });
            }
        }
    }
    double length = 0;
    for (const QPolygonF& line : pixels.lines) {
        for (qsizetype i = 1; i < line.size(); ++i) {
            length += (line[i] - line[i - 1]).manhattanLength();
        }
    }
    pixels.dense = length > geometry.plot.width() * geometry.plot.height() / 5;
    return pixels;
}

} // namespace korak
