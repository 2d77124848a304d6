#include "ui/viewport/projection.h"
#include "ui/viewport/swarm.h"
#include <numbers>

namespace korak {
namespace {

double extentOf(const Bounds& bounds)
{
    return std::max({bounds.size().x, bounds.size().y, bounds.size().z});
}

/// How far the largest of the moving figures reaches in every direction, however it turns.
double bulkOf(const Scene& scene)
{
    double largest = 0;
    for (const Scene::Figure& figure : scene.figures) {
        double least = figure.outline.empty() ? figure.radius : infinity;
        for (std::size_t i = 0; i < figure.outline.size(); ++i) {
            const Vec3 middle = (figure.outline[i] + figure.outline[(i + 1) % figure.outline.size()]) / 2;
            least = std::min(least, length(middle - figure.centre));
        }
        largest = figure.body > 0 && std::isfinite(least) ? std::max(largest, least) : largest;
    }
    return largest;
}

/// The runs' reaches from the smallest up, until one is out of all proportion.
Bounds saneReach(const Frame& frame)
{
    const Scenery& scenery = frame.plan->description().scenery;
    const Bounds home = scenery.home.empty() ? Bounds{{}, {}} : scenery.home;
    std::vector<Bounds> reaches;
    const double bulk = static_cast<float>(bulkOf(frame.runs.front().scene)); // Rounding must not shake the camera.
    for (const RunOverview& run : frame.overview->runs) {
        reaches.push_back(home);
        if (!run.reach.empty()) {
            reaches.back() += {run.reach.low - Vec3{bulk, 0}, run.reach.high + Vec3{bulk, bulk}};
        }
    }
    // A family of paths is what is being looked at, wherever the runs go on to.
    for (const RunFrame& run : frame.runs) {
        if (run.family && !run.family->empty()) {
            reaches = {home};
            for (const std::vector<Vec3>& path : *run.family) {
                std::ranges::for_each(path, [&](Vec3 point) { reaches.back().include(point); });
            }
        }
    }
    // Time, where it is an axis, must not hide how far the other one goes.
    const auto extent = [&](const Bounds& bounds) { return scenery.stretches ? bounds.size().y : extentOf(bounds); };
    std::ranges::sort(reaches, {}, extent);
    const double scale = extentOf(home) > 0 ? extentOf(home) : std::max(length(home.centre()), 1.0);
    Bounds all = reaches.front();
    if (extent(all) > 1e6 * scale) {
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            all.low.*axis = std::max(all.low.*axis, home.low.*axis - 10 * scale);
            all.high.*axis = std::min(all.high.*axis, home.high.*axis + 10 * scale);
        }
        return all;
    }
    for (const Bounds& reach : reaches) {
        if (extent(reach) <= 4 * extent(all)) {
            all += reach;
        }
    }
    return all;
}

/// A solid reaches further than the path of its centre.
Bounds withBodies(Bounds reach, const Frame& frame)
{
    const Scene& scene = frame.runs.front().scene;
    double radius = 0;
    for (std::size_t i = 0; i < scene.facets.size() && scene.handles.size() == 1; ++i) {
        radius = std::max(radius, length(scene.facets[i].corners[0] - scene.handles[0].drawnAt));
    }
    const Vec3 aside{0.7 * radius, 0, 0.7 * radius};
    return radius > 0 && radius < extentOf(reach) ? Bounds{reach.low - aside, reach.high + aside} : reach;
}

/// The least span that shows an upright cylinder around a box, so that turning the camera does not change it.
double spanInSpace(Vec3 size, const Scenery& scenery, double pitch, double aspect)
{
    const double height = scenery.zIsUp ? size.z : size.y;
    const double depth = scenery.zIsUp ? size.y : size.z;
    // Orbits are round, and have nothing in the corners.
    const double radius = (scenery.zIsUp ? std::max(size.x, depth) : std::hypot(size.x, depth)) / 2;
    double span = 0;
    for (int i = 0; i < 32; ++i) {
        const double angle = i * std::numbers::pi / 8;
        const double rise = i < 16 ? height / 2 : -height / 2;
        const double up = rise * std::cos(pitch) - radius * std::sin(angle) * std::sin(pitch);
        const double towards = rise * std::sin(pitch) + radius * std::sin(angle) * std::cos(pitch);
        span = std::max(span, 2 * std::max(std::abs(up), std::abs(radius * std::cos(angle)) / aspect) +
                                  towards / Projection::outsideDistance);
    }
    return span;
}

} // namespace

Projection::Projection(const QRectF& area, const CameraView& camera, const Scenery& scenery, bool isInside)
    : area_(area), camera_(camera), scale_(area.height() / camera.span), isSpatial_(scenery.dimensions == 3),
      isInside_(isInside)
{
    if (scenery.dimensions == 3) {
        right_ = {std::cos(camera.yaw), std::sin(camera.yaw), 0};
        up_ = {-std::sin(camera.yaw) * std::sin(camera.pitch), std::cos(camera.yaw) * std::sin(camera.pitch),
               std::cos(camera.pitch)};
        if (!scenery.zIsUp) {
            right_ = {right_.x, right_.z, -right_.y};
            up_ = {up_.x, up_.z, -up_.y};
        }
    }
}

