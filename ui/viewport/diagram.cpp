// What is drawn into the viewport without being a body: the bars of a diagram, and the lecturer's pen.

#include "ui/language/language.h"
#include "ui/viewport/artists.h"

namespace korak {

void drawBars(Pen& pen, const Projection& projection, const std::vector<Scene::Bar>& bars, const QColor& colour)
{
    using Look = Scene::Bar::Look;
    const Theme& theme = pen.theme();
    for (const Scene::Bar& bar : bars) {
        const QRectF area = QRectF(projection.toScreen(bar.area.low), projection.toScreen(bar.area.high)).normalized();
        // Their shapes differ too, for those who cannot tell the colours apart.
        if (bar.look == Look::Fault) {
            const QRectF cross = area.adjusted(-1, -2, 1, 2);
            pen.stroke(cross.topLeft(), cross.bottomRight(), 2.4 * pen.unit(), theme.warning);
            pen.stroke(cross.bottomLeft(), cross.topRight(), 2.4 * pen.unit(), theme.warning);
        } else if (bar.look == Look::Waiting) {
            pen.rectangle(area.adjusted(0, 0.6 * area.height(), 0.2 * area.width(), 0), theme.warning);
        } else if (bar.look != Look::Name) {
            pen.rectangle(area, bar.look == Look::Busy   ? colour
                                : bar.look == Look::Idle ? theme.grid
                                                         : theme.tint(colour, 0.25));
        }
        if (const QString label = shown(bar.label);
            bar.look == Look::Name || (!label.isEmpty() && pen.widthOf(label) < area.width() + 2)) {
            const double half = pen.widthOf(label) / 2;
            const double x =
                bar.look == Look::Name ? std::min(area.center().x(), area.right() - half - 3) : area.center().x();
            pen.text({std::max(x, pen.area().left() + half + 2), area.center().y()}, {}, label, theme.ink);
        }
    }
    for (const Scene::Bar& bar : bars) {
        pen.occupancy().take(
            QRectF(projection.toScreen(bar.area.low), projection.toScreen(bar.area.high)).normalized());
    }
}

void drawPenMark(Pen& pen, const Projection& projection, const std::vector<Vec3>& points)
{
    for (std::size_t i = 0; i < points.size(); ++i) {
        pen.stroke(projection.toScreen(points[i > 0 ? i - 1 : 0]), projection.toScreen(points[i]), 3 * pen.unit(),
                   pen.theme().warning);
    }
}

} // namespace korak
