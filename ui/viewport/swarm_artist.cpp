#include "ui/language/language.h"
#include "ui/viewport/artists.h"
#include "ui/viewport/backdrop.h"
#include "ui/viewport/colour_scale.h"
#include "ui/viewport/matter.h"
#include "ui/viewport/swarm.h"

namespace korak {
namespace {

using Kind = Sketch::Shape::Kind;

/// The run's scene, or the picture of the phase of its step that is being inspected.
const Scene& sceneToShow(const RunFrame& run, const View& view, std::optional<std::size_t> section)
{
    const bool hasPhase =
        view.inspector && view.construction && run.inspection && section && *section < run.inspection->sections.size();
    return hasPhase && run.inspection->sections[*section].picture ? *run.inspection->sections[*section].picture
                                                                  : run.scene;
}

/// Unless the view asks for what the solver sees, or some particles were left out.
bool showsMatter(const Scene& scene, const Scenery& scenery, const View& view)
{
    return scenery.matter == Matter::Continuum && !view.grid && !scene.colouring && !scene.swarm.balls.empty() &&
           !scene.container.empty() && scene.swarm.bodies.back() == std::ssize(scene.swarm.balls);
}

/// A mark that no chart explains would be a puzzle. In a flock they are what the example is about.
bool chartsMarks(const Plan& plan, const View& view)
{
    const Description& description = plan.description();
    const auto isOfMark = [&](const std::string& channel) {
        const std::string& id = channel == "position" ? description.position : channel;
        return id.starts_with("particle_") || id.starts_with("cell_");
    };
    return description.scenery.matter == Matter::Birds || std::ranges::any_of(view.charts, [&](const ChartView& chart) {
               return std::ranges::any_of(chart.channels(), isOfMark);
           });
}

ColourScale scaleFor(const Scene& scene, const Scenery& scenery, const View& view, const Theme& theme)
{
    const bool isWater = (showsMatter(scene, scenery, view) && std::ranges::count(scene.swarm.isLiquid, false) == 0) ||
                         scenery.matter == Matter::Drops;
    return {scene.colouring ? *scene.colouring : scenery.colourings[colouringOf(scenery, view)], theme, isWater};
}

class SwarmArtist {
public:
    SwarmArtist(Pen& pen, const Projection& projection, const Frame& frame, std::size_t run, const View& view,
                std::optional<std::size_t> section)
        : pen_(pen), projection_(projection), run_(frame.runs[run]), view_(view), theme_(pen.theme()),
          scenery_(frame.plan->description().scenery), scene_(sceneToShow(run_, view, section)),
          colouring_(scene_.colouring ? 0 : colouringOf(scenery_, view)),
          scale_(scaleFor(scene_, scenery_, view, theme_)), unit_(pen.unit()),
          showsMarks_(view.grid || scene_.colouring || chartsMarks(*frame.plan, view))
    {}

    void draw()
    {
        drawWalls(false);
        drawCells();
        if (scene_.flow && !view_.grid && !scene_.colouring) {
            drawStreamlines(pen_, projection_, scene_.flow, theme_.tint(theme_.faintInk, 0.55));
        }
        drawTrails();
        drawBalls();
        drawScenery();
        drawWalls(true);
        if ((view_.grid || scene_.colouring) && scene_.grid.columns > 0) {
            drawGrid();
        }
        drawGhost();
        drawArrows();
        drawForecasts();
        drawMarks();
        pen_.text(projection_.area().topRight() + QPointF(-6, 2), Qt::AlignRight | Qt::AlignTop, shown(scene_.note),
                  theme_.faintInk, 30 * unit_);
    }

private:
    QPointF at(Vec3 point) const { return projection_.toScreen(point); }
    double radiusOf(const Scene::Ball& ball) const
    {
        return std::max(ball.radius * projection_.pixelsPerUnitAt(ball.centre), 0.9 * unit_);
    }

    void line(Vec3 from, Vec3 to, double width, const QColor& colour)
    {
        if (projection_.cutToView(from, to)) {
            pen_.stroke(at(from), at(to), width * unit_, colour);
        }
    }

    void ring(const Scene::Ball& ball, double gap, const QColor& colour)
    {
        if (projection_.sees(ball)) {
            pen_.circle(Kind::Ring, at(ball.centre), radiusOf(ball) + gap * unit_, colour);
        }
    }

