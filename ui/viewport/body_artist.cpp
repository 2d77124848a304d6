#include "ui/language/language.h"
#include "ui/viewport/artists.h"
#include "ui/viewport/backdrop.h"
#include "ui/viewport/body_tile.h"
#include "ui/viewport/figures.h"
#include "ui/viewport/stage_hand.h"
#include "ui/viewport/strain.h"

namespace korak {
namespace {

using Kind = Sketch::Shape::Kind;

QColor colourOf(Scene::Surface surface)
{
    constexpr std::array<QRgb, 7> colours{0, 0xFFD25E, 0x3D8FE0, 0xC4C2BC, 0xD0663F, 0xDDB98A, 0x8FD3E8};
    return colours[static_cast<std::size_t>(surface)];
}

class BodyArtist : BodyTile {
public:
    BodyArtist(Pen& pen, const Frame& frame, const std::vector<std::size_t>& runs, const View& view,
               Composition& result)
        : BodyTile(pen, frame, runs, view, result.projections.back()), result_(result)
    {}

    void draw(bool namesRuns)
    {
        const Scene& first = frame_.runs[runs_.front()].scene;
        if (&theme_ == &nightTheme()) {
            drawStars(pen_);
        }
        if (!scenery_.isDiagram) {
            drawGrid(pen_, projection_, scenery_, GridPart::Lines);
        }
        if (scenery_.dimensions == 3) {
            stage_.emplace(pen_, projection_).raise();
            if (!scenery_.zIsUp) {
                stage_->castShadowsOn(scenery_.ground);
            }
        }
        for (const Scene::Ball& ball : first.obstacles) {
            // Cloth sinks in a little, and its facets are chords. At its full size the sphere would show through.
            sphere(ball.centre,
                   (first.facets.empty() ? 1 : 0.94) * ball.radius * projection_.pixelsPerUnitAt(ball.centre),
                   runs_.front(), theme_.tint(theme_.faintInk, 0.5));
        }

        if (first.flow) {
            drawStreamlines(pen_, projection_, first.flow, theme_.tint(theme_.accent, 0.22));
            drawFlowArrows(pen_, projection_, first.flow);
        }
        for (const Scene::Wall& wall : first.walls) {
            drawWall(pen_, projection_, wall);
        }
        drawFixedFigures(pen_, projection_, first);
        forShownRuns(*this, {&BodyArtist::drawFamily, &BodyArtist::drawPaths, &BodyArtist::drawTrails});
        pen_.keepClear([this] {
            forShownRuns(*this, {&BodyArtist::drawFacets, &BodyArtist::drawBodies, &BodyArtist::drawGhost});
        });
        drawBodyMarks(*this, namesRuns);
        pen_.text(pen_.area().bottomLeft() + QPointF(6, -20 * unit_), Qt::AlignLeft | Qt::AlignBottom,
                  shown(first.note), theme_.faintInk, infinity);
        if (!scenery_.isDiagram) {
            drawGrid(pen_, projection_, scenery_, GridPart::Labels);
        }
    }

private:
    /// These two go on the stage if there is one. The width and the radius are in pixels.
    void line(Vec3 from, Vec3 to, std::size_t run, double width, const QColor& colour, bool isThing = false)
    {
        stage_ ? stage_->line(from, to, width, colour, isThing)
               : pen_.stroke(at(from, run), at(to, run), width, colour);
        if (stage_ && isThing) {
            pen_.occupancy().takeLine(at(from, run), at(to, run), width / 2);
        }
    }

    void sphere(Vec3 centre, double radius, std::size_t run, const QColor& colour)
    {
        stage_ ? stage_->sphere(centre, radius / projection_.pixelsPerUnitAt(centre), colour.rgb())
               : pen_.circle(Kind::Sphere, at(centre, run), radius, colour);
        pen_.occupancy().takeDisc(at(centre, run), radius);
    }

    /// Rods are grey, so that their strain can colour them while their nodes keep the run's colour.
    QColor restingColour(std::size_t run) const
    {
        const Scene& scene = frame_.runs[run].scene;
        const bool isRope = !scene.links.empty() && scene.links[0].style >= Scene::Link::Style::Rope;
        return scene.facets.empty() && !isRope ? theme_.tint(theme_.faintInk, 0.7) : colourOf(run);
    }

    /// A few points by which to tell whether two runs look the same.
    static std::vector<Vec3> landmarksOf(const Scene& scene)
    {
        if (!scene.facets.empty()) {
            return {scene.facets.front().corners[0], scene.facets[scene.facets.size() / 2].corners[1],
                    scene.facets.back().corners[2]};
        }
        if (!scene.balls.empty()) {
            return {scene.balls.back().centre};
        }
        return scene.links.empty() ? std::vector<Vec3>()
                                   : std::vector{scene.links[scene.links.size() / 2].to, scene.links.back().to};
    }

