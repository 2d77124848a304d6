#include "ui/viewport/figures.h"

#include "ui/language/language.h"

#include <numbers>

namespace korak {
namespace {

using Kind = Sketch::Shape::Kind;

/// The ground reaches far beyond any tile, so a convex piece is first cut to it, side by side (Sutherland and Hodgman).
QPolygonF cutTo(const QRectF& area, QPolygonF piece)
{
    const std::array<std::pair<QPointF, QPointF>, 4> sides{{{area.topLeft(), {1, 0}},
                                                            {area.topLeft(), {0, 1}},
                                                            {area.bottomRight(), {-1, 0}},
                                                            {area.bottomRight(), {0, -1}}}};
    for (const auto& [corner, inwards] : area.contains(piece.boundingRect()) ? std::span(sides).first(0) : sides) {
        QPolygonF kept;
        for (qsizetype i = 0; i < piece.size(); ++i) {
            const QPointF p = piece[i];
            const QPointF q = piece[(i + 1) % piece.size()];
            const double from = QPointF::dotProduct(p - corner, inwards);
            const double to = QPointF::dotProduct(q - corner, inwards);
            if (from >= 0) {
                kept << p;
            }
            if ((from >= 0) != (to >= 0)) {
                kept << p + from / (from - to) * (q - p);
            }
        }
        piece = kept;
    }
    return piece;
}

QPolygonF onScreen(const std::vector<Vec3>& points, const Projection& projection)
{
    QPolygonF pixels;
    std::ranges::for_each(points, [&](Vec3 point) { pixels << projection.toScreen(point); });
    return pixels;
}

void drawLine(Pen& pen, const QPolygonF& line, bool isClosed, double width, const QColor& colour)
{
    for (qsizetype i = isClosed ? 0 : 1; i < line.size(); ++i) {
        pen.stroke(line[(i + line.size() - 1) % line.size()], line[i], width, colour);
    }
}

void outline(Pen& pen, const Projection& projection, const Scene::Figure& figure, double width, const QColor& colour)
{
    QPolygonF line = onScreen(figure.outline, projection);
    for (int i = 0; i < 48 && figure.outline.empty(); ++i) {
        const double angle = i * std::numbers::pi / 24;
        line << projection.toScreen(figure.centre) +
                    radiusOf(figure, projection, pen) * QPointF(std::cos(angle), std::sin(angle));
    }
    drawLine(pen, line, !figure.isOpen, width, colour);
}

/// Dots that run with its surface.
void drawBelt(Pen& pen, const Projection& projection, const Scene::Figure& figure, const QColor& colour)
{
    const double spacing = 24 * pen.unit();
    const QPolygonF line = onScreen(figure.outline, projection);
    for (qsizetype i = figure.isOpen ? 1 : 0; i < line.size(); ++i) {
        // A closed outline goes anticlockwise, and a belt the other way.
        const QPointF previous = line[(i + line.size() - 1) % line.size()];
        const QLineF edge = figure.isOpen ? QLineF(previous, line[i]) : QLineF(line[i], previous);
        const QPointF along = (edge.p2() - edge.p1()) / edge.length();
        const double middle = QPointF::dotProduct(pen.area().center() - edge.p1(), along);
        const double reach = pen.area().width() + pen.area().height();
        const double offset = std::fmod(figure.belt * projection.pixelsPerUnit(), spacing);
        const double first = std::floor(std::max(middle - reach, 0.0) / spacing) * spacing + offset;
        for (int dot = 0; dot < 2 * reach / spacing && first + dot * spacing < edge.length(); ++dot) {
            if (const double at = first + dot * spacing; at > 0) {
                pen.circle(Kind::Disc, edge.p1() + at * along + 5 * pen.unit() * QPointF(-along.y(), along.x()),
                           2 * pen.unit(), colour);
            }
        }
    }
}

void fill(Pen& pen, const Projection& projection, const Scene::Figure& figure, const QColor& inside, const QColor& edge)
{
    const QPointF centre = projection.toScreen(figure.centre);
    const double radius = radiusOf(figure, projection, pen);
    const double width = std::min(1.7 * pen.unit(), figure.isOpen ? infinity : 0.6 + radius / 12);
    if (figure.outline.empty() && figure.radius == 0) {
        pen.circle(Kind::Sphere, centre, radius, edge);
    } else if (figure.outline.empty()) {
        pen.circle(Kind::Disc, centre, radius, edge);
        pen.circle(Kind::Disc, centre, std::max(radius - width, 0.0), inside);
        pen.stroke(centre, centre + (radius - width) * QPointF(std::cos(figure.angle), -std::sin(figure.angle)), width,
                   edge);
    } else {
        for (const std::vector<Vec3>& piece : figure.pieces) {
            const QPolygonF seen = cutTo(pen.area(), onScreen(piece, projection));
            for (qsizetype i = 2; i < seen.size(); ++i) {
                pen.triangle(seen[0], seen[i - 1], seen[i], inside);
            }
        }
        outline(pen, projection, figure, width, edge);
    }
    if (figure.isBelt) {
        drawBelt(pen, projection, figure, edge);
    }
}

/// A slack rope hangs in a parabola that is as much longer as it is.
QPolygonF lineOf(const Scene::Tie& tie, const Projection& projection)
{
    std::vector<Vec3> path = tie.path;
    const Vec3 way = path[1] - path[0];
    const double sag = std::min(std::sqrt(3 * length(way) * tie.slack / 8) + tie.slack / 4, length(way) + tie.slack) *
                       (path.size() > 2 ? 0.3 : 1);
    if (sag * projection.pixelsPerUnit() > 2) {
        const Vec3 down = std::abs(way.x) > 0.3 * length(way) || way == Vec3() ? Vec3{0, -1} : Vec3{0.7, -0.7};
        for (int i = 1; i < 16; ++i) {
            const double share = i / 16.0;
            path.insert(path.begin() + i, tie.path[0] + share * way + 4 * share * (1 - share) * sag * down);
        }
    }
    return onScreen(path, projection);
}

void drawPin(Pen& pen, QPointF at, double radius, const QColor& colour)
{
    pen.circle(Kind::Disc, at, radius * pen.unit(), colour);
    pen.circle(Kind::Disc, at, (radius - 1.6) * pen.unit(), pen.theme().paper);
}

/// Where a joint is fastened to the world.
void drawBracket(Pen& pen, QPointF at)
{
    const double unit = pen.unit();
    const QColor colour = pen.theme().faintInk;
    pen.triangle(at, at + unit * QPointF(-6, -11), at + unit * QPointF(6, -11), pen.theme().tint(colour, 0.55));
    pen.stroke(at + unit * QPointF(-10, -11), at + unit * QPointF(10, -11), 2 * unit, colour);
}

void drawTie(Pen& pen, const Projection& projection, const Scene::Tie& tie, const QColor& colour)
{
    using Style = Scene::Tie::Style;
    const double unit = pen.unit();
    const QPolygonF line = lineOf(tie, projection);
    const QColor ink = mixed(colour, pen.theme().ink, 0.55);
    if (tie.style == Style::Coil) {
        const QPointF half = (line[1] - line[0]) / 2;
        QPolygonF ring;
        for (int i = 0; i < 20; ++i) {
            const double angle = i * std::numbers::pi / 10;
            ring << line[0] + half + std::cos(angle) * half + 0.16 * std::sin(angle) * QPointF(-half.y(), half.x());
        }
        drawLine(pen, ring, true, 1.5 * unit, colour);
        return;
    }
    if (tie.endsOnWorld) {
        drawBracket(pen, line.back());
    }
    for (std::size_t i = 1; i + 1 < tie.path.size(); ++i) {
        drawBracket(pen, projection.toScreen(tie.path[i]));
    }
    if (tie.style == Style::Spring) {
        pen.coil(line[0], line[1], 6 * unit, 1.6 * unit, ink);
    } else {
        drawLine(pen, line, false, (tie.style == Style::Rod ? 3.2 : 1.7) * unit, ink);
    }
    for (std::size_t i = 0; i < tie.path.size(); ++i) {
        const QPointF at = projection.toScreen(tie.path[i]);
        const bool isWheel = i > 0 && i + 1 < tie.path.size();
        const bool isAxle = tie.style == Style::Hinge || tie.style == Style::Motor;
        isWheel || isAxle ? drawPin(pen, at, isWheel ? 7.5 : 4.2, ink) : void();
        pen.circle(Kind::Disc, at, (isAxle ? 1.2 : 2.2) * unit, ink);
    }
    if (tie.style == Style::Motor) {
        pen.circle(Kind::Ring, line[0], 7 * unit, pen.theme().warning);
    }
}

} // namespace

double radiusOf(const Scene::Figure& figure, const Projection& projection, const Pen& pen)
{
    double radius = figure.radius;
    for (const Vec3 corner : figure.outline) {
        radius = std::max(radius, length(corner - figure.centre));
    }
    return radius > 0 ? radius * projection.pixelsPerUnit() : 6.5 * pen.unit();
}

void drawFixedFigures(Pen& pen, const Projection& projection, const Scene& scene)
{
    const Theme& theme = pen.theme();
    // All edges go under all fillings, so that none shows where two grounds overlap.
    for (const Scene::Figure& figure : scene.figures) {
        if (figure.body == 0) {
            pen.keepClear([&] { outline(pen, projection, figure, 4.6 * pen.unit(), theme.faintInk); });
        }
    }
    for (const Scene::Figure& figure : scene.figures) {
        if (figure.body == 0) {
            const QColor inside = theme.tint(theme.faintInk, 0.2);
            fill(pen, projection, figure, inside, figure.isBelt || figure.outline.empty() ? theme.faintInk : inside);
        }
    }
}

void drawFigures(Pen& pen, const Projection& projection, const Scene& scene, const QColor& colour, int depth)
{
    for (const Scene::Figure& figure : scene.figures) {
        if (figure.body > 0 && depth == 0) {
            fill(pen, projection, figure, pen.theme().tint(colour, 0.3), colour);
        } else if (figure.body > 0) {
            // Each lies a little inside the one before, so that runs that agree can all be seen.
            Scene::Figure inner = figure;
            const double shrink = std::max(1 - 2.6 * depth * pen.unit() / radiusOf(figure, projection, pen), 0.3);
            inner.radius *= shrink;
            std::ranges::for_each(inner.outline, [&](Vec3& p) { p = figure.centre + shrink * (p - figure.centre); });
            figure.outline.empty() && figure.radius == 0
                ? pen.circle(Kind::Sphere, projection.toScreen(figure.centre),
                             std::max(6.5 - 1.8 * depth, 1.5) * pen.unit(), colour)
                : outline(pen, projection, inner, 1.7 * pen.unit(), colour);
        }
    }
    for (const Scene::Tie& tie : scene.ties) {
        drawTie(pen, projection, tie, colour);
    }
}

void drawNamesOfFigures(Pen& pen, const Projection& projection, const Scene& scene, int diagramBody)
{
    constexpr std::size_t mostNamed = 8;
    for (const Scene::Figure& figure :
         scene.handles.size() <= mostNamed ? std::span(scene.figures) : std::span<const Scene::Figure>()) {
        if (figure.isNamed && figure.body > 0 && figure.body != diagramBody) {
            const QPointF centre = projection.toScreen(figure.centre);
            const QPointF corner = radiusOf(figure, projection, pen) * QPointF(1, 1);
            pen.caption(figure.outline.empty() ? QRectF(centre - corner, centre + corner)
                                               : onScreen(figure.outline, projection).boundingRect(),
                        shown(figure.name), pen.theme().ink);
        }
    }
}

void outlineThing(Pen& pen, const Projection& projection, const Scene& scene, std::size_t thing, double width,
                  const QColor& colour)
{
    if (thing < scene.figures.size()) {
        outline(pen, projection, scene.figures[thing], width, colour);
    } else if (thing - scene.figures.size() < scene.ties.size()) {
        const QPolygonF line = lineOf(scene.ties[thing - scene.figures.size()], projection);
        drawLine(pen, line, false, width, colour);
        pen.circle(Kind::Ring, line[0], 6 * pen.unit(), colour);
    }
}

} // namespace korak