double Projection::pixelsPerUnitAt(Vec3 point) const
{
    return isSpatial_ ? focus() / camera_.span / std::max(aheadOfEye(point), nearest() / 2) : scale_;
}

bool Projection::cutToView(Vec3& from, Vec3& to) const
{
    const double a = aheadOfEye(from) - 1.01 * nearest();
    const double b = aheadOfEye(to) - 1.01 * nearest();
    if (isSpatial_ && (a < 0) != (b < 0)) {
        (a < 0 ? from : to) = from + a / (a - b) * (to - from);
    }
    return !isSpatial_ || a >= 0 || b >= 0;
}

Vec3 Projection::shiftAt(Vec3 point, QPointF shift) const
{
    return (shift.x() * camera_.stretch * right_ - shift.y() * up_) / pixelsPerUnitAt(point);
}

QPointF Projection::toScreen(Vec3 point) const
{
    const Vec3 offset = point - camera_.centre;
    const double scale = pixelsPerUnitAt(point);
    const auto pixels = [&](double length) { return std::clamp(scale * length, -1e15, 1e15); };
    return area_.center() + QPointF(pixels(dot(offset, right_) / camera_.stretch), -pixels(dot(offset, up_)));
}

Vec3 Projection::toWorld(QPointF pixel) const
{
    const QPointF offset = pixel - area_.center();
    return camera_.centre + offset.x() / scale_ * camera_.stretch * right_ - offset.y() / scale_ * up_;
}

bool isUsable(const CameraView& camera)
{
    return camera.span > 1e-9 * length(camera.centre) + 1e-100 && camera.span < 1e100;
}

CameraView automaticCamera(const Frame& frame, const View& view, QSizeF tile)
{
    const Scenery& scenery = frame.plan->description().scenery;
    const Bounds reach = scenery.colourings.empty() ? withBodies(saneReach(frame), frame) : scenery.home;
    const Vec3 size = reach.size();
    const double aspect = std::max(tile.width(), 1.0) / std::max(tile.height(), 1.0);
    CameraView camera{.centre = reach.centre(),
                      .span = std::max(1.32 * size.y, 1.25 * size.x / aspect),
                      .yaw = view.camera.yaw,
                      .pitch = view.camera.pitch};
    const Scene& scene = frame.runs[std::min(view.selectedRun, frame.runs.size() - 1)].scene;
    const bool hasFloor = scene.walls.size() == 1 && scene.walls[0].normal.y > 0 && !scene.balls.empty();
    // A long, low flight is followed closely, unless the runs part so far that one would be lost.
    const bool stayTogether = std::ranges::all_of(frame.overview->runs, [&](const RunOverview& run) {
        const Bounds& first = frame.overview->runs.front().reach;
        return !(std::abs(run.reach.size().x - first.size().x) > 0.7 * size.y * aspect);
    });
    const bool flat = hasFloor && size.y > 0 && camera.span > 4 * size.y && stayTogether;
    if (scenery.dimensions == 3) {
        camera.span = (scenery.zIsUp ? 1.08 : 1.02) * spanInSpace(size, scenery, camera.pitch, aspect);
    } else if (!scenery.colourings.empty()) {
        // Nothing leaves a container, so it needs hardly any room around it.
        camera.span = 1.05 * std::max(size.y, size.x / aspect);
    } else if (scenery.stretches) {
        camera.span = size.y > 0 ? 1.32 * size.y : 2;
        camera.stretch = size.x > 0 ? 1.25 * size.x / aspect / camera.span : 1;
    } else if (flat) {
        camera.span = 1.6 * size.y;
        const double inset = std::min(0.4 * camera.span * aspect, size.x / 2);
        const double x = scene.balls.front().centre.x;
        camera.centre.x = std::min(std::max(x, reach.low.x + inset), reach.high.x - inset);
    }
    if (hasFloor) {
        camera.centre.y = reach.low.y + 0.38 * camera.span; // Spare room goes to the sky.
    }
    const bool usable = camera.span > 1e-200 && camera.span < 1e200 && std::isfinite(length(camera.centre)) &&
                        std::isnormal(camera.stretch);
    return usable ? camera : CameraView{.span = 2};
}

std::optional<Vec3> followedBody(const Scene& scene, const View& view, const Description& description)
{
    const int body = view.body > 0 ? view.body : description.parts.usual;
    const auto handle = std::ranges::lower_bound(scene.handles, body, {}, &Scene::Handle::body);
    const Vec3 at = !scene.swarm.balls.empty()      ? scene.swarm.balls[placeInSwarm(scene.swarm, body)].centre
                    : handle != scene.handles.end() ? handle->drawnAt
                    : !scene.balls.empty()          ? scene.balls.back().centre
                                                    : Vec3{undefined};
    return view.follow && std::isfinite(length(at)) ? std::optional(at) : std::nullopt;
}

} // namespace korak
