#include "core/models/rigid/shape.h"

#include <numbers>
#include <span>

namespace korak::rigid {
namespace {

using Kind = Part::Kind;
using std::numbers::pi;

double volumeOf(const Part& part)
{
    return part.half.prod() * (part.kind == Kind::Box ? 8 : part.kind == Kind::Cylinder ? 2 * pi : 4 * pi / 3);
}

/// The means of x^2, y^2 and z^2 over the part: a^2/3 along a bar, r^2/4 across a disc, r^2/5 in a ball.
Vector3 spreadOf(const Part& part)
{
    Vector3 divisor = Vector3::Constant(part.kind == Kind::Box ? 3 : part.kind == Kind::Cylinder ? 4 : 5);
    if (part.kind == Kind::Cylinder) {
        divisor[part.axis] = 3;
    }
    return part.half.cwiseAbs2().cwiseQuotient(divisor);
}

Vector3 cornerOf(const Vector3& centre, const Vector3& half, int corner)
{
    return centre + half.cwiseProduct(
                        Vector3((corner & 1) != 0 ? 1 : -1, (corner & 2) != 0 ? 1 : -1, (corner & 4) != 0 ? 1 : -1));
}

Vector3 rimPoint(const Part& part, double angle, double end)
{
    Vector3 unit;
    unit[part.axis] = end;
    unit[(part.axis + 1) % 3] = std::cos(angle);
    unit[(part.axis + 2) % 3] = std::sin(angle);
    return part.centre + part.half.cwiseProduct(unit);
}

using Place = std::function<Vec3(const Vector3&)>;

/// Its corners go anticlockwise as seen from outside.
void addQuad(Scene& scene, const std::array<Vec3, 4>& corners, bool accented = false)
{
    scene.facets.push_back({{corners[0], corners[1], corners[2]}, undefined, true, accented});
    scene.facets.push_back({{corners[0], corners[2], corners[3]}, undefined, true, accented});
}

/// Rounds off the last quad, as a part of a surface whose normals point away from what `axis` gives.
void smoothQuad(Scene& scene, const std::function<Vec3(Vec3)>& axis)
{
    for (Scene::Facet& facet : std::span(scene.facets).last(2)) {
        std::ranges::transform(facet.corners, facet.normals.begin(),
                               [&](Vec3 corner) { return corner - axis(corner); });
    }
}

void drawBox(const Part& part, const Place& place, Scene& scene)
{
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    const auto at = [&](int corner) { return place(cornerOf(part.centre, part.half, corner)); };
    for (const auto& face : faces) {
        addQuad(scene, {at(face[0]), at(face[1]), at(face[2]), at(face[3])}, &face == &faces.back());
        scene.facets.end()[-1].face = scene.facets.end()[-2].face = static_cast<int>(&face - faces.data()) / 2;
    }
}

void drawCylinder(const Part& part, const Place& place, Scene& scene)
{
    const Vec3 centre = place(part.centre);
    const Vec3 axis = place(part.centre + Vector3::Unit(part.axis)) - centre;
    constexpr int sides = 32;
    constexpr int rings = 6; // Short facets sort well against those of a neighbouring part.
    for (int side = 0; side < sides; ++side) {
        const auto at = [&](int offset, double end) {
            return place(rimPoint(part, 2 * pi * (side + offset) / sides, end));
        };
        for (int ring = 0; ring < rings; ++ring) {
            const double low = 2.0 * ring / rings - 1;
            const double high = low + 2.0 / rings;
            addQuad(scene, {at(0, low), at(1, low), at(1, high), at(0, high)}, ring == rings - 1 && side < sides / 2);
            smoothQuad(scene, [&](Vec3 corner) { return centre + dot(corner - centre, axis) * axis; });
        }
        const Vector3 along = part.half[part.axis] * Vector3::Unit(part.axis);
        scene.facets.push_back({{place(part.centre + along), at(0, 1), at(1, 1)}, undefined, true, side < sides / 2});
        scene.facets.push_back({{place(part.centre - along), at(1, -1), at(0, -1)}, undefined, true});
    }
}

/// Chequered, or its spin could not be seen.
void drawSphere(const Part& part, const Place& place, Scene& scene)
{
    constexpr int bands = 16;
    const auto at = [&](int band, int slice) {
        const double polar = pi * band / bands;
        const double around = pi * slice / bands;
        return place(part.centre + part.half.x() * Vector3(std::sin(polar) * std::cos(around),
                                                           std::sin(polar) * std::sin(around), std::cos(polar)));
    };
    for (int band = 0; band < bands; ++band) {
        for (int slice = 0; slice < 2 * bands; ++slice) {
            addQuad(scene, {at(band, slice), at(band + 1, slice), at(band + 1, slice + 1), at(band, slice + 1)},
                    (band / 8 + slice / 8) % 2 == 0);
            smoothQuad(scene, [&](Vec3) { return place(part.centre); });
        }
    }
}

} // namespace

Shape::Shape(Form form, std::vector<double> size)
{
    size.resize(3, size.back());
    const Vector3 half = Vector3(size[0], size[1], size[2]) / 2;
    const Vector3 origin = Vector3::Zero();
    if (form == Form::Box) {
        parts_ = {{Kind::Box, origin, half}};
    } else if (form == Form::Cylinder) {
        parts_ = {{Kind::Cylinder, origin, {half.x(), half.y(), half.x()}}};
    } else if (form == Form::Sphere) {
        parts_ = {{Kind::Sphere, origin, Vector3::Constant(half.x())}};
    } else { // A bar along x, and a stem that hangs from its middle.
        parts_ = {{Kind::Cylinder, origin, {half.x(), half.z(), half.z()}, 0},
                  {Kind::Cylinder, {0, -half.z() - half.y(), 0}, {half.z(), half.y(), half.z()}, 1}};
    }
    weigh();
}

/// For a box, Iy + Iz - Ix = 2 m a^2 / 3, where a is half its length.
Shape::Shape(const Vector3& inertia, double mass)
    : parts_{{Kind::Box, Vector3::Zero(), (1.5 / mass * (inertia.sum() - 2 * inertia.array()).max(0)).sqrt()}},
      volume_(volumeOf(parts_[0])), inertiaPerMass_(inertia / mass)
{}

void Shape::weigh()
{
    for (const Part& part : parts_) {
        volume_ += volumeOf(part);
        centreOfMass_ += volumeOf(part) * part.centre;
    }
    centreOfMass_ /= volume_;
    Vector3 spread = Vector3::Zero();
    for (Part& part : parts_) {
        part.centre -= centreOfMass_;
        spread += volumeOf(part) / volume_ * (spreadOf(part) + part.centre.cwiseAbs2()); // The parallel axis theorem.
    }
    inertiaPerMass_ = {spread.y() + spread.z(), spread.x() + spread.z(), spread.x() + spread.y()};
}

std::array<Vector3, 8> Shape::corners() const
{
    Eigen::AlignedBox3d box;
    for (const Part& part : parts_) {
        box.extend(part.centre - part.half).extend(part.centre + part.half);
    }
    std::array<Vector3, 8> result;
    for (int corner = 0; corner < 8; ++corner) {
        result[static_cast<std::size_t>(corner)] = cornerOf(box.center(), box.sizes() / 2, corner);
    }
    return result;
}

std::vector<Vector3> Shape::supports(const Vector3& down) const
{
    std::vector<Vector3> points;
    for (const Part& part : parts_) {
        if (part.kind == Kind::Sphere) {
            points.emplace_back(part.centre + part.half.x() * down);
            continue;
        }
        // A rim's lowest point, and three more for when the cylinder stands on its end.
        const double lowest = std::atan2(down[(part.axis + 2) % 3], down[(part.axis + 1) % 3]);
        for (int i = 0; i < 8; ++i) {
            points.push_back(part.kind == Kind::Box ? cornerOf(part.centre, part.half, i)
                                                    : rimPoint(part, lowest + pi / 2 * (i % 4), i < 4 ? -1 : 1));
        }
    }
    return points;
}

void Shape::draw(const Vector3& position, const Quaternion& orientation, Scene& scene) const
{
    const Place place = [&](const Vector3& point) { return toVec3(position + orientation * point); };
    for (const Part& part : parts_) {
        (part.kind == Kind::Box        ? drawBox
         : part.kind == Kind::Cylinder ? drawCylinder
                                       : drawSphere)(part, place, scene);
    }
    const std::array<Vector3, 8> box = corners();
    for (std::size_t corner = 0; corner < 8; ++corner) {
        for (const std::size_t axis : {1U, 2U, 4U}) {
            if ((corner & axis) == 0) {
                scene.links.push_back({place(box[corner]), place(box[corner | axis]), Scene::Link::Style::Outline});
            }
        }
    }
}

} // namespace korak::rigid
