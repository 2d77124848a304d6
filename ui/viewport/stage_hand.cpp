#include "ui/viewport/stage_hand.h"

#include <numbers>

namespace korak {
namespace {

QVector3D inFloats(Vec3 v)
{
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

/// What has flown further off than this is not drawn, and neither is what has no place at all.
bool isNear(QVector3D place)
{
    return place.lengthSquared() < 1e8F;
}

} // namespace

StageHand::StageHand(Pen& pen, const Projection& projection) : pen_(pen), projection_(projection), stage_(pen.stage())
{
    const auto eye = static_cast<float>(projection.eyeDistance());
    stage_.lens = {.middle = projection.area().center(),
                   .focus = static_cast<float>(projection.focus()),
                   .near = static_cast<float>(projection.nearest())};
    stage_.lens.view.setRow(0, {inFloats(projection.right()), 0});
    stage_.lens.view.setRow(1, {inFloats(projection.up()), 0});
    stage_.lens.view.setRow(2, {inFloats(projection.towardsViewer()), -eye});
}

QVector3D StageHand::place(Vec3 point) const
{
    return inFloats((point - projection_.camera().centre) / projection_.camera().span);
}

void StageHand::castShadowsOn(double ground)
{
    stage_.ground = place({0, ground, 0}).y();
    stage_.shadow = pen_.theme().dark ? qRgba(0, 0, 0, 110) : qRgba(20, 30, 50, 46);
}

void StageHand::sphere(Vec3 centre, double radius, QRgb colour)
{
    constexpr int sectors = 32;
    constexpr std::size_t mostWithShadows = 50;
    const QVector3D at = place(centre);
    if (!isNear(at) || !projection_.sees({centre, radius})) {
        return;
    }
    stage_.spheres.push_back({at, static_cast<float>(radius / projection_.camera().span), colour});
    for (int i = 0; i < sectors && stage_.ground && stage_.spheres.size() <= mostWithShadows; ++i) {
        stage_.casters.push_back({at});
        for (const double angle : {2 * std::numbers::pi * i / sectors, 2 * std::numbers::pi * (i + 1) / sectors}) {
            stage_.casters.push_back({place(centre + radius * Vec3{std::cos(angle), 0, std::sin(angle)})});
        }
    }
}

void StageHand::line(Vec3 from, Vec3 to, double width, const QColor& colour, bool isThing)
{
    if (projection_.cutToView(from, to) && isNear(place(from)) && isNear(place(to))) {
        stage_.tubes.push_back(
            {place(from), place(to), static_cast<float>(width / 2), isThing ? 1.0F : 0.0F, colour.rgb()});
    }
}

bool StageHand::facet(const Scene::Facet& facet, const std::array<QRgb, 3>& colours)
{
    const std::array at{place(facet.corners[0]), place(facet.corners[1]), place(facet.corners[2])};
    const QVector3D normal = QVector3D::crossProduct(at[1] - at[0], at[2] - at[0]);
    // The shards of a cloth that has blown up would cover the whole tile thousands of times over.
    if (!std::ranges::all_of(at, isNear) || covered_ > 60) {
        return false;
    }
    covered_ += std::min(normal.length() / 2, 2.0F);
    for (std::size_t i = 0; i < 3; ++i) {
        const QVector3D own = facet.normals[i] == Vec3() ? normal / normal.length()
                                                         : inFloats(facet.normals[i] / length(facet.normals[i]));
        (facet.isClosed ? stage_.solids : stage_.sheets).push_back({at[i], own, colours[i]});
    }
    return true;
}

} // namespace korak
