#include "core/base/problem.h"
#include "core/models/models.h"
#include "core/models/rigid/body.h"

namespace korak {
namespace {

using namespace rigid;
using Kind = Parameter::Kind;

Vector3 vectorOf(const Value& list)
{
    return toVector3(korak::toVec3(list));
}

/// One number is about z, as in a plane.
Vector3 turnOf(const Value& list, const char* key)
{
    if (list.items().size() == 2) {
        throw Problem(words("Rigid", "Found two numbers. Give one for a turn about z, or three."), {.key = key});
    }
    return list.items().size() == 1 ? Vector3(0, 0, list.items()[0].number()) : vectorOf(list);
}

Quaternion orientationOf(const Value& list)
{
    const std::vector<double> q = list.numbers();
    if (q.size() < 4) {
        return rotationBy(turnOf(list, "orientation"));
    }
    if (std::ranges::count(q, 0.0) == 4) {
        throw Problem(words("Rigid", "A quaternion of four zeros is no orientation. No turn at all is [1, 0, 0, 0]."),
                      {.key = "orientation"});
    }
    return {q[0], q[1], q[2], q[3]};
}

Vector3 checkedInertia(const Value& list)
{
    Vector3 inertia = vectorOf(list);
    if (2 * inertia.maxCoeff() > inertia.sum() * (1 + 1e-12)) {
        throw Problem(words("Rigid", "No body has the moments %1: each must be at most the sum of the other two.")
                          .with(list.spelling()),
                      {.key = "inertia"});
    }
    return inertia;
}

Constants constantsOf(const Value& values)
{
    const bool typed = values["inertia"].given();
    const Shape shape = typed ? Shape(checkedInertia(values["inertia"]), values["mass"].number())
                              : Shape(values["shape"].text(), values["size"].numbers());
    const double mass =
        !typed && values["density"].given() ? values["density"].number() * shape.volume() : values["mass"].number();
    Constants c{.shape = shape,
                .mass = mass,
                .inertia = typed ? vectorOf(values["inertia"]) : Vector3(mass * shape.inertiaPerMass()),
                .gravity = values["gravity"].number(),
                .hasFloor = values["floor"].isOn(),
                .restitution = values["restitution"].number(),
                .friction = values["friction"].number()};
    for (const Value& row : values["forces"].items()) {
        c.forces.push_back({vectorOf(row["force"]), vectorOf(row["point"])});
    }
    return c;
}

std::shared_ptr<const Model> build(const Value& values, std::uint64_t /*seed*/)
{
    Constants c = constantsOf(values);
    std::vector<double> start(StateSize);
    Pose pose(start);
    pose.position = vectorOf(values["position"]);
    pose.orientation.coeffs() = orientationOf(values["orientation"]).coeffs().stableNormalized();
    pose.velocity = vectorOf(values["velocity"]);
    pose.omega = turnOf(values["omega"], "omega");
    if (const double lowest = Floor(c).lowestPoint(pose); c.hasFloor && !values["position"].given()) {
        pose.position.y() -= lowest;
    } else if (c.hasFloor && lowest < -1e-6 * c.shape.radius()) {
        throw Problem(words("Rigid", "The body starts %1 deep in the floor. Its centre must be at y = %2 or higher.")
                          .with(-lowest, pose.position.y() - lowest),
                      {.key = "position"});
    }
    pose.store(start);

    if (const Vector3 axis = pose.omega.isZero(0) ? c.torque(pose.orientation) : pose.omega; !axis.isZero(0)) {
        c.turningAxis = (axis.maxCoeff() >= -axis.minCoeff() ? 1 : -1) * axis.stableNormalized();
    }
    return std::make_shared<Body>(std::move(c), std::move(start));
}

bool hasShape(const Value& values)
{
    return !values["inertia"].given();
}

bool hasFloor(const Value& values)
{
    return values["floor"].isOn();
}

Parameters shapeParameters()
{
    Parameter mass = models::massParameter();
    mass.matters = [](const Value& values) { return !values["density"].given() || !hasShape(values); };
    return {
        {.key = "shape",
         .label = words("Rigid", "Shape"),
         .help = words("Rigid", "A uniform solid. The T-handle is a bar along x with a stem along y."),
         .kind = Kind::Choice,
         .fallback = "box",
         .choices = {{"box", words("Rigid", "Box")},
                     {"cylinder", words("Rigid", "Cylinder")},
                     {"sphere", words("Network", "Sphere")},
                     {"t-handle", words("Rigid", "T-handle")}},
         .matters = hasShape},
        {.key = "size",
         .label = words("Rigid", "Size"),
         .help = words(
             "Rigid",
             "A box's edges; a cylinder's diameter and height; a sphere's diameter; a T-handle's bar, stem and thickness."),
         .unit = units::metre(),
         .kind = Kind::Numbers,
         .fallback = Value::list({1, 0.6, 0.2}),
         .range = {1e-20, 1e20},
         .length = {1, 3},
         .matters = hasShape},
        mass,
        {.key = "density",
         .label = words("Rigid", "Density"),
         .help = words("Rigid", "If it is given, the mass follows from the shape's volume."),
         .unit = units::kilogramPerCubicMetre(),
         .range = {1e-20, 1e20},
         .advanced = true,
         .matters = hasShape},
        {.key = "inertia",
         .label = words("Rigid", "Moments of inertia"),
         .help = words("Rigid",
                       "Three principal moments, in place of a shape. The body is drawn as the box that has them."),
         .unit = units::kilogramSquareMetre(),
         .kind = Kind::Numbers,
         .range = positive,
         .length = {3, 3},
         .advanced = true}};
}

Parameters motionParameters()
{
    const Value zero = Value::list({0, 0, 0});
    return {
        {.key = "omega",
         .label = words("Pendulum", "Angular velocity"),
         .help = words("Rigid", "At the start, about the body's own x, y and z. One number is about z."),
         .unit = units::radianPerSecond(),
         .kind = Kind::Numbers,
         .fallback = zero,
         .length = {1, 3}},
        {.key = "orientation",
         .label = words("Rigid", "Orientation"),
         .help =
             words("Rigid",
                   "A quaternion w, x, y, z; or three numbers for an axis as long as the angle; or one angle about z."),
         .kind = Kind::Numbers,
         .fallback = Value::list({1, 0, 0, 0}),
         .length = {1, 4},
         .advanced = true},
        {.key = "position",
         .label = words("Model", "Initial position"),
         .help =
             words("Rigid",
                   "Of the centre of mass; y is up. If it is left out, the body starts at the origin or on the floor."),
         .unit = units::metre(),
         .kind = Kind::Numbers,
         .length = {2, 3},
         .advanced = true},
        {.key = "velocity",
         .label = words("Model", "Initial velocity"),
         .help = words("Model", "How fast the body moves at the start."),
         .unit = units::metrePerSecond(),
         .kind = Kind::Numbers,
         .fallback = zero,
         .length = {2, 3},
         .advanced = true},
        {.key = "forces",
         .label = words("Rigid", "Forces"),
         .help =
             words("Rigid",
                   "Each is constant in the world, and acts at a point of the body, counted from its centre of mass."),
         .kind = Kind::Table,
         .fallback = Value::list(),
         .length = {0, 100},
         .columns = {{.key = "force",
                      .label = words("Force", "Force"),
                      .unit = units::newton(),
                      .kind = Kind::Numbers,
                      .fallback = zero,
                      .length = {2, 3}},
                     {.key = "point",
                      .label = words("Rigid", "Point"),
                      .unit = units::metre(),
                      .kind = Kind::Numbers,
                      .fallback = zero,
                      .length = {2, 3}}},
         .live = true,
         .advanced = true}};
}

Parameters floorParameters()
{
    Parameter gravity = models::gravityParameter();
    gravity.fallback = 0;
    Parameter restitution = models::restitutionParameter();
    restitution.matters = hasFloor;
    return {
        gravity,
        {.key = "floor",
         .label = words("Rigid", "Floor"),
         .help = words("Rigid", "A hard plane at y = 0."),
         .kind = Kind::Flag,
         .fallback = Value::flag(false)},
        restitution,
        {.key = "friction",
         .label = words("Rigid", "Friction"),
         .help = words("Rigid",
                       "Coulomb's coefficient: the floor holds sideways with at most this share of its upward force."),
         .fallback = 0.5,
         .range = {0, 1e3},
         .slider = {0, 1.5},
         .live = true,
         .matters = hasFloor}};
}

} // namespace

ModelInfo models::rigid()
{
    return {.id = "rigid",
            .name = words("Rigid", "Rigid body"),
            .help = words("Rigid", "A body that has an orientation as well as a position."),
            .step = 0.005,
            .parameters = joined({shapeParameters(), motionParameters(), floorParameters()}),
            .equations = {formula("m·v' = ΣF"), formula("I·ω' = Σr×F - ω×(I·ω)"), formula("q' = \\frac{q·(0; ω)}{2}")},
            .build = build};
}

} // namespace korak
