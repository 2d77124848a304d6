#include "ui/viewport/backdrop.h"

#include "core/base/random.h"
#include "ui/language/language.h"
#include "ui/language/scaled_units.h"
#include "ui/look/ticks.h"

namespace korak {
namespace {

/// A square of the ground under the camera, with the three axes and their scale.
void drawGround(Pen& pen, const Projection& projection, const Scenery& scenery, GridPart part)
{
    const Theme& theme = pen.theme();
    const CameraView& camera = projection.camera();
    // From across, along and up to the world's own axes. Swapping two of them is its own inverse.
    const auto swapped = [&](Vec3 p) { return scenery.zIsUp ? p : Vec3{p.x, p.z, p.y}; };
    const Vec3 centre = swapped(camera.centre);
    const double reach = (scenery.zIsUp ? 0.42 : 0.7) * camera.span;
    const std::vector<Tick> xs = linearTicks({centre.x - reach, centre.x + reach}, 10).ticks;
    const std::vector<Tick> ys = linearTicks({centre.y - reach, centre.y + reach}, 10).ticks;
    if (xs.size() < 2 || ys.size() < 2) {
        return;
    }
    const auto place = [&](Vec3 p) { return swapped(p + Vec3{0, 0, scenery.ground}); };
    const auto at = [&](Vec3 p) { return projection.toScreen(place(p)); };
    const auto line = [&](Vec3 from, Vec3 to, const QColor& colour) {
        from = place(from);
        to = place(to);
        if (part == GridPart::Lines && projection.cutToView(from, to)) {
            pen.stroke(projection.toScreen(from), projection.toScreen(to), 1, colour);
        }
    };
    const auto write = [&](QPointF anchor, Qt::Alignment alignment, const QString& text) {
        if (part == GridPart::Labels) {
            pen.text(anchor, alignment, text, theme.faintInk, 20 * pen.unit());
        }
    };
    const std::vector<Vec3> corners{{xs.front().value, ys.front().value},
                                    {xs.back().value, ys.front().value},
                                    {xs.back().value, ys.back().value},
                                    {xs.front().value, ys.back().value}};
    if (part == GridPart::Lines && !scenery.zIsUp &&
        std::ranges::all_of(corners, [&](Vec3 corner) { return projection.sees({place(corner)}); })) {
        pen.polygon({{at(corners[0]), at(corners[1]), at(corners[2]), at(corners[3])}},
                    theme.tint(theme.faintInk, 0.07), theme.line);
    }
    for (const Tick& x : xs) {
        line({x.value, ys.front().value}, {x.value, ys.back().value}, theme.line);
    }
    for (const Tick& y : ys) {
        line({xs.front().value, y.value}, {xs.back().value, y.value}, theme.line);
    }
    const double step = xs[1].value - xs[0].value;
    const ScaledUnit unit = unitFor(camera.span, scenery.lengthUnit);
    if (!scenery.zIsUp) {
        write(pen.area().bottomRight() - QPointF(6, 3), Qt::AlignRight | Qt::AlignBottom,
              shown(words("Viewport", "grid: %1").with(unit.shownValue(step).toStdString())));
        return;
    }
    const std::array<Vec3, 3> tips{{{xs.back().value, 0, 0},
                                    {0, ys.back().value, 0},
                                    {0, 0, std::max(2 * std::round(centre.z / step), 2.0) * step}}};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const QString name =
            scenery.axisNames[axis].empty() ? QString(QChar("xyz"[axis])) : scenery.axisNames[axis].c_str();
        line({}, tips[axis], theme.faintInk);
        write(at(tips[axis]), Qt::AlignLeft | Qt::AlignBottom,
              name + " = " + unit.shownValue(tips[axis].x + tips[axis].y + tips[axis].z));
    }
}

} // namespace

void drawGrid(Pen& pen, const Projection& projection, const Scenery& scenery, GridPart part)
{
    if (scenery.dimensions == 3) {
        drawGround(pen, projection, scenery, part);
        return;
    }
    const Theme& theme = pen.theme();
    const QRectF& area = projection.area();
    const ScaledUnit unit =
        unitFor(projection.camera().span * std::max(projection.camera().stretch, 1.0), scenery.lengthUnit);
    const Vec3 low = projection.toWorld(area.bottomLeft()) / unit.size;
    const Vec3 high = projection.toWorld(area.topRight()) / unit.size;
    const double spacing = 64 * pen.unit();
    const auto titleOf = [&](std::size_t axis) {
        return scenery.axisNames[axis].empty() ? unit.afterNumber()
                                               : withUnit(Text::verbatim(scenery.axisNames[axis]), unit.name);
    };
    if (part == GridPart::Labels) {
        pen.text(area.bottomRight() - QPointF(6, 3), Qt::AlignRight | Qt::AlignBottom, "  " + titleOf(0), theme.ink,
                 spacing);
        pen.text(area.topLeft() + QPointF(6, 2), Qt::AlignLeft | Qt::AlignTop,
                 scenery.axisNames[1].empty() ? "" : titleOf(1), theme.ink, spacing);
    }
    const auto mark = [&](const QLineF& line, QPointF anchor, Qt::Alignment alignment, const Ticks& ticks,
                          const Tick& tick) {
        if (part == GridPart::Lines) {
            pen.stroke(line.p1(), line.p2(), 1, theme.grid);
            return;
        }
        // A wall may stand just where the label would.
        const QString label = ticks.offset.isEmpty() ? tick.label : shownNumber(tick.value, 13);
        const double aside = (line.dx() == 0 ? 0.5 : 1) * pen.widthOf(label) + 6 * pen.unit();
        for (const double shift : {0.0, aside, -aside}) {
            if (pen.text(anchor + QPointF(shift, 0), alignment, label, theme.faintInk)) {
                return;
            }
        }
    };
    const Ticks across = linearTicks({low.x, high.x}, static_cast<int>(area.width() / spacing));
    for (const Tick& tick : across.ticks) {
        const double x = projection.toScreen({unit.size * tick.value}).x();
        mark({x, area.top(), x, area.bottom()}, {x, area.bottom() - 3}, Qt::AlignBottom, across, tick);
    }
    if (scenery.dimensions == 1) {
        return;
    }
    const Ticks up = linearTicks({low.y, high.y}, static_cast<int>(std::ceil(area.height() / spacing)));
    for (const Tick& tick : up.ticks) {
        const double y = projection.toScreen({0, unit.size * tick.value}).y();
        mark({area.left(), y, area.right(), y}, {area.left() + 5, y - 1}, Qt::AlignLeft | Qt::AlignBottom, up, tick);
    }
}

void drawStars(Pen& pen)
{
    Random random(1);
    const QRectF& area = pen.area();
    for (int i = static_cast<int>(area.width() * area.height() / square(pen.unit()) / 2200); i > 0; --i) {
        const QPointF at(random.between(area.left(), area.right()), random.between(area.top(), area.bottom()));
        pen.circle(Sketch::Shape::Kind::Disc, at, random.between(0.35, 0.8) * pen.unit(),
                   pen.theme().tint(pen.theme().ink, random.between(0.2, 0.55)));
    }
}

void drawWall(Pen& pen, const Projection& projection, const Scene::Wall& wall)
{
    const QRectF& area = projection.area();
    const double unit = pen.unit();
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
    pen.rectangle(solid, pen.theme().tint(pen.theme().faintInk, 0.13));
    pen.keepClear([&] { pen.stroke(edge.p1(), edge.p2(), 2 * unit, pen.theme().faintInk); });
}

} // namespace korak
