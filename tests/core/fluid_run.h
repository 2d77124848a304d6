#pragma once

#include "core/io/scenario_file.h"
#include "core/run/runner.h"
#include "tests/core/experiment.h"

// What the tests of fluids share.
namespace korak::test {

inline const std::vector<std::string> damMethods{"pbf", "grid", "mpm"};

/// Indices of a scene's values.
namespace colouring {
enum : std::size_t { Speed, Pressure, Density, Substance, Temperature, Vorticity = 2, Smoke = 3 };
}

inline Scenario fluidExample(const std::string& id, const Fields& changes = {})
{
    Scenario scenario = loadScenario(std::filesystem::path(KORAK_SOURCE_DIR) / "resources/examples" / (id + ".toml"));
    scenario.parameters = scenario.parameters.overlaid(Value::record(changes));
    return scenario;
}

/// The one that the form shows for the run's method.
inline double stableStepOf(const RunPlan& run)
{
    const std::vector<TraceLine>& lines = run.recipe->model->description().facts.lines;
    const auto index = std::ranges::find(damMethods, run.recipe->method->id) - damMethods.begin();
    std::vector<double> numbers;
    collectNumbers(lines.at(lines.size() == 1 ? 0 : static_cast<std::size_t>(index)).formula, numbers);
    return numbers.at(0);
}

inline Experiment atStableStep(Experiment experiment, double factor = 1)
{
    experiment.step = factor * stableStepOf(experiment.plan()->runs.front());
    return experiment;
}

inline Experiment damOf(const std::string& method, Vec3 column, Vec3 tank, double spacing, const Fields& more = {})
{
    const int dimensions = tank.z > 0 ? 3 : 2;
    Fields parameters{
        {"column", toValue(column, dimensions)}, {"tank", toValue(tank, dimensions)}, {"spacing", spacing}};
    parameters.insert(parameters.end(), more.begin(), more.end());
    return atStableStep({.model = "dam", .method = method, .parameters = parameters});
}

inline Experiment flowOf(const char* kind, int cells, double viscosity = 0.01)
{
    return atStableStep({.model = "flow",
                         .method = "grid",
                         .parameters = {{"kind", kind}, {"cells", cells}, {"viscosity", viscosity}}});
}

inline Experiment materialOf(const char* kind, int cells, Fields more = {})
{
    more.insert(more.end(), {{"kind", kind}, {"cells", cells}});
    return atStableStep({.model = "material", .method = "mpm", .parameters = more});
}

/// One run, to be moved about in time and looked at.
class FluidRun {
public:
    explicit FluidRun(const Scenario& scenario, std::size_t run = 0)
        : plan(makePlan(scenario, builtInCatalog())->runs.at(run)), runner(plan.recipe)
    {}
    explicit FluidRun(const Experiment& experiment) : FluidRun(experiment.scenario()) {}

    FluidRun& at(double t) { return atStep(plan.recipe->clock.stepAt(t)); }
    FluidRun& atStep(std::int64_t n)
    {
        Slice slice;
        runner.seekStep(n, slice);
        return *this;
    }

    const Description& description() const { return plan.recipe->model->description(); }
    std::string halt() const { return runner.halt() ? runner.halt()->render() : ""; }
    double operator[](std::string_view channel) const { return channels().at(plan.indexOf(channel).value()); }
    Scene scene() const
    {
        Scene scene;
        runner.simulation().draw(scene);
        return scene;
    }
    /// All that shows of its state.
    std::vector<double> state() const
    {
        std::vector<double> numbers;
        runner.simulation().positions(numbers);
        std::ranges::copy(channels(), std::back_inserter(numbers));
        const Scene shown = scene();
        for (const std::vector<float>& values : shown.swarm.balls.empty() ? shown.grid.values : shown.swarm.values) {
            numbers.insert(numbers.end(), values.begin(), values.end());
        }
        return numbers;
    }

    RunPlan plan;
    Runner runner;

private:
    std::vector<double> channels() const
    {
        std::vector<double> values(plan.channels.size());
        runner.sample(values, Detail::All);
        return values;
    }
};

inline bool staysInside(const Scene& scene)
{
    return std::ranges::all_of(scene.swarm.balls, [end = scene.container.high](const Scene::Ball& ball) {
        const Vec3 x = ball.centre;
        return x.x >= 0 && x.y >= 0 && x.z >= 0 && x.x <= end.x && x.y <= end.y && x.z <= end.z;
    });
}

} // namespace korak::test
