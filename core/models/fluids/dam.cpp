#include "core/models/fluids/dam.h"

#include "core/base/parallel.h"
#include "core/base/problem.h"
#include "core/models/fluids/published.h"
#include "core/models/models.h"

namespace korak {
namespace fluids {

Dam::Dam(const Value& values)
    : tank{toVec3(values["tank"]), values["spacing"].number()}, column(toVec3(values["column"])),
      gravity(values["gravity"].number()), viscosity(values["viscosity"].number())
{
    checkSizes(values);
    // As near to two spacings as puts the right wall on a line of the grid.
    tank.cell = tank.size.x / std::round(tank.size.x / (2 * tank.spacing));
    tank.marks = marksOf(values,
                         {{0.8 * column.x, 0.3 * column.y, column.z / 2},
                          {std::min(1.5 * column.x, 0.9 * tank.size.x), 0.03 * column.y, column.z / 2}},
                         tank.size);

    const double fall = gravity == 0 ? 9.81 : std::abs(gravity);
    const double count = particlesAlong(0) * particlesAlong(1) * particlesAlong(2);
    // Water that falls upwards has the whole tank to gather speed in.
    const double way = gravity < 0 ? tank.size.y : column.y;
    describeFluid(description_, tank.size, std::sqrt(2 * fall * way), {0, waterDensity * fall * column.y});
    describeParticles(description_, static_cast<std::size_t>(count));
    const bool flat = tank.dimensions() == 2;
    description_.bytes = flat ? 340 * count + 120.0 * tank.cellsAlong(0) * tank.cellsAlong(1) : 1200 * count;
    description_.channels = {{"front", words("Fluid", "Front"), units::metre(), true},
                             {"height", words("Fluid", "Height at the wall"), units::metre(), true},
                             {"density_error", words("Fluid", "Density error"), {}, true}};
    addEnergyChannels(description_.channels, false, flat ? words("Unit", "J/m") : units::joule());
    addMarkChannels(description_.channels);
    description_.position = "front";
    if (gravity > 0 && std::abs(column.y / column.x - 2) < 0.02 && column.z == tank.size.z) {
        description_.benchmarks.push_back({"front", martinAndMoyce(column.x, gravity, tank.size.x)});
    }
    addStableStep(description_, Text::verbatim("PBF"), particleStep());
    if (flat) {
        addStableStep(description_, words("Method", "Grid"), gridStep());
        addStableStep(description_, Text::verbatim("MPM"), hybridStep(usualSoundSpeed()));
    }
}

double Dam::particlesAlong(std::size_t axis) const
{
    return axis < tank.dimensions() ? std::floor(column[axis] / tank.spacing + 1e-6) : 1;
}

void Dam::checkSizes(const Value& values) const
{
    if (values["column"].items().size() != values["tank"].items().size()) {
        throw Problem(words("Fluid", "The column %1 and the tank %2 must both have two numbers, or both three.")
                          .with(values["column"].spelling(), values["tank"].spelling()),
                      {.key = "column"});
    }
    for (std::size_t axis = 0; axis < tank.dimensions(); ++axis) {
        if (column[axis] > tank.size[axis]) {
            throw Problem(words("Fluid", "The column %1 is larger than the tank %2.")
                              .with(values["column"].spelling(), values["tank"].spelling()),
                          {.key = "column"});
        }
        if (particlesAlong(axis) < 1 || tank.size[axis] < 4 * tank.spacing) {
            throw Problem(
                words(
                    "Fluid",
                    "A spacing of %1 is too coarse. The column needs at least 1 particle across, and the tank room for 4.")
                    .with(tank.spacing),
                {.key = "spacing"});
        }
    }
    if (const double count = particlesAlong(0) * particlesAlong(1) * particlesAlong(2); count > mostParticles) {
        throw Problem(words("Fluid", "This makes %1 particles, and the limit is %2.").with(count, mostParticles),
                      {.key = "spacing"});
    }
    if (const double cells = std::round(std::max({tank.size.x, tank.size.y, tank.size.z}) / (2 * tank.spacing));
        cells > mostCells) {
        throw Problem(words("Fluid", "This makes %1 cells a side, and the limit is %2.").with(cells, mostCells),
                      {.key = "spacing"});
    }
}

std::vector<Vec3> Dam::startingPlaces() const
{
    const auto across = static_cast<std::size_t>(particlesAlong(0));
    const auto up = static_cast<std::size_t>(particlesAlong(1));
    const auto at = [&](std::size_t i) { return (static_cast<double>(i) + 0.5) * tank.spacing; };
    std::vector<Vec3> places(static_cast<std::size_t>(description_.inspectedParts));
    for (std::size_t i = 0; i < places.size(); ++i) {
        places[i] = {at(i % across), at(i / across % up), tank.dimensions() == 3 ? at(i / across / up) : 0};
    }
    return places;
}

// Nothing may cross much of a spacing or a cell in a step: neither the water, nor its sound, nor its viscous diffusion.

double Dam::particleStep() const
{
    return 1 / (usualSpeed() / (0.4 * tank.spacing) + 4 * viscosity / square(tank.spacing));
}

double Dam::gridStep() const
{
    return 1 / (2 * usualSpeed() / tank.cell + 4 * viscosity / square(tank.cell));
}

double Dam::hybridStep(double soundSpeed) const
{
    return 1 / ((soundSpeed + usualSpeed()) / (0.4 * tank.cell) + 8 * viscosity / square(tank.cell));
}

std::optional<Text> Dam::objectionTo(std::string_view method) const
{
    if (method == "grid" || method == "mpm") {
        return tank.dimensions() == 2 ? std::nullopt
                                      : std::optional(words("Fluid", "It works only in two dimensions."));
    }
    return method == "pbf" ? std::nullopt : Model::objectionTo(method);
}

std::unique_ptr<Simulation> Dam::simulate(std::string_view method, const RunSetup& setup) const
{
    return (method == "pbf"    ? simulatePbf
            : method == "grid" ? simulateFlip
                               : simulateMpm)(shared<Dam>(), setup.settings);
}

namespace {

struct DamSums {
    double inStrip = 0;
    double compression = 0;
    double squaredSpeeds = 0;
    double heights = 0;

