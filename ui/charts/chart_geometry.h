#pragma once

#include "ui/charts/chart_content.h"

#include <QPolygonF>

namespace korak {

/// Where a chart's values lie in pixels.
struct ChartGeometry {
    QRectF plot;
    /// The part of the plot that the axes' ranges cover: all of it, but for the strip of zeros under a log scale.
    QRectF data;
    ChartAxis x;
    ChartAxis y;

    /// Not finite for a value that the scale cannot show.
    QPointF pixelOf(Point point) const;
    Point valueAt(QPointF pixel) const;
    bool hasZeroStrip() const { return data.bottom() < plot.bottom(); }
    double zeroLevel() const { return (data.bottom() + plot.bottom()) / 2; }
};

/// A curve made safe and cheap to draw: in pixels, inside the plot, and with a few points for each pixel column.
struct CurvePixels {
    std::vector<QPolygonF> lines;
    std::vector<QPointF> dots;
    /// Whether it zigzags so tightly that it is a band and no longer a line.
    bool dense = false;
};

CurvePixels pixelsOf(const Curve& curve, const ChartGeometry& geometry, bool alongTime);
/// Without the points that lie within a fraction of a pixel of the line through those kept. Each corner costs a painter
/// dearly.
QPolygonF simplified(const QPolygonF& line);

} // namespace korak
