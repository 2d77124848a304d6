#pragma once

#include "ui/charts/chart_painter.h"
#include "ui/look/ticks.h"

#include <QFontMetricsF>
#include <QPen>

namespace korak {

/// All that is around a chart's plot: the heading, the ticks and their labels. The plot gets the room that they leave.
class ChartFrame {
public:
    /// Paints the paper and the heading.
    ChartFrame(QPainter& painter, QSizeF size, const ChartContent& content, const ChartStyle& style);

protected:
    /// With their distances from the plot's lower left corner in place of their values.
    std::vector<Tick> horizontalTicks() const;
    std::vector<Tick> verticalTicks() const;
    void paintCaptions();
    static QPen dashed(QPen pen, std::size_t channel);

    QPainter& painter_;
    QSizeF size_;
    const ChartContent& content_;
    const ChartStyle& style_;
    const Theme& theme_;
    QFontMetricsF metrics_;
    /// The height of a line of text, and one pixel at the usual font: all sizes follow the font.
    double line_;
    double unit_;
    ChartGeometry geometry_;

private:
    double paintHeading();
    double paintChannelKeys(double top);
    double paintOwnNames(double top);
    void layOut(double top);
    QString xCaption() const;
    bool hasLongCaption() const;
    bool hasRoomForLabel(const Tick& tick) const;
    double captionLeft() const;

    Ticks xTicks_;
    Ticks yTicks_;
};

} // namespace korak
