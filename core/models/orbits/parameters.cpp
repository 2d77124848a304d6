#include "core/base/problem.h"
#include "core/base/random.h"
#include "core/base/units.h"
#include "core/models/common_parameters.h"
#include "core/models/orbits/orbits.h"
#include "core/models/orbits/sky.h"

#include <map>
#include <tuple>

namespace korak {
namespace {

using orbits::Body;

constexpr double mostBodies = 20'000;

Value earthAndMoon()
{
    const auto body = [](double mass, double x, double vy) {
        return Value::record({{"mass", mass}, {"position", Value::list({x, 0})}, {"velocity", Value::list({0, vy})}});
    };
    return Value::list({body(5.972e24, 0, -13.22), body(7.34e22, 3.6e8, 1076)});
}

struct Row {
    double mass;
    Value position;
    Value velocity;
    double radius;
    std::string name;
    int line;

    void declare(Binder& bind)
    {
        const Value origin = Value::list({0, 0});
        bind(mass, "mass", words("Model", "Mass"), {}, units::kilogram(), 1, {.range = notNegative});
        bind(position, "position", words("Channel", "Position"), {}, units::metre(), origin,
             {.kind = Parameter::Kind::Numbers, .length = {2, 3}});
        bind(velocity, "velocity", words("Channel", "Velocity"), {}, units::metrePerSecond(), origin,
             {.kind = Parameter::Kind::Numbers, .length = {2, 3}});
        bind(radius, "radius", words("Model", "Radius"), {}, {.unit = units::metre(), .range = notNegative});
        bind(name, "name", words("Runs", "Name"), {},
             {.reading = [](const std::string& typed) { return orbits::captionFor(typed, 0).text; }});
    }
};

struct Constants {
    std::vector<Row> bodies;
    double gravityConstant;
    double softening;
    std::size_t count;

    bool isListed() const { return count == 0; }

    void declare(Binder& bind)
    {
        bind(
            bodies, "bodies", words("Orbits", "Bodies"),
            words(
                "Orbits",
                "Each body's mass, and its position and velocity as two or three numbers. At the start they can be dragged too."),
            {.fallback = earthAndMoon(), .length = {1, mostBodies}, .matters = when<&Constants::isListed>});
        bind(gravityConstant, "gravity_constant", words("Orbits", "Constant of gravity"),
             words("Orbits", "G. The default is in SI units; with 1 a scenario has units of its own."),
             {.symbol = "G", .fallback = 6.6743e-11, .range = notNegative, .live = true});
        bind(softening, "softening", words("Orbits", "Softening"),
             words("Orbits", "A length whose square is added to each squared distance, which tames close encounters."),
             {.symbol = "ε", .fallback = 0, .range = notNegative, .live = true, .advanced = true});
        bind(count, "count", words("Orbits", "Bodies in a cluster"),
             words("Orbits", "Above 0, a random cluster of mass 1 and radius 1 takes the place of the table."),
             {.fallback = 0, .range = {0, mostBodies}, .advanced = true});
    }
};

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

void refuseCoincidence(const std::vector<Body>& bodies, const std::vector<Row>& table)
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
                {.line = table[i].line, .key = "bodies"});
        }
    }
}

std::shared_ptr<Model> build(const Value& values, std::uint64_t seed)
{
    const auto c = read<Constants>(values);
    if (!c.isListed()) {
        return std::make_shared<orbits::Orbits>(cluster(c.count, c.gravityConstant, seed), 3, c.gravityConstant,
                                                c.softening, false);
    }
    std::vector<Body> bodies;
    std::size_t dimensions = 2;
    for (const Row& row : c.bodies) {
        bodies.push_back({row.mass, toVec3(row.position), toVec3(row.velocity), row.radius, row.name});
        dimensions = std::max({dimensions, row.position.items().size(), row.velocity.items().size()});
    }
    if (c.softening == 0) {
        refuseCoincidence(bodies, c.bodies);
    }
    return std::make_shared<orbits::Orbits>(std::move(bodies), dimensions, c.gravityConstant, c.softening, true);
}

} // namespace

ModelInfo orbitsModel()
{
    return {.id = "orbits",
            .name = words("Orbits", "Orbits"),
            .help = words("Orbits", "Any number of bodies under their own gravity, in two or three dimensions."),
            .duration = 2592000,
            .step = 3600,
            .parameters = parametersOf<Constants>(),
            .equations = {formula("r_i'' = G·Σ_j \\frac{m_j·(r_j - r_i)}{(|r_j - r_i|^2 + ε^2)^{3/2}}")},
            .symbols = {{"m", words("Model", "Mass")}, {"_i _j", words("Orbits", "Bodies")}},
            .build = build};
}

} // namespace korak
