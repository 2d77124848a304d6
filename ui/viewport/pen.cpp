#include "ui/viewport/pen.h"

#include "ui/look/clipping.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace korak {

using Kind = Sketch::Shape::Kind;

void Pen::circle(Kind kind, QPointF centre, double radius, const QColor& colour)
{
    constexpr double largest = 1e5;
    if (radius < largest && std::isfinite(centre.x() + centre.y()) &&
        area().adjusted(-radius, -radius, radius, radius).contains(centre)) {
        tile_.shapes.push_back({kind, QVector3D(centre), {}, {}, static_cast<float>(radius), colour.rgba()});
    }
}

void Pen::stroke(QPointF from, QPointF to, double width, const QColor& colour)
{
    if (const auto line = clipped({from, to}, area().adjusted(-width, -width, width, width))) {
        const auto radius = static_cast<float>(width / 2);
        tile_.shapes.push_back({Kind::Stroke, QVector3D(line->p1()), QVector3D(line->p2()), {}, radius, colour.rgba()});
    }
}

void Pen::triangle(QPointF a, QPointF b, QPointF c, const QColor& colour)
{
    // The shards of a cloth that has blown up would cover the whole tile thousands of times over.
    const QRectF box = QPolygonF({a, b, c}).boundingRect();
    const bool isShard = box.width() + box.height() > 8 * (area().width() + area().height());
    if (std::isfinite(a.x() + a.y() + b.x() + b.y() + c.x() + c.y()) && !isShard && area().intersects(box) &&
        painted_ < 40 * area().width() * area().height()) {
        const QRectF seen = box.intersected(area());
        painted_ += seen.width() * seen.height() / 2;
        tile_.shapes.push_back({Kind::Triangle, QVector3D(a), QVector3D(b), QVector3D(c), 0, colour.rgba()});
    }
}

void Pen::winding(QPointF from, QPointF to, double radius, double width, const QColor& colour)
{
    constexpr int points = 20;
    const auto at = [&](int i) {
        const double angle = 2 * std::numbers::pi * i / points;
        return from + (to - from) * i / points + radius * QPointF(std::cos(angle), 0.2 * std::sin(angle));
    };
    for (int i = 0; i < points; ++i) {
        stroke(at(i), at(i + 1), width, colour);
    }
}

void Pen::arrow(QPointF from, QPointF to, double width, const QColor& colour)
{
    const double length = QLineF(from, to).length();
    if (!(length > 2)) {
        return;
    }
    const double head = std::min(4 * width + 2, 0.6 * length);
    const QPointF along = (to - from) / length;
    const QPointF base = to - head * along;
    stroke(from, base, width, colour);
    if (area().adjusted(-head, -head, head, head).contains(to)) {
        const QPointF across = 0.42 * head * QPointF(-along.y(), along.x());
        triangle(to, base + across, base - across, colour);
        stroke(to, base + across, 1, colour);
        stroke(to, base - across, 1, colour);
        stroke(base + across, base - across, 1, colour);
    }
}

void Pen::pointAt(QPointF point, const QRectF& seen, const QColor& colour)
{
    const double margin = 6 * unit_;
    const auto way = clipped({seen.center(), point}, seen.adjusted(margin, margin, -margin, -margin));
    if (way && way->length() > 24 * unit_ && !seen.adjusted(-margin, -margin, margin, margin).contains(point)) {
        keepClear([&] { arrow(way->pointAt(1 - 20 * unit_ / way->length()), way->p2(), 3 * unit_, colour); });
    }
}

void Pen::coil(QPointF from, QPointF to, double radius, double width, const QColor& colour)
{
    constexpr int turns = 10;
    constexpr int points = turns * 12;
    const double length = QLineF(from, to).length();
    const QPointF across = length > 0 ? QPointF(from.y() - to.y(), to.x() - from.x()) / length : QPointF();
    QPointF last = from;
    for (int i = 0; i <= points; ++i) {
        const double share = static_cast<double>(i) / points;
        const QPointF next = from + (0.06 + 0.8 * share) * (to - from) +
                             radius * std::sin(2 * std::numbers::pi * turns * share) * across;
        stroke(last, next, width, colour);
        last = next;
    }
    stroke(last, to, width, colour);
}

void Pen::rectangle(const QRectF& rectangle, const QColor& colour)
{
    if (const QRectF inside = rectangle.intersected(area()); !inside.isEmpty()) {
        triangle(inside.topLeft(), inside.topRight(), inside.bottomRight(), colour);
        triangle(inside.topLeft(), inside.bottomRight(), inside.bottomLeft(), colour);
    }
}

/// Cuts off one corner after another that has no other corner inside it.
void Pen::polygon(const QPolygonF& outline, const QColor& fill, const QColor& edge)
{
    const auto turn = [](QPointF a, QPointF b, QPointF c) {
        return (b - a).x() * (c - a).y() - (b - a).y() * (c - a).x();
    };
    double sense = 0;
    for (qsizetype i = 0; i < outline.size(); ++i) {
        sense += turn({}, outline[i], outline[(i + 1) % outline.size()]);
    }
    QPolygonF left = outline;
    for (qsizetype i = 0, tries = 0; left.size() > 2 && tries++ < left.size(); ++i) {
        const QPointF a = left[i % left.size()];
        const QPointF b = left[(i + 1) % left.size()];
        const QPointF c = left[(i + 2) % left.size()];
        const auto isInside = [&](QPointF p) {
            return sense * turn(a, b, p) > 0 && sense * turn(b, c, p) > 0 && sense * turn(c, a, p) > 0;
        };
        if (sense * turn(a, b, c) >= 0 && std::ranges::none_of(left, isInside)) {
            triangle(a, b, c, fill);
            left.remove((i + 1) % left.size());
            tries = 0;
        }
    }
    for (qsizetype i = 0; i < outline.size(); ++i) {
        stroke(outline[i], outline[(i + 1) % outline.size()], 1.4 * unit_, edge);
    }
}

double Pen::rope(QPointF from, QPointF to, double width, const QColor& colour, double twist)
{
    const double length = QLineF(from, to).length();
    stroke(from, to, width, colour.darker(150));
    if (!(length > 0 && length < area().width() + area().height())) {
        return 0;
    }
    const QPointF along = (to - from) / length;
    const QPointF slant = 0.27 * width * QPointF(along.x() - along.y(), along.y() + along.x());
    const double pitch = 0.85 * width;
    const int strands = std::max(static_cast<int>(std::ceil((length - twist) / pitch)), 0);
    for (int i = 0; i < strands; ++i) {
        const QPointF middle = from + (twist + i * pitch) * along;
        stroke(middle - slant, middle + slant, 0.48 * width, colour);
    }
    return twist + strands * pitch - length;
}

void Pen::image(const QImage& image, const QRectF& area, Sketch::ImageStyle style)
{
    tile_.image = image;
    tile_.imageArea = area;
    tile_.imageStyle = style;
}

void Pen::keepClear(const std::function<void()>& draw)
{
    const std::size_t before = tile_.shapes.size();
    draw();
    for (const Sketch::Shape& shape : std::span(tile_.shapes).subspan(before)) {
        if (shape.kind == Kind::Triangle) {
            occupancy().takeTriangle({shape.a.toPointF(), shape.b.toPointF(), shape.c.toPointF()});
        } else if (shape.kind == Kind::Stroke) {
            occupancy().takeLine(shape.a.toPointF(), shape.b.toPointF(), shape.radius);
        } else if (shape.kind != Kind::Glow) {
            occupancy().takeDisc(shape.a.toPointF(), shape.radius);
        }
    }
}

} // namespace korak
