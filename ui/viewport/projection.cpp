#include "ui/viewport/projection.h"

namespace korak {
namespace {

/// The runs' reaches from the smallest up, until one is out of all proportion.
Bounds saneReach(const Frame& frame)
{
    Bounds all = frame.plan->description().stage.home;
    std::vector<Bounds> reaches;
    for (const RunOverview& run : frame.overview->runs) {
        if (!run.reach.empty()) {
            reaches.push_back(run.reach);
            reaches.back().merge(all);
        }
    }
    const auto extent = [](const Bounds& bounds) {
        return std::max({bounds.size().x, bounds.size().y, bounds.size().z});
    };
    std::ranges::sort(reaches, {}, extent);
    for (const Bounds& reach : reaches) {
        const double limit = &reach == reaches.data() ? 1e6 * extent(all) : 4 * extent(reaches.front());
        if (extent(reach) <= limit || all.empty()) {
            all.merge(reach);
        }
    }
    return all;
}

} // namespace

Projection::Projection(const QRectF& area, const CameraView& camera)
    : area_(area), camera_(camera), scale_(area.height() / camera.span)
{}

QPointF Projection::toScreen(Vec3 point) const
{
    const Vec3 offset = point - camera_.centre;
    const auto pixels = [&](double length) { return std::clamp(scale_ * length, -1e15, 1e15); };
    return area_.center() + QPointF(pixels(offset.x), -pixels(offset.y));
}

Vec3 Projection::toWorld(QPointF pixel) const
{
    const QPointF offset = (pixel - area_.center()) / scale_;
    return camera_.centre + Vec3{offset.x(), -offset.y()};
}

CameraView automaticCamera(const Frame& frame, QSizeF tile, std::size_t followedRun)
{
    const Bounds reach = saneReach(frame);
    const Vec3 size = reach.size();
    const double aspect = std::max(tile.width(), 1.0) / std::max(tile.height(), 1.0);
    CameraView camera{.centre = reach.centre(), .span = std::max(1.32 * size.y, 1.25 * size.x / aspect)};
    const bool flat = frame.plan->description().stage.dimensions == 2 && size.y > 0 && camera.span > 4 * size.y;
    if (flat && followedRun < frame.runs.size() && !frame.runs[followedRun].scene.handles.empty()) {
        camera.span = 1.6 * size.y;
        const double inset = std::min(0.4 * camera.span * aspect, size.x / 2);
        const double x = frame.runs[followedRun].scene.handles.front().drawnAt.x;
        camera.centre.x = std::min(std::max(x, reach.low.x + inset), reach.high.x - inset);
    }
    const bool usable = camera.span > 1e-200 && camera.span < 1e200 && std::isfinite(length(camera.centre));
    return usable ? camera : CameraView{.span = 2};
}

} // namespace korak
