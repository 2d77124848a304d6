#include "ui/viewport/backdrop.h"

#include "ui/language/language.h"
#include "ui/look/ticks.h"

namespace korak {

void drawGrid(Pen& pen, const Projection& projection, const Stage& stage, const Theme& theme, double unit)
{
    const QRectF& area = projection.area();
    const Vec3 low = projection.toWorld(area.bottomLeft());
    const Vec3 high = projection.toWorld(area.topRight());
    const double spacing = 64 * unit;
    if (!stage.lengthUnit.empty()) {
        pen.text(area.bottomRight() - QPointF(6, 3), Qt::AlignRight | Qt::AlignBottom, "  " + shown(stage.lengthUnit),
                 theme.ink);
    }
    // Both axes get the same step, so that the grid is square.
    const Ticks across = linearTicks({low.x, high.x}, static_cast<int>(area.width() / spacing));
    for (const Tick& tick : across.ticks) {
        const double x = projection.toScreen({tick.value}).x();
        pen.stroke({x, area.top()}, {x, area.bottom()}, 1, theme.grid);
        pen.text({x, area.bottom() - 3}, Qt::AlignBottom,
                 across.offset.isEmpty() ? tick.label : shownNumber(tick.value, 12), theme.faintInk);
    }
    if (stage.dimensions == 1 || across.ticks.size() < 2) {
        return;
    }
    const double step = across.ticks[1].value - across.ticks[0].value;
    const double first = std::ceil(low.y / step);
    for (int i = 0; i < 100 && (first + i) * step <= high.y; ++i) {
        const double y = projection.toScreen({0, (first + i) * step}).y();
        pen.stroke({area.left(), y}, {area.right(), y}, 1, theme.grid);
        pen.text({area.left() + 5, y}, Qt::AlignLeft | Qt::AlignBottom, shownNumber((first + i) * step, 7),
                 theme.faintInk);
    }
}

void drawWall(Pen& pen, const Projection& projection, const Scene::Wall& wall, const Theme& theme, double unit)
{
    const QRectF& area = projection.area();
    const QPointF at = projection.toScreen(wall.point);
    QRectF solid = area;
    QLineF edge;
    if (wall.normal.y != 0) {
        wall.normal.y > 0 ? solid.setTop(std::min(at.y(), area.bottom()))
                          : solid.setBottom(std::max(at.y(), area.top()));
        edge = {area.left(), at.y() + wall.normal.y * unit, area.right(), at.y() + wall.normal.y * unit};
    } else {
        wall.normal.x > 0 ? solid.setRight(std::max(at.x(), area.left()))
                          : solid.setLeft(std::min(at.x(), area.right()));
        edge = {at.x() - wall.normal.x * unit, area.top(), at.x() - wall.normal.x * unit, area.bottom()};
    }
    pen.rectangle(solid, theme.tint(theme.faintInk, 0.13));
    pen.stroke(edge.p1(), edge.p2(), 2 * unit, theme.faintInk);
}

} // namespace korak