    /// The edges of the walls that face the viewer are drawn after the balls, and the rest before them.
    void drawWalls(bool inFront)
    {
        const Bounds& box = scene_.container;
        const auto faces = [&](std::size_t axis, bool high) {
            const double eye = projection_.camera().centre[axis] + projection_.eyeDistance() *
                                                                       projection_.camera().span *
                                                                       projection_.towardsViewer()[axis];
            return !projection_.isInside() && (high ? eye > box.high[axis] : eye < box.low[axis]);
        };
        const bool flat = scenery_.dimensions == 2;
        if (!flat && !inFront && !box.empty() && !projection_.isInside() && !faces(1, false)) {
            const auto corner = [&](double x, double z) { return at({x, box.low.y, z}); };
            pen_.polygon({{corner(box.low.x, box.low.z), corner(box.high.x, box.low.z), corner(box.high.x, box.high.z),
                           corner(box.low.x, box.high.z)}},
                         theme_.tint(theme_.faintInk, 0.1), theme_.line);
        }
        // From inside, a bare wall would show neither distance nor direction.
        const int parts = projection_.isInside() ? 6 : 1;
        for (std::size_t axis = 0; axis < (flat ? 2 : 3) && !box.empty(); ++axis) {
            const std::size_t u = (axis + 1) % 3;
            const std::size_t v = (axis + 2) % 3;
            for (int k = 0; k < (parts + 1) * (parts + 1); ++k) {
                const int i = k % (parts + 1);
                const int j = k / (parts + 1);
                const int onWalls = static_cast<int>(i % parts == 0) + static_cast<int>(j % parts == 0);
                const bool isFront = flat || faces(u, i > 0) || faces(v, j > 0);
                if (onWalls > 0 && isFront == inFront) {
                    Vec3 from = box.low;
                    from[u] += box.size()[u] * i / parts;
                    from[v] += box.size()[v] * j / parts;
                    Vec3 to = from;
                    to[axis] = box.high[axis];
                    line(from, to, onWalls == 2 && isFront ? 1.5 : 1.1,
                         onWalls == 1 ? theme_.line : theme_.tint(theme_.faintInk, isFront ? 0.9 : 0.55));
                }
            }
        }
    }

    Vec3 cornerOf(double column, double row) const { return scene_.grid.corner + scene_.grid.cell * Vec3{column, row}; }

    void drawCells()
    {
        const Scene::Grid& grid = scene_.grid;
        if (colouring_ >= grid.values.size()) {
            return;
        }
        const QRgb solid = theme_.tint(theme_.faintInk, 0.6).rgb();
        QImage image(static_cast<int>(grid.columns), static_cast<int>(grid.rows), QImage::Format_ARGB32);
        for (std::size_t cell = 0; cell < grid.columns * grid.rows; ++cell) {
            image.setPixel(
                static_cast<int>(cell % grid.columns), static_cast<int>(grid.rows - 1 - cell / grid.columns),
                !grid.isSolid.empty() && grid.isSolid[cell] ? solid : scale_.colourOf(grid.values[colouring_][cell]));
        }
        // Bare cells show what a phase of a step has really computed.
        pen_.image(image, QRectF(at(cornerOf(0, image.height())), at(cornerOf(image.width(), 0))),
                   view_.grid || scene_.colouring ? Sketch::ImageStyle::Cells : Sketch::ImageStyle::Smooth);
    }

    QColor inkOver(std::size_t cell) const
    {
        const QRgb under =
            colouring_ < scene_.grid.values.size() ? scale_.colourOf(scene_.grid.values[colouring_][cell]) : 0;
        return under == 0 ? theme_.ink : qGray(under) < 135 ? lightTheme().paper : lightTheme().ink;
    }

    void drawGrid()
    {
        const Scene::Grid& grid = scene_.grid;
        const double pixels = grid.cell * projection_.pixelsPerUnit();
        const auto columns = static_cast<double>(grid.columns);
        const auto rows = static_cast<double>(grid.rows);
        const QColor faint = translucent(theme_.faintInk, pixels > 8 ? 80 : 45);
        for (std::size_t i = 1; i < std::max(grid.columns, grid.rows) && pixels > 3; ++i) {
            const auto n = static_cast<double>(i);
            line(cornerOf(std::min(n, columns), 0), cornerOf(std::min(n, columns), rows), 0.7, faint);
            line(cornerOf(0, std::min(n, rows)), cornerOf(columns, std::min(n, rows)), 0.7, faint);
        }
        const auto every = static_cast<std::size_t>(std::clamp(std::ceil(13 * unit_ / pixels), 1.0, 1000.0));
        const double reach = static_cast<double>(every) * grid.cell;
        for (std::size_t row = every / 2; row < grid.rows && !grid.velocities.empty(); row += every) {
            for (std::size_t column = every / 2; column < grid.columns; column += every) {
                const Vec3 centre = cornerOf(static_cast<double>(column) + 0.5, static_cast<double>(row) + 0.5);
                const Vec3 velocity = grid.velocities[row * grid.columns + column];
                const Vec3 half = 0.7 * reach / std::max(scenery_.usualSpeed, length(velocity)) * velocity;
                pen_.arrow(at(centre - half), at(centre + half), 1.1 * unit_, inkOver(row * grid.columns + column));
            }
        }
    }

