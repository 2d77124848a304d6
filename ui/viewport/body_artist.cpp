#include "ui/language/language.h"
#include "ui/viewport/artists.h"
#include "ui/viewport/backdrop.h"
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

class BodyArtist {
public:
    BodyArtist(Pen& pen, const Frame& frame, const std::vector<std::size_t>& runs, const View& view,
               Composition& result)
        : pen_(pen), frame_(frame), runs_(runs), view_(view), result_(result)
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
        forShownRuns({&BodyArtist::drawFamily, &BodyArtist::drawPaths, &BodyArtist::drawTrails});
        pen_.keepClear([this] {
            forShownRuns({&BodyArtist::drawFacets, &BodyArtist::drawBodies, &BodyArtist::drawGhost});
        });
        forShownRuns({&BodyArtist::pointAtLostBodies, &BodyArtist::drawArrows, &BodyArtist::drawForces,
                      &BodyArtist::drawCaptions});
        if (namesRuns) {
            forShownRuns({&BodyArtist::drawName});
        }
        pen_.text(pen_.area().bottomLeft() + QPointF(6, -20 * unit_), Qt::AlignLeft | Qt::AlignBottom,
                  shown(first.note), theme_.faintInk, infinity);
        if (!scenery_.isDiagram) {
            drawGrid(pen_, projection_, scenery_, GridPart::Labels);
        }
    }