    /// How many runs before or after this one look the same.
    int coinciding(std::size_t run, bool earlier) const
    {
        const std::vector<Vec3> own = landmarksOf(frame_.runs[run].scene);
        return static_cast<int>(std::ranges::count_if(runs_, [&](std::size_t other) {
            const auto isSame = [&](Vec3 a, Vec3 b) { return (at(a, run) - at(b, other)).manhattanLength() < 1.5; };
            return other != run && view_.staging.showsRun(other) && (other < run) == earlier && !own.empty() &&
                   std::ranges::equal(own, landmarksOf(frame_.runs[other].scene), isSame);
        }));
    }

    /// From pale to full, as the swept value goes from its first to its last.
    void drawFamily(std::size_t run)
    {
        const auto& family = frame_.runs[run].family;
        for (std::size_t k = 0; family && k < family->size(); ++k) {
            const std::vector<Vec3>& path = (*family)[k];
            const double share = static_cast<double>(k + 1) / static_cast<double>(family->size());
            const QColor colour = theme_.tint(theme_.runColour(paletteIndex(run)), 0.2 + 0.45 * share);
            for (std::size_t i = 1; i < path.size(); ++i) {
                line(path[i - 1], path[i], run, 1.2 * unit_, colour);
            }
        }
    }

    /// While a scene is drawn, they show what will happen.
    void drawPaths(std::size_t run)
    {
        if (!view_.trails || frame_.cursor != frame_.plan->span.low || run >= frame_.overview->runs.size()) {
            return;
        }
        for (const std::vector<Vec3>& path : frame_.overview->runs[run].paths) {
            for (std::size_t i = 1; i < path.size(); ++i) {
                line(path[i - 1], path[i], run, 1.4 * unit_, theme_.tint(colourOf(run), 0.4));
            }
        }
    }

    void drawTrails(std::size_t run)
    {
        if (!view_.trails) {
            return;
        }
        const double width = (coinciding(run, false) > 0 ? 4.4 : 1.9) * unit_;
        for (const std::vector<Vec3>& trail : frame_.runs[run].trails) {
            Vec3 from = trail.front();
            QPointF last = at(from, run);
            for (std::size_t i = 1; i < trail.size(); ++i) {
                const QPointF next = at(trail[i], run);
                const double age = static_cast<double>(i) / static_cast<double>(trail.size());
                const QColor colour =
                    theme_.tint(theme_.runColour(paletteIndex(run)), scenery_.trailShare < 1 ? 0.1 + 0.7 * age : 0.7);
                const double length = (next - last).manhattanLength();
                if (length < 2 && i + 1 < trail.size()) {
                    continue;
                }
                line(std::exchange(from, trail[i]), trail[i], run, width, colour);
                if (trail.size() <= 60) { // Few enough to be seen as single steps.
                    pen_.circle(Kind::Disc, last, 3 * unit_, colour);
                }
                last = next;
            }
        }
    }

    /// Runs that coincide take the facets in turn, as stripes.
    void drawFacets(std::size_t run)
    {
        const std::vector<Scene::Facet>& facets = frame_.runs[run].scene.facets;
        const auto before = static_cast<std::size_t>(coinciding(run, true));
        const std::size_t sharers = before + static_cast<std::size_t>(coinciding(run, false)) + 1;
        const std::size_t stripe = std::max<std::size_t>(facets.size() / 24, 1);
        const QColor colour = colourOf(run);
        for (std::size_t i = 0; i < facets.size() && stage_; ++i) {
            if (const Scene::Facet& facet = facets[i]; i / stripe % sharers == before) {
                const QColor base = mixed(colour, Qt::white, facet.isAccented ? 0.62 : 0.16 * facet.face);
                const QRgb shade = strainColour(base, facet.strain / scenery_.fullStrain, theme_).rgb();
                if (stage_->facet(facet, {shade, shade, shade})) {
                    pen_.occupancy().takeTriangle(
                        {at(facet.corners[0], run), at(facet.corners[1], run), at(facet.corners[2], run)});
                }
            }
        }
    }

    void drawLinks(const Scene& scene, std::size_t run, double width, const QColor& colour)
    {
        using Style = Scene::Link::Style;
        const bool isGhost = &scene != &frame_.runs[run].scene;
        const QColor resting = restingColour(run);
        double twist = 0;
        int strand = 0;
        for (const Scene::Link& link : scene.links) {
            const bool strained = !isGhost && !std::isnan(link.strain);
            const QColor own = strained ? strainColour(resting, link.strain / scenery_.fullStrain, theme_) : colour;
            if (link.style == Style::Coil) {
                pen_.coil(at(link.from, run), at(link.to, run), 0.7 * radiusOf(Scene::Ball(), scene), width, colour);
            } else if (link.style == Style::Turn) {
                pen_.winding(at(link.from, run), at(link.to, run), 22 * unit_, 0.7 * width, own);
            } else if (link.style == Style::Rope && !isGhost && !view_.grid && !stage_) {
                twist = pen_.rope(at(link.from, run), at(link.to, run), 3.4 * width, own, twist);
            } else if (link.style == Style::Hair) {
                // Each strand has a shade of its own, or together they would be one sheet.
                strand += &link != scene.links.data() && link.from == (&link - 1)->to ? 0 : 1;
                line(link.from, link.to, run, 0.75 * width, own.lighter(70 + strand * 37 % 65), !isGhost);
            } else if (link.style != Style::Outline || isGhost) {
                line(link.from, link.to, run, strained ? 1.5 * width : width, own, !isGhost);
            }
        }
    }