    void drawTrails()
    {
        for (const std::vector<Vec3>& trail :
             view_.trails ? std::span(run_.trails) : std::span<const std::vector<Vec3>>()) {
            for (std::size_t i = 1; i < trail.size(); ++i) {
                const double age =
                    scenery_.trailShare < 1 ? static_cast<double>(i) / static_cast<double>(trail.size()) : 1;
                line(trail[i - 1], trail[i], 1.6, theme_.tint(theme_.ink, 0.1 + 0.5 * age));
            }
        }
    }

    void drawBalls()
    {
        const Scene::Swarm& swarm = scene_.swarm;
        std::vector<QRgb> colours(swarm.balls.size(), theme_.faintInk.rgb());
        for (std::size_t i = 0; colouring_ < swarm.values.size() && i < swarm.values[colouring_].size(); ++i) {
            const QRgb colour = scale_.colourOf(swarm.values[colouring_][i]);
            colours[i] = colour == 0 ? colours[i] : colour;
        }
        const bool isMatter = showsMatter(scene_, scenery_, view_);
        if (scenery_.dimensions == 3) {
            StageHand stage(pen_, projection_);
            stage.raise();
            for (std::size_t i = 0; i < colours.size() && !isMatter; ++i) {
                const Scene::Ball& ball = swarm.balls[i];
                stage.sphere(ball.centre, radiusOf(ball) / projection_.pixelsPerUnitAt(ball.centre), colours[i]);
            }
            isMatter ? putMatterOnStage(scene_, colours, stage) : void();
        } else if (isMatter) {
            const Bounds& box = scene_.container;
            pen_.image(flatMatter(scene_, colours), {at({box.low.x, box.high.y}), at({box.high.x, box.low.y})},
                       Sketch::ImageStyle::WithSurface);
        } else {
            for (std::size_t i = 0; i < colours.size(); ++i) {
                drawFlatBall(i, colours[i]);
            }
        }
    }

    void drawFlatBall(std::size_t i, const QColor& colour)
    {
        const Scene::Swarm& swarm = scene_.swarm;
        const QPointF centre = at(swarm.balls[i].centre);
        if (swarm.velocities.empty()) {
            pen_.circle(swarm.isHard ? Kind::Sphere : Kind::Disc, centre, radiusOf(swarm.balls[i]), colour);
            return;
        }
        const Vec3 velocity = swarm.velocities[i];
        const QPointF ahead = QPointF(velocity.x, -velocity.y) / std::max(length(velocity), 1e-300);
        if (scenery_.matter == Matter::Drops) {
            // A streak, as a camera's shutter leaves it.
            const double streak = std::min(length(velocity) / scenery_.usualSpeed, 1.5) * 11 * unit_;
            pen_.stroke(centre, centre - streak * ahead, 1.1 * unit_, mixed(colour, theme_.accent, 0.55));
            return;
        }
        const double size = std::max(radiusOf(swarm.balls[i]), 3.6 * unit_);
        const QPointF wing = 0.75 * size * QPointF(-ahead.y(), ahead.x());
        for (const QPointF tail : {wing, -wing}) {
            pen_.stroke(centre + size * ahead, centre - 0.8 * size * ahead + tail, 0.5 * size, colour);
        }
    }

    void drawScenery()
    {
        for (const std::vector<Vec3>& shape : scene_.shapes) {
            QPolygonF outline;
            std::ranges::for_each(shape, [&](Vec3 point) { outline << at(point); });
            pen_.polygon(outline, theme_.tint(theme_.faintInk, 0.6), theme_.tint(theme_.ink, 0.85));
        }
        for (const Scene::Ball& splash : scene_.splashes) {
            pen_.circle(Kind::Ring, at(splash.centre), radiusOf(splash), translucent(theme_.accent, 120));
        }
    }

    void drawGhost()
    {
        constexpr std::size_t most = 100;
        if (view_.ghost && run_.ghost && run_.ghost->swarm.balls.size() <= most) {
            for (const Scene::Ball& ball : run_.ghost->swarm.balls) {
                ring(ball, 2, theme_.faintInk);
            }
        }
    }

