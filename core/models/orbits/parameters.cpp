#include "core/base/problem.h"
#include "core/base/random.h"
#include "core/base/units.h"
#include "core/models/models.h"
#include "core/models/orbits/orbits.h"

#include <map>
#include <tuple>

namespace korak {
namespace {

using orbits::Body;

constexpr double mostBodies = 20'000;

Vec3 pointInUnitBall(Random& random)
{
    Vec3 point{1, 1, 1};
    for (int attempt = 0; attempt < 1000 && dot(point, point) > 1; ++attempt) {
        point = {random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
    }
    return point;
}

/// A uniform ball of mass 1 and radius 1, at rest as a whole. Its potential energy is -3G/5, and velocities that
/// fill a ball of radius sqrt(G) give half of that as kinetic energy, which is what the virial theorem asks for.
std::vector<Body> cluster(std::size_t count, double gravityConstant, std::uint64_t seed)
{
    Random random(seed);
    std::vector<Body> bodies(count);
    Body mean;
    for (Body& body : bodies) {
        body = {1 / static_cast<double>(count), pointInUnitBall(random),
                std::sqrt(gravityConstant) * pointInUnitBall(random)};
        mean.position = mean.position + body.mass * body.position;
        mean.velocity = mean.velocity + body.mass * body.velocity;
    }
    for (Body& body : bodies) {
        body.position = body.position - mean.position;
        body.velocity = body.velocity - mean.velocity;
    }
    return bodies;
}

void refuseCoincidence(const std::vector<Body>& bodies, const Value& table)
{
    std::map<std::tuple<double, double, double>, std::size_t> places;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Vec3 r = bodies[i].position;
        if (const auto [other, isNew] = places.try_emplace({r.x, r.y, r.z}, i); !isNew) {
            throw Problem(
                words(
                    "Orbits",
                    "Bodies %1 and %2 are at one point, where their force has no value. Move one, or set a softening.")
                    .with(other->second + 1, i + 1),
                {.line = table.items()[i].line, .key = "bodies"});
        }
    }
}

std::shared_ptr<const Model> build(const Value& values, std::uint64_t seed)
{
    const double g = values["gravity_constant"].number();
    const double softening = values["softening"].number();
    if (const auto count = static_cast<std::size_t>(values["count"].integer()); count > 0) {
        return std::make_shared<orbits::Orbits>(cluster(count, g, seed), 3, g, softening);
    }
    std::vector<Body> bodies;
    std::size_t dimensions = 2;
    for (const Value& row : values["bodies"].items()) {
        bodies.push_back({row["mass"].number(), toVec3(row["position"]), toVec3(row["velocity"]),
                          row["radius"].number(), row["name"].text()});
        dimensions = std::max({dimensions, row["position"].items().size(), row["velocity"].items().size()});
    }
    if (softening == 0) {
        refuseCoincidence(bodies, values["bodies"]);
    }
    return std::make_shared<orbits::Orbits>(std::move(bodies), dimensions, g, softening);
}

Parameters bodyColumns()
{
    using Kind = Parameter::Kind;
    const Value origin = Value::list({0, 0});
    return {{.key = "mass",
             .label = words("Model", "Mass"),
             .unit = units::kilogram(),
             .fallback = 1,
             .range = notNegative},
            {.key = "position",
             .label = words("Channel", "Position"),
             .unit = units::metre(),
             .kind = Kind::Numbers,
             .fallback = origin,
             .length = {2, 3}},
            {.key = "velocity",
             .label = words("Channel", "Velocity"),
             .unit = units::metrePerSecond(),
             .kind = Kind::Numbers,
             .fallback = origin,
             .length = {2, 3}},
            {.key = "radius", .label = words("Model", "Radius"), .unit = units::metre(), .range = notNegative},
            {.key = "name", .label = words("Runs", "Name"), .kind = Kind::Text}};
}

Value earthAndMoon()
{
    const auto body = [](double mass, double x, double vy) {
        return Value::record({{"mass", mass}, {"position", Value::list({x, 0})}, {"velocity", Value::list({0, vy})}});
    };
    return Value::list({body(5.972e24, 0, -13.22), body(7.34e22, 3.6e8, 1076)});
}

} // namespace

ModelInfo models::orbits()
{
    return {
        .id = "orbits",
        .name = words("Orbits", "Orbits"),
        .help = words("Orbits", "Any number of bodies under their own gravity, in two or three dimensions."),
        .duration = 2592000,
        .step = 3600,
        .parameters =
            {{.key = "bodies",
              .label = words("Orbits", "Bodies"),
              .help = words(
                  "Orbits",
                  "Each body's mass, and its position and velocity as two or three numbers. At the start they can be dragged too."),
              .kind = Parameter::Kind::Table,
              .fallback = earthAndMoon(),
              .length = {1, mostBodies},
              .columns = bodyColumns(),
              .matters = [](const Value& values) { return values["count"].number() == 0; }},
             {.key = "gravity_constant",
              .label = words("Orbits", "Constant of gravity"),
              .help = words("Orbits", "G. The default is in SI units; with 1 a scenario has units of its own."),
              .fallback = 6.6743e-11,
              .range = notNegative,
              .live = true},
             {.key = "softening",
              .label = words("Orbits", "Softening"),
              .help = words("Orbits",
                            "A length whose square is added to each squared distance, which tames close encounters."),
              .fallback = 0,
              .range = notNegative,
              .live = true,
              .advanced = true},
             {.key = "count",
              .label = words("Orbits", "Bodies in a cluster"),
              .help = words("Orbits", "Above 0, a random cluster of mass 1 and radius 1 takes the place of the table."),
              .kind = Parameter::Kind::Integer,
              .fallback = 0,
              .range = {0, mostBodies},
              .advanced = true}},
        .equations = {formula("r_i'' = G·Σ_j \\frac{m_j·(r_j - r_i)}{(|r_j - r_i|^2 + ε^2)^{3/2}}")},
        .build = build};
}

} // namespace korak