    void drawBall(std::size_t index, std::size_t run, double shrink, bool isInside)
    {
        const Scene& scene = frame_.runs[run].scene;
        const Vec3 centre = scene.balls[index].centre;
        const double radius = radiusOf(index, scene);
        const Scene::Surface surface = surfaceOf(index, scene);
        // A line down to the ground shows the height, which one eye cannot see.
        if (stage_ && scene.balls.size() <= 10) {
            line(centre, scenery_.zIsUp ? Vec3{centre.x, centre.y} : Vec3{centre.x, scenery_.ground, centre.z}, run,
                 unit_, theme_.tint(colourOf(run), 0.6));
        }
        if (surface == Scene::Surface::Unknown) {
            isInside ? pen_.circle(Kind::Sphere, at(centre, run), shrink * radius, colourOf(run))
                     : sphere(centre, radius, run, colourOf(run));
            return;
        }
        // A body with a colour of its own shows its run by a ring.
        const QColor own = korak::colourOf(surface);
        sphere(centre, radius, run, own);
        if (surface == Scene::Surface::Star && run == runs_.front()) {
            pen_.circle(Kind::Glow, at(centre, run), 3 * radius, own.lighter(115));
        }
        if (frame_.runs.size() > 1) {
            pen_.circle(Kind::Ring, at(centre, run), radius + (1.5 + 8 * (1 - shrink)) * unit_, colourOf(run));
        }
    }

    void drawBodies(std::size_t run)
    {
        const Scene& scene = frame_.runs[run].scene;
        // Runs that coincide are drawn one inside the other.
        const int before = coinciding(run, true);
        const int after = coinciding(run, false);
        const double shrink = 1 - 0.85 * before / (before + after + 1.0);
        drawLinks(scene, run, (before + after > 0 && !stage_ ? 1.5 * shrink : 1) * 2.2 * unit_,
                  scenery_.isDiagram ? theme_.line : colourOf(run));
        const bool isRope = !scene.links.empty() && scene.links[0].style == Scene::Link::Style::Rope;
        for (std::size_t i = 0; i < scene.balls.size() && (!isRope || view_.grid); ++i) {
            drawBall(i, run, shrink, before > 0);
        }
        const auto isUnder = [&](std::size_t other) { return other < run && view_.staging.showsRun(other); };
        drawFigures(pen_, projection_, scene, colourOf(run), static_cast<int>(std::ranges::count_if(runs_, isUnder)));
        const bool isSolid = scene.handles.size() == 1 && !scene.facets.empty();
        const double reach = (isSolid ? 24 : 10) * unit_;
        for (const Scene::Handle& handle : scene.handles) {
            if (handle.isPinned) {
                pen_.circle(Kind::Disc, at(handle.drawnAt, run), 2.5 * unit_, theme_.ink);
                pen_.circle(Kind::Ring, at(handle.drawnAt, run), 6 * unit_, theme_.ink);
            }
            const bool hasBall = scene.balls.size() == scene.handles.size();
            const double own = hasBall ? radiusOf(static_cast<std::size_t>(&handle - scene.handles.data()), scene) : 0;
            result_.grips.push_back(
                {handle, at(handle.drawnAt, run), std::max(reach, own) + 3, result_.projections.size() - 1, own});
        }
    }

    void drawGhost(std::size_t run)
    {
        const std::optional<Scene>& ghost = frame_.runs[run].ghost;
        if (!view_.ghost || !ghost || !scenery_.has(Layer::Ghost)) {
            return;
        }
        if (scenery_.dimensions > 1) {
            drawLinks(*ghost, run, 0.8 * unit_, theme_.tint(theme_.faintInk, 0.6));
        }
        for (const Scene::Ball& ball :
             std::span(ghost->balls).first(ghost->links.size() > 2 ? 0 : ghost->balls.size())) {
            pen_.circle(Kind::Ring, at(ball.centre, run), radiusOf(ball, *ghost) + 2 * unit_, theme_.faintInk);
        }
    }

    Composition& result_;
    std::optional<StageHand> stage_;
};

} // namespace

void drawBodyTile(Pen& pen, const Frame& frame, const std::vector<std::size_t>& runs, const View& view,
                  Composition& composition, bool namesRuns)
{
    BodyArtist(pen, frame, runs, view, composition).draw(namesRuns);
}

} // namespace korak
