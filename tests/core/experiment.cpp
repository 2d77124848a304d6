#include "tests/core/experiment.h"

#include "core/base/digits.h"
#include "core/io/scenario_file.h"
#include "core/run/reference.h"

#include <bit>

namespace korak::test {
namespace {

Sample sampleOf(const RunPlan& run, const Runner& runner)
{
    std::vector<double> values(run.channels.size());
    runner.sample(values, Detail::All);
    Sample sample{.step = runner.step(), .t = runner.time()};
    for (std::size_t i = 0; i < values.size(); ++i) {
        sample.channels[run.channels[i].id] = values[i];
    }
    return sample;
}

} // namespace

Scenario Experiment::scenario() const
{
    return {.model = model,
            .settings = Value::record({{"duration", duration}, {"step", step}}),
            .parameters = Value::record(parameters),
            .runs = {{.method = method, .settings = Value::record(settings)}},
            .inputs = inputs};
}

std::shared_ptr<const Plan> Experiment::plan() const
{
    return makePlan(scenario(), builtInCatalog());
}

Sample Experiment::at(double t) const
{
    const RunPlan run = plan()->runs.front();
    Runner runner(run.recipe);
    Slice slice;
    runner.seek(t, slice);
    return sampleOf(run, runner);
}

std::vector<Sample> Experiment::steps() const
{
    const RunPlan run = plan()->runs.front();
    Runner runner(run.recipe);
    Reference reference(run);
    Slice slice;
    std::vector<Sample> samples;
    for (runner.seekStep(0, slice); !runner.halt(); runner.stepForward(slice)) {
        samples.push_back(sampleOf(run, runner));
        reference.seek(runner.time(), slice);
        samples.back().channels["error"] = reference.errorOf(runner.simulation());
        if (runner.isFinished()) {
            break;
        }
    }
    return samples;
}

std::string Experiment::halt() const
{
    Runner runner(plan()->runs.front().recipe);
    Slice slice;
    runner.seek(runner.recipe().clock.span().high, slice);
    return runner.halt() ? describeHalt(Text::verbatim(method), runner).render() : "";
}

std::vector<Experiment> Experiment::underEveryMethod(std::optional<Pace> pace) const
{
    std::vector<Experiment> fitting;
    for (const MethodInfo& info : builtInCatalog().methods) {
        if (info.pace != pace.value_or(info.pace) || std::ranges::any_of(info.settings, &Parameter::required)) {
            continue;
        }
        Experiment experiment = *this;
        experiment.method = info.id;
        const auto problem = problemOf([&] { experiment.plan(); });
        if (!problem) {
            fitting.push_back(experiment);
        } else if (problem->place.key != "method") {
            throw Problem(*problem);
        }
    }
    // A loop over nothing would pass in silence.
    if (fitting.empty()) {
        throw std::logic_error("No method fits " + model);
    }
    return fitting;
}

Experiment specimen(const ModelInfo& model, int steps)
{
    const std::map<std::string, Fields> changes{{"rope", {{"nodes", 4}}},
                                                {"cloth", {{"rows", 2}, {"columns", 3}, {"drag", 0.5}, {"wind", 2}}},
                                                {"rigid", {{"omega", Value::list({1, 3, -2})}}}};
    return {.model = model.id,
            .step = model.step.number(),
            .duration = steps * model.step.number(),
            .parameters = changes.contains(model.id) ? changes.at(model.id) : Fields()};
}

Experiment typed(const std::string& equations, const std::string& method, double step, double duration)
{
    return {.model = "equations",
            .method = method,
            .step = step,
            .duration = duration,
            .parameters = {{"equations", equations}}};
}

Value push(double time, std::vector<Value> impulse)
{
    return Value::record({{"time", time}, {"push", Value::record({{"impulse", Value::list(std::move(impulse))}})}});
}

Value moveTo(double time, std::vector<Value> position)
{
    return Value::record({{"time", time}, {"move", Value::record({{"position", Value::list(std::move(position))}})}});
}

Value change(double time, const Fields& parameters)
{
    return Value::record({{"time", time}, {"set", Value::record(parameters)}});
}

std::shared_ptr<const Plan> planOf(std::string_view text)
{
    return planFile(parseScenario(text, "lesson.toml"), builtInCatalog(), "lesson.toml");
}

std::optional<Problem> problemOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Problem& problem) {
        return problem;
    }
    return std::nullopt;
}

void collectNumbers(const Formula& formula, std::vector<double>& numbers)
{
    if (formula.kind == Formula::Kind::Number) {
        numbers.push_back(formula.number);
    }
    for (const Formula& part : formula.parts) {
        collectNumbers(part, numbers);
    }
}

bool sameBits(const std::vector<double>& a, const std::vector<double>& b)
{
    const auto bits = [](double x) { return std::bit_cast<std::uint64_t>(x); };
    return std::ranges::equal(a, b, {}, bits, bits);
}

bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

std::string describeMiss(const std::string& label, const char* name, double actual, double expected, double tolerance)
{
    return label + ": " + name + " is " + exactDigits(actual) + ", not within " + roundedDigits(tolerance, 2) + " of " +
           exactDigits(expected);
}

} // namespace korak::test
