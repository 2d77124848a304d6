#include "ui/charts/chart_rulers.h"

#include "ui/language/language.h"
#include "ui/language/scaled_units.h"

#include <QPainter>

namespace korak {

void ChartRulers::grab(double pixel, const ChartGeometry& geometry)
{
    const auto distance = [&](double place) { return std::abs(geometry.pixelOf({place, 1}).x() - pixel); };
    held_ = distance(places_[0]) <= distance(places_[1]) ? 0 : 1;
}

std::optional<std::array<Point, 2>> ChartRulers::points(const ChartContent& content, std::size_t run) const
{
    std::vector<Point> all;
    for (const bool isChosen : {true, false}) {
        for (const ChartLine& line : content.lines) {
            if (all.empty() && !line.dimmed && (!isChosen || (line.run == run && !line.isGrey()))) {
                all = line.curve->steps;
                std::ranges::for_each(line.curve->pieces,
                                      [&](const auto& piece) { all.insert(all.end(), piece.begin(), piece.end()); });
            }
        }
    }
    if (all.empty()) {
        return std::nullopt;
    }
    const auto nearest = [&](double place) {
        return std::ranges::min(all, {}, [&](Point point) { return std::abs(point.x - place); });
    };
    return std::array{nearest(std::ranges::min(places_)), nearest(std::ranges::max(places_))};
}

void ChartRulers::paint(QPainter& painter, const ChartContent& content, const ChartGeometry& geometry,
                        std::size_t run) const
{
    const auto ends = points(content, run);
    if (!ends) {
        return;
    }
    const Theme& theme = currentTheme();
    const auto [first, second] = *ends;
    const QRectF& plot = geometry.plot;
    painter.save();
    painter.setClipRect(plot.adjusted(-5, -5, 5, 5));
    const QLineF chord(geometry.pixelOf(first), geometry.pixelOf(second));
    const bool isNear = chord.length() < 1e5;
    for (const QPointF end : {chord.p1(), chord.p2()}) {
        painter.setPen(QPen(theme.accent, 1.4, Qt::DashLine));
        painter.drawLine(QLineF(end.x(), plot.top(), end.x(), plot.bottom()));
        painter.setPen(QPen(theme.ink, 1.4));
        painter.setBrush(theme.paper);
        isNear ? painter.drawEllipse(end, 4, 4) : void();
    }
    isNear ? painter.drawLine(chord) : void();
    const double slope = (second.y - first.y) / content.y.unitSize / ((second.x - first.x) / content.x.unitSize);
    const bool isScaled = content.x.unitSize != 1 || content.y.unitSize != 1;
    const auto unitOf = [](const ChartAxis& axis) { return axis.unit.empty() ? Text::verbatim("1") : axis.unit; };
    const ScaledUnit slopeUnit{1, isScaled ? Text::list({unitOf(content.y), unitOf(content.x)}, " / ") : Text()};
    const QString text = shown(words("Chart", "Δ across: %1   Δ up: %2   slope: %3")
                                   .with(content.x.shownValue(second.x - first.x, 5).toStdString(),
                                         content.y.shownValue(second.y - first.y, 5).toStdString(),
                                         slopeUnit.shownValue(slope, 5).toStdString()));
    const QRectF box =
        painter.boundingRect(plot.adjusted(6, 2, -6, 0), Qt::AlignTop | Qt::AlignHCenter | Qt::TextWordWrap, text);
    painter.setPen(theme.line);
    painter.drawRoundedRect(box.adjusted(-5, -1, 5, 1), 4, 4);
    painter.setPen(theme.ink);
    painter.drawText(box, Qt::AlignHCenter | Qt::TextWordWrap | Qt::TextDontClip, text);
    painter.restore();
}

} // namespace korak