    void arrow(Vec3 from, Vec3 to, double width, const QColor& colour)
    {
        if (projection_.sees({from}) && projection_.sees({to})) {
            pen_.arrow(at(from), at(to), width * unit_, colour);
        }
    }

    void drawArrows()
    {
        for (std::size_t i = 0; i < scene_.arrows.size() && (view_.arrows || scene_.colouring); ++i) {
            arrow(scene_.arrows[i].origin, scene_.arrows[i].origin + scenery_.velocityScale * scene_.arrows[i].vector,
                  1.6, theme_.ink);
        }
    }

    void drawForecasts()
    {
        for (std::size_t i = 0; i < scene_.forecasts.size() && view_.forecast; ++i) {
            const auto& [ball, then, rank] = scene_.forecasts[i];
            const QColor colour = theme_.tint(theme_.warning, rank == 1 ? 1 : 0.55);
            arrow(ball.centre, then, 1.6, colour);
            ring({then, ball.radius}, 0, colour);
            if (projection_.sees({then, ball.radius})) {
                pen_.text(at(then) - QPointF(0, radiusOf({then, ball.radius})), Qt::AlignBottom, QString::number(rank),
                          colour);
            }
        }
    }

    void drawMark(const Scene::Mark& mark, const QColor& colour)
    {
        const QPointF centre = at(mark.around.centre);
        const double half = std::max(radiusOf(mark.around), 3.5 * unit_);
        if (mark.isCell) {
            const std::array corners{QPointF(-half, -half), QPointF(half, -half), QPointF(half, half),
                                     QPointF(-half, half)};
            for (std::size_t i = 0; i < 8; ++i) {
                pen_.stroke(centre + corners[i % 4], centre + corners[(i + 1) % 4], (i < 4 ? 4.4 : 1.8) * unit_,
                            i < 4 ? theme_.paper : colour);
            }
        } else if (projection_.sees(mark.around)) {
            for (const double gap : {3.8, 1.2, 2.5}) {
                pen_.circle(Kind::Ring, centre, half + gap * unit_, gap > 3 ? theme_.paper : colour);
            }
        }
    }

    void drawMarks()
    {
        for (const Scene::Mark& mark : std::span(scene_.marks).first(showsMarks_ ? scene_.marks.size() : 0)) {
            // A phase marks what is inspected, and not what is charted.
            drawMark(mark, scene_.colouring ? theme_.ink : theme_.warning);
        }
        const Scene::Grid& grid = scene_.grid;
        if (view_.body == 0 && !view_.inspector && !view_.ride) {
            return;
        }
        if (!scene_.swarm.balls.empty()) {
            const Scene::Ball& ball = scene_.swarm.balls[placeInSwarm(scene_.swarm, view_.body)];
            drawMark({ball}, theme_.ink);
            if (view_.ride && scene_.swarm.isHard && scenery_.dimensions == 2) {
                arrow(ball.centre, ball.centre + 4 * ball.radius * headingOf(view_.camera, scenery_), 3, theme_.accent);
            }
        } else if (const auto found = std::ranges::find(grid.bodies, std::max(view_.body, 1));
                   found != grid.bodies.end()) {
            const auto [row, column] = std::lldiv(found - grid.bodies.begin(), static_cast<long long>(grid.columns));
            drawMark(
                {{cornerOf(static_cast<double>(column) + 0.5, static_cast<double>(row) + 0.5), grid.cell / 2}, true},
                theme_.ink);
        }
        if (projection_.isInside()) {
            pen_.circle(Kind::Ring, pen_.area().center(), 5 * unit_, theme_.ink);
        }
    }

    Pen& pen_;
    const Projection& projection_;
    const RunFrame& run_;
    const View& view_;
    const Theme& theme_;
    const Scenery& scenery_;
    const Scene& scene_;
    std::size_t colouring_;
    ColourScale scale_;
    double unit_;
    bool showsMarks_;
};

} // namespace

void drawSwarmTile(Pen& pen, const Projection& projection, const Frame& frame, std::size_t run, const View& view,
                   std::optional<std::size_t> section)
{
    SwarmArtist(pen, projection, frame, run, view, section).draw();
}

void drawSwarmLegend(Pen& pen, const Frame& frame, std::size_t run, const View& view,
                     std::optional<std::size_t> section)
{
    const Scenery& scenery = frame.plan->description().scenery;
    const Scene& scene = sceneToShow(frame.runs[run], view, section);
    scaleFor(scene, scenery, view, pen.theme()).drawLegend(pen);
}

} // namespace korak