private:
    void forShownRuns(std::initializer_list<void (BodyArtist::*)(std::size_t)> layers)
    {
        for (const auto layer : layers) {
            for (const std::size_t run : runs_) {
                if (view_.staging.showsRun(run)) {
                    (this->*layer)(run);
                }
            }
        }
    }

    /// Motion along a line gives each run a lane.
    QPointF at(Vec3 point, std::size_t run) const
    {
        QPointF pixel = projection_.toScreen(point);
        if (scenery_.dimensions == 1) {
            const auto lane = static_cast<double>(std::ranges::find(runs_, run) - runs_.begin());
            pixel.setY(pen_.area().top() + (lane + 0.62) * laneHeight());
        }
        return pixel;
    }

    double laneHeight() const { return (pen_.area().height() - 18 * unit_) / static_cast<double>(runs_.size()); }

    double radiusOf(const Scene::Ball& ball, const Scene& scene) const
    {
        if (scenery_.dimensions == 1) {
            return std::min(0.22 * laneHeight(), 17 * unit_);
        }
        const double least = scene.balls.size() > 100 ? 1.6 : scene.balls.size() > 10 ? 3.5 : 6.5;
        return std::max(ball.radius * projection_.pixelsPerUnitAt(ball.centre), least * unit_);
    }

    /// A sun is larger than its planets, though not to scale.
    double radiusOf(std::size_t ball, const Scene& scene) const
    {
        return std::max(radiusOf(scene.balls[ball], scene),
                        surfaceOf(ball, scene) == Scene::Surface::Star ? 10 * unit_ : 0);
    }

    static Scene::Surface surfaceOf(std::size_t ball, const Scene& scene)
    {
        const auto caption = std::ranges::find(scene.captions, ball, &Scene::Caption::ball);
        return caption == scene.captions.end() ? Scene::Surface::Unknown : caption->surface;
    }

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

    QColor colourOf(std::size_t run) const
    {
        return theme_.tint(theme_.runColour(paletteIndex(run)), frame_.runs[run].stopped ? 0.45 : 1);
    }

    std::size_t paletteIndex(std::size_t run) const { return frame_.plan->runs[run].colour; }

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

    void drawForces(std::size_t run)
    {
        if (!scenery_.has(Layer::Forces) || (runs_.size() > 1 && run != view_.selectedRun)) {
            return;
        }
        if (view_.contacts || view_.inspector) {
            pen_.keepClear([&] { drawTouches(pen_, projection_, frame_.runs[run].scene); });
        }
        if (view_.forces) {
            drawFreeBody(pen_, projection_, frame_.runs[run].scene, view_.body);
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

    void drawCaptions(std::size_t run)
    {
        const Scene& scene = frame_.runs[run].scene;
        drawBars(pen_, projection_, scene.bars, colourOf(run));
        if (runs_.size() == 1 || run == view_.selectedRun) {
            drawNamesOfFigures(pen_, projection_, scene, view_.forces ? view_.body : 0);
        }
        for (std::size_t i = 0; i < scene.captions.size() && (runs_.size() == 1 || run == view_.selectedRun); ++i) {
            const Scene::Caption& caption = scene.captions[i];
            const QPointF centre = at(scene.balls[caption.ball].centre, run);
            const QPointF corner = (radiusOf(caption.ball, scene) + 3 * unit_) * QPointF(1, 1);
            pen_.caption({centre - corner, centre + corner}, shown(caption.text), theme_.ink);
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

    /// An arrow at the edge shows where a body is that the camera does not see.
    void pointAtLostBodies(std::size_t run)
    {
        const std::vector<Scene::Handle>& handles = frame_.runs[run].scene.handles;
        for (const Scene::Handle& handle : handles) {
            if ((handles.size() <= 8 || handle.body == view_.body) && !stage_) {
                pen_.pointAt(at(handle.drawnAt, run), projection_.area(), colourOf(run));
            }
        }
    }

    void drawArrows(std::size_t run)
    {
        for (const Scene::Pointer& pointer : frame_.runs[run].scene.pointers) {
            using Meaning = Scene::Pointer::Meaning;
            const QColor colour = pointer.meaning == Meaning::Axis   ? theme_.ink
                                  : pointer.meaning == Meaning::Spin ? theme_.warning
                                                                     : theme_.runColour(2);
            const QLineF line(at(pointer.from, run), at(pointer.to, run));
            const double width = (pointer.meaning == Meaning::Axis ? 1.2 : 2.6) * unit_;
            pen_.keepClear([&] { pen_.arrow(line.p1(), line.p2(), width, colour); });
            if (line.length() > 6 * unit_) {
                pen_.text(line.pointAt(1 + 9 * unit_ / line.length()), {}, QString::fromStdString(pointer.label),
                          colour, 30 * unit_);
            }
        }
        if (!view_.arrows) {
            return;
        }
        for (const Scene::Arrow& arrow : frame_.runs[run].scene.arrows) {
            const bool isForce = arrow.meaning == Scene::Arrow::Meaning::Force;
            const QPointF aside(0, scenery_.dimensions == 1 && isForce ? 9 * unit_ : 0);
            const QPointF from = at(arrow.origin, run) + aside;
            const QPointF to =
                at(arrow.origin + (isForce ? scenery_.forceScale : scenery_.velocityScale) * arrow.vector, run) + aside;
            const QColor colour = isForce ? theme_.warning : theme_.ink;
            pen_.keepClear([&] { pen_.arrow(from, to, 2 * unit_, colour); });
            if (const double length = QLineF(from, to).length();
                length > 14 * unit_ && frame_.runs[run].scene.arrows.size() <= 8) {
                pen_.text(to + 9 * unit_ * (to - from) / length, {}, isForce ? "F" : "v", colour, 14 * unit_);
            }
        }
    }

    void drawName(std::size_t run)
    {
        const Scene& scene = frame_.runs[run].scene;
        const QString name = shown(frame_.plan->runs[run].label);
        const std::size_t marker = paletteIndex(run);
        if (scenery_.dimensions == 1) {
            pen_.name({pen_.area().left() + 8, at({}, run).y() - std::min(0.42 * laneHeight(), 32 * unit_)}, name,
                      marker);
        } else if (!scene.balls.empty()) {
            const QPointF body = at(scene.balls[0].centre, run);
            const double radius = radiusOf(scene.balls[0], scene);
            pen_.name(body + QPointF(radius + 8 * unit_, 0), name, marker, 2 * (radius + 8 * unit_));
        }
    }

    Pen& pen_;
    const Frame& frame_;
    const std::vector<std::size_t>& runs_;
    const View& view_;
    Composition& result_;
    const Projection& projection_ = result_.projections.back();
    const Scenery& scenery_ = frame_.plan->description().scenery;
    const Theme& theme_ = pen_.theme();
    double unit_ = pen_.unit();
    std::optional<StageHand> stage_;
};

} // namespace

void drawBodyTile(Pen& pen, const Frame& frame, const std::vector<std::size_t>& runs, const View& view,
                  Composition& composition, bool namesRuns)
{
    BodyArtist(pen, frame, runs, view, composition).draw(namesRuns);
}

} // namespace korak
