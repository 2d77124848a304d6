#pragma once

#include "ui/look/theme.h"
#include "ui/viewport/sketch.h"

#include <QFontMetricsF>
#include <QPolygonF>

#include <functional>

namespace korak {

/// Adds shapes to a tile, leaving out whatever lies beyond it. Sizes are in pixels.
class Pen {
public:
    /// The theme and the font are those of the sketch.
    Pen(const Sketch& sketch, Sketch::Tile& tile) : sketch_(sketch), tile_(tile), metrics_(sketch.font) {}

    const QRectF& area() const { return tile_.area; }
    const Theme& theme() const { return *sketch_.theme; }
    /// One pixel at the usual font.
    double unit() const { return unit_; }

    void circle(Sketch::Shape::Kind kind, QPointF centre, double radius, const QColor& colour);
    void stroke(QPointF from, QPointF to, double width, const QColor& colour);
    void arrow(QPointF from, QPointF to, double width, const QColor& colour);
    /// An arrow at the edge of `seen`, towards a point beyond it. Nothing for one within.
    void pointAt(QPointF point, const QRectF& seen, const QColor& colour);
    void coil(QPointF from, QPointF to, double radius, double width, const QColor& colour);
    void triangle(QPointF a, QPointF b, QPointF c, const QColor& colour);
    /// One winding of a coil, seen a little from above.
    void winding(QPointF from, QPointF to, double radius, double width, const QColor& colour);
    void rectangle(const QRectF& rectangle, const QColor& colour);

    /// A closed outline that does not cross itself.
    void polygon(const QPolygonF& outline, const QColor& fill, const QColor& edge);
    /// Twisted strands along a line. Returns how far the twist has got, for the next piece to go on from.
    double rope(QPointF from, QPointF to, double width, const QColor& colour, double twist);

    void image(const QImage& image, const QRectF& area, Sketch::ImageStyle style);
    Stage& stage() { return tile_.stage ? *tile_.stage : tile_.stage.emplace(); }
    void raiseStage() { tile_.shapesBehindStage = tile_.shapes.size(); }
    /// No words will be put on the shapes that `draw` adds.
    void keepClear(const std::function<void()>& draw);
    Occupancy& occupancy() { return tile_.occupancy; }

    // Words keep off what is there before them, so those that matter most are written first.
    double widthOf(const QString& text) const { return metrics_.horizontalAdvance(text); }
    /// `alignment` says which of the text's sides touches the anchor. It is left out if it finds no room within
    /// `reach`.
    bool text(QPointF anchor, Qt::Alignment alignment, const QString& text, const QColor& colour, double reach = 0);
    /// A body's name, on whichever side of it is free.
    void caption(const QRectF& body, const QString& text, const QColor& colour);
    /// Words that have to be read: on paper, at the nearest free place, with a line to the anchor if that is far.
    void tag(QPointF anchor, Qt::Alignment alignment, const QString& text, const QColor& colour);
    /// Large, on whichever side of the point it covers least.
    void formula(QPointF near, const Formula& formula, const QColor& colour);
    /// A run's name, at the free place that is nearest to a point.
    /// With no room on the right it goes to the left, across a body of this width.
    void name(QPointF near, const QString& text, std::size_t run, double across = 0);
    /// Just where it says.
    void write(const Sketch::Label& label);

private:
    QRectF boxOf(QPointF anchor, Qt::Alignment alignment, const QString& text) const;
    void lead(QPointF from, const QRectF& box, const QColor& colour);

    const Sketch& sketch_;
    Sketch::Tile& tile_;
    QFontMetricsF metrics_;
    double unit_ = metrics_.height() / 18;
    /// The area of all triangles so far.
    double painted_ = 0;
};

} // namespace korak