    void operator+=(const DamSums& more)
    {
        inStrip += more.inStrip;
        compression += more.compression;
        squaredSpeeds += more.squaredSpeeds;
        heights += more.heights;
    }
};

/// The foremost hundredth does not count, so that a stray drop is not the front. Each chunk names its own candidates.
double frontOf(std::vector<double>& xs)
{
    const std::size_t rank = xs.size() / 100 + 1;
    const auto bringForward = [&](std::span<double> some) {
        std::ranges::nth_element(some, some.begin() + static_cast<std::ptrdiff_t>(rank) - 1, std::greater());
    };
    const Chunks chunks(xs.size(), std::max<std::size_t>(10 * rank, 5000));
    std::vector<double> candidates(chunks.count() * rank);
    chunks.inParallel([&](Chunk chunk) {
        bringForward(std::span(xs).subspan(chunk.begin, chunk.end - chunk.begin));
        std::copy_n(&xs[chunk.begin], rank, &candidates[chunk.index * rank]);
    });
    bringForward(candidates);
    return candidates[rank - 1];
}

} // namespace

void DamSimulation::sample(std::span<double> channels, Detail /*detail*/) const
{
    const double spacing = tank().spacing;
    const double volume = std::pow(spacing, tank().dimensions());
    const double strip = 4 * spacing;
    std::vector<double> xs(count());
    const auto [inStrip, compression, squaredSpeeds, heights] =
        sumInParallel<DamSums>(xs.size(), [&](DamSums& sums, std::size_t number) {
            const Drop one = drop(number);
            xs[number] = one.x.x;
            sums += {one.x.x <= strip ? 1.0 : 0.0, std::max(one.density - 1, 0.0), dot(one.v, one.v), one.x.y};
        });
    const double kinetic = waterDensity * volume * squaredSpeeds / 2;
    const double potential = waterDensity * volume * dam().gravity * heights;
    std::ranges::copy(std::array{frontOf(xs) + spacing / 2,
                                 inStrip * volume / (strip * (tank().dimensions() == 3 ? tank().size.z : 1)),
                                 knowsDensity() ? compression / static_cast<double>(xs.size()) : undefined,
                                 kinetic + potential, kinetic, potential},
                      channels.begin());
    sampleMarks(channels.last(2));
}

} // namespace fluids

ModelInfo models::dam()
{
    const auto sizeOf = [](const char* key, const Text& label, const Text& help, const Value& fallback) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .unit = units::metre(),
                         .kind = Parameter::Kind::Numbers,
                         .fallback = fallback,
                         .range = {1e-9, 1e9},
                         .length = {2, 3}};
    };
    const Parameters own{
        {.key = "spacing",
         .label = words("Fluid", "Spacing"),
         .help = words("Fluid", "The distance between particles at the start. A cell of the grid is about twice that."),
         .unit = units::metre(),
         .fallback = 0.0028575,
         .range = positive,
         .slider = {0.001, 0.01}},
        sizeOf("column", words("Fluid", "Column"),
               words("Fluid", "The water's width and height. A third number, here and in the tank, is a depth."),
               Value::list({0.05715, 0.1143})),
        sizeOf("tank", words("Fluid", "Tank"), words("Fluid", "Its width and height. The water slips along its walls."),
               Value::list({0.4572, 0.17145})),
        gravityParameter(),
        fluids::viscosityParameter(1e-6)};
    return {.id = "dam",
            .name = words("Fluid", "Dam break"),
            .help = words("Fluid", "A column of water collapses and runs along the floor of a tank."),
            .duration = 0.5,
            .step = 0.0005,
            .parameters = joined({own, fluids::markParameters()}),
            .equations = {formula("\\frac{Dv}{Dt} = -\\frac{∇p}{ρ} + ν·∇^2v + g"), formula("∇·v = 0")},
            .build = [](const Value& values, std::uint64_t /*seed*/) { return std::make_shared<fluids::Dam>(values); }};
}

} // namespace korak
