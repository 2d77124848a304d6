#include "core/course/trial.h"

#include "core/base/digits.h"
#include "core/parameters/calculation.h"
#include "core/run/inputs.h"
#include "core/run/runner.h"

#include <numeric>

namespace korak {
namespace {

class Times {
public:
    Times(const Columns::Known& known, double start) : known_(known), start_(start) {}

    std::size_t size() const { return known_.column->values.size(); }
    double since(std::size_t row) const { return known_.scale * known_.column->values[row] - start_; }
    /// A running sum in single precision drifts more than it is rounded.
    double doubt(std::size_t row, double drift) const
    {
        return known_.scale * known_.column->roundingOf(known_.column->values[row]) + drift * std::abs(since(row));
    }

    /// The steps h for which every row's time is its number times h.
    Interval stepsFor(const std::vector<std::int64_t>& numbers, double drift) const
    {
        Interval range{0, infinity};
        for (std::size_t row = 0; row < size() && range.low <= range.high; ++row) {
            const auto n = static_cast<double>(numbers[row]);
            const double room = doubt(row, drift);
            if (n > 0) {
                range = {std::max(range.low, (since(row) - room) / n), std::min(range.high, (since(row) + room) / n)};
            } else if (n < 0 || std::abs(since(row)) > room) {
                return {1, 0};
            }
        }
        return range;
    }

private:
    const Columns::Known& known_;
    double start_;
};

std::int64_t wholeNumber(double x)
{
    return std::llround(std::clamp(x, -1e15, 1e15));
}

std::vector<double> scenarioSteps(const Plan& plan)
{
    std::vector<double> steps;
    for (const RunPlan& run : plan.runs) {
        if (std::ranges::find(steps, run.recipe->setup.step) == steps.end()) {
            steps.push_back(run.recipe->setup.step);
        }
    }
    return steps;
}

/// The numberings that the times may have, if the one in `steps` is shifted to fit them or given up.
bool fitToTimes(RowSteps& steps, const Times& times, const Plan& plan, bool hasStepColumn)
{
    const std::size_t last = times.size() - 1;
    std::vector<std::vector<std::int64_t>> numberings{steps.numbers};
    const double spacing = (times.since(last) - times.since(0)) /
                           static_cast<double>(std::max<std::int64_t>(steps.numbers[last] - steps.numbers[0], 1));
    const std::int64_t shift = wholeNumber(times.since(0) / spacing) - steps.numbers[0];
    std::ranges::for_each(numberings[0], [&](std::int64_t& n) { n += shift; });
    // Rows may be missing, or the last may follow sooner than the others.
    std::vector<double> units = hasStepColumn ? std::vector<double>() : scenarioSteps(plan);
    if (!hasStepColumn) {
        units.insert(units.end(), {times.since(1) - times.since(0), times.since(last) - times.since(last - 1)});
    }
    for (const double unit : units) {
        std::vector<std::int64_t>& numbers = numberings.emplace_back(times.size());
        for (std::size_t row = 0; row <= last && unit > 0; ++row) {
            numbers[row] = wholeNumber(times.since(row) / unit);
        }
    }
    for (const double drift : {1e-10, 1e-4}) {
        for (std::vector<std::int64_t>& numbers : numberings) {
            const Interval range = times.stepsFor(numbers, drift);
            if (range.low <= range.high && std::isfinite(range.high) && range.high > 0) {
                std::ranges::copy_if(scenarioSteps(plan), std::back_inserter(steps.lengths),
                                     [&](double h) { return range.contains(h); });
                // Whole numbers such as 0, 1, 2 are not taken for anything between 0.9 and 1.1.
                const auto simplest = simplestIn(range);
                if (simplest && std::ranges::find(steps.lengths, *simplest) == steps.lengths.end()) {
                    steps.lengths.push_back(*simplest);
                }
                if (range.span() < 1e-3 * range.high || steps.lengths.empty()) {
                    steps.lengths.push_back(std::midpoint(range.low, range.high));
                    steps.doubt = range.span() / 2;
                }
                steps.numbers = std::move(numbers);
                return true;
            }
        }
    }
    return false;
}

std::shared_ptr<const Recipe> recipeFor(const Trial& trial, const Plan& plan, double duration,
                                        bool withChangedPositions)
{
    const RunPlan& base = trial.run != nullptr ? *trial.run : plan.runs.front();
    const Value shared = trial.run != nullptr ? base.values : withDefaults(plan.parameters, plan.scenario.parameters);
    Value values = shared;
    Recipe recipe{.method = trial.method};
    for (const Slip* slip : trial.slips) {
        values = slip->changesOnlyPositions && !withChangedPositions ? values : values.overlaid(slip->parameters);
        recipe.method = slip->standIn != nullptr ? slip->standIn : recipe.method;
    }
    const auto seed = static_cast<std::uint64_t>(
        withDefaults(scenarioSettings(*plan.modelInfo), plan.scenario.settings)["seed"].number());
    const auto build = [&](const Value& given) { return plan.modelInfo->build(given, seed); };
    recipe.model = values == base.values ? base.recipe->model : build(values);
    recipe.setup = {trial.step,
                    trial.run != nullptr ? base.recipe->setup.settings : withDefaults(runSettings(*recipe.method), {})};
    // An adaptive run shortens its last step, so it has to end where the scenario does.
    recipe.clock = recipe.pace() == Pace::Adaptive
                       ? base.recipe->clock
                       : Clock({plan.span.low, plan.span.low + duration}, trial.step, recipe.setup.settings, seed);
    recipe.inputs = inputsFor(recipe, plan.scenario.inputs, values, build);
    if (objectionToRecipe(*recipe.method, recipe)) {
        return nullptr;
    }
    if (recipe.method->check) {
        recipe.method->check(*recipe.model, recipe.setup.settings);
    }
    recipe.workBudget = 20'000'000'000;
    return std::make_shared<const Recipe>(std::move(recipe));
}

bool neverChanges(const Columns::Known& known)
{
    const std::vector<double>& values = known.column->values;
    return std::ranges::all_of(values, [&](double x) { return x == values.front() || std::isnan(x); });
}

class Follower {
public:
    Follower(Trial& trial, const Plan& plan, const Columns& columns, const RowSteps& steps, const Progress& progress)
        : trial_(trial), plan_(plan), columns_(columns), steps_(steps), progress_(progress), slice_(progress.stop),
          largest_(columns.state.size()), before_(columns.state.size(), undefined)
    {
        for (const Slip* slip : trial.slips) {
            offset_ += slip->offset;
            ignoresVelocities_ = ignoresVelocities_ || slip->ignoresVelocities;
        }
    }

    void follow()
    {
        const double start = plan_.span.low;
        const std::size_t rows = steps_.numbers.size();
        const double byTime = columns_.time ? Times(*columns_.time, start).since(rows - 1) : 0;
        const double duration = 1.5 * std::max(byTime, static_cast<double>(stepOf(rows - 1) + 1) * trial_.step);
        for (const bool changed : {false, true}) {
            if (!changed || std::ranges::any_of(trial_.slips, &Slip::changesOnlyPositions)) {
                const auto recipe = recipeFor(trial_, plan_, duration, changed);
                if (!recipe) {
                    return;
                }
                runners_.emplace_back(recipe);
            }
        }
        const std::vector<Channel>& channels = runners_[0].recipe().model->description().channels;
        for (const Columns::Known& known : columns_.state) {
            indices_.push_back(
                static_cast<std::size_t>(std::ranges::find(channels, known.channel, &Channel::id) - channels.begin()));
            if (indices_.back() == channels.size()) {
                return;
            }
            detail_ = channels[indices_.back()].costly ? Detail::All : detail_;
            isVelocity_.push_back(known.channel == plan_.description().velocity || known.channel.starts_with('v'));
        }
        if (ignoresVelocities_ && std::ranges::count(isVelocity_, false) == 0) {
            return;
        }
        samples_.assign(runners_.size(), std::vector<double>(channels.size()));
        while (trial_.departure < rows && gives(trial_.departure)) {
            if (++trial_.departure % 16384 == 0) {
                progress_.reach(static_cast<double>(trial_.departure) / static_cast<double>(rows));
            }
        }
    }

private:
    std::int64_t stepOf(std::size_t row) const
    {
        return std::min(steps_.numbers[row], mostSteps) * trial_.every + offset_;
    }

    /// Another estimate of the velocity differs by no more than two steps can change it, which the first rows show.
    bool isOwnVelocity(std::size_t k, std::size_t row, double excess) const
    {
        return ignoresVelocities_ && isVelocity_[k] && (row < 4 || excess <= 2 * trial_.step * fastest_[k]);
    }

    bool gives(std::size_t row)
    {
        const std::int64_t n = stepOf(row);
        if (n < 0) {
            return true;
        }
        const bool byTime = trial_.isBetweenSteps || (!steps_.isEven && runners_[0].recipe().pace() != Pace::Adaptive);
        const double time = byTime ? Times(*columns_.time, 0).since(row) : 0;
        for (std::size_t i = 0; i < runners_.size(); ++i) {
            byTime ? runners_[i].seek(time, slice_) : runners_[i].seekStep(n, slice_);
            if (runners_[i].halt()) {
                // A run that blows up matches a table that does so too.
                return std::ranges::any_of(columns_.state, [&](const Columns::Known& known) {
                    return std::abs(known.column->values[row]) > 1e150;
                });
            }
            runners_[i].simulation().sample(samples_[i], detail_);
        }
        const double passed = runners_[0].time() - std::exchange(time_, runners_[0].time());
        const double timeDoubt = byTime ? Times(*columns_.time, 0).doubt(row, 0) : 0;
        // Another order of the same sums gives other last bits, and they add up.
        const double noise = trial_.isSinglePrecision ? 2e-7 * (2 + std::sqrt(static_cast<double>(n)))
                                                      : 1e-10 + 1e-14 * static_cast<double>(n);
        double worst = 1;
        for (std::size_t k = 0; k < indices_.size(); ++k) {
            const Columns::Known& known = columns_.state[k];
            const double expected = samples_[isVelocity_[k] ? 0 : samples_.size() - 1][indices_[k]];
            const double printed = known.scale * known.column->values[row];
            const double rate = std::abs((expected - std::exchange(before_[k], expected)) / passed);
            largest_[k] = std::max(largest_[k], std::abs(expected));
            fastest_[k] = std::isfinite(rate) ? std::max(fastest_[k], rate) : fastest_[k];
            const double error = std::abs(printed - expected);
            if (std::isnan(printed) || error <= noise * largest_[k]) {
                continue;
            }
            const double rounding = std::isinf(printed) || isFrozen_
                                        ? 0
                                        : known.scale * known.column->roundingOf(known.column->values[row]);
            const double miss = error / (rounding + noise * largest_[k] + 2 * timeDoubt * fastest_[k]);
            if (!(miss <= worst) && !isOwnVelocity(k, row, error - rounding)) {
                worst = trial_.miss = std::isnan(miss) ? largestParameter : std::min(miss, largestParameter);
                trial_.channel = known.channel;
                trial_.printed = printed;
                trial_.expected = expected;
            }
        }
        return worst == 1;
    }

    Trial& trial_;
    const Plan& plan_;
    const Columns& columns_;
    const RowSteps& steps_;
    const Progress& progress_;
    Slice slice_;
    int offset_ = 0;
    bool ignoresVelocities_ = false;
    /// A table that never moves gets no allowance for rounding, or a program that does nothing could match.
    bool isFrozen_ = std::ranges::all_of(columns_.state, neverChanges);
    std::vector<Runner> runners_;
    std::vector<std::vector<double>> samples_;
    Detail detail_ = Detail::Cheap;
    double time_ = 0;
    /// For each column that is compared.
    std::vector<std::size_t> indices_;
    std::vector<bool> isVelocity_;
    std::vector<double> largest_;
    std::vector<double> before_;
    std::vector<double> fastest_ = std::vector<double>(largest_.size());
};

void tryOnce(Trial& trial, const Plan& plan, const Columns& columns, const RowSteps& steps, const Progress& progress)
{
    trial.departure = 0;
    trial.miss = infinity;
    trial.channel.clear();
    try {
        Follower(trial, plan, columns, steps, progress).follow();
    } catch (const Problem&) {
        // The model or the method refuses this account, which rules it out.
        trial.departure = 0;
    }
}

} // namespace

std::optional<double> simplestIn(Interval range)
{
    const double middle = std::midpoint(range.low, range.high);
    for (int digits = 1; digits <= 12 && middle > 1e-50 && middle < 1e50; ++digits) {
        const double inverse = parseNumber(roundedDigits(std::max(std::round(1 / middle), 1.0), digits));
        for (const double candidate : {parseNumber(roundedDigits(middle, digits)), 1 / inverse}) {
            if (range.contains(candidate)) {
                return candidate;
            }
        }
    }
    return std::nullopt;
}

RowSteps stepsOf(const Columns& columns, const Plan& plan)
{
    RowSteps steps{.numbers = std::vector<std::int64_t>(columns.state.front().column->values.size()),
                   .hasClock = columns.time || columns.step};
    for (const auto& clock : {columns.step, columns.time}) {
        for (std::size_t row = 0; clock && row < steps.numbers.size(); ++row) {
            const std::vector<double>& values = clock->column->values;
            if (!(std::abs(values[row]) < largestParameter) || (row > 0 && values[row] < values[row - 1]) ||
                values.back() == values.front()) {
                throw Problem(
                    words("Homework",
                          "The column “%1” must rise from row to row, and in row %2 of the table it does not.")
                        .with(clock->channel,
                              std::isfinite(values[row]) ? std::max<std::size_t>(row + 1, 2) : row + 1));
            }
        }
    }
    std::iota(steps.numbers.begin(), steps.numbers.end(), 0);
    if (columns.step) {
        std::ranges::transform(columns.step->column->values, steps.numbers.begin(), wholeNumber);
    }
    steps.isEven =
        !columns.time || fitToTimes(steps, Times(*columns.time, plan.span.low), plan, columns.step.has_value());
    if (steps.lengths.empty()) {
        steps.lengths = scenarioSteps(plan);
    }
    return steps;
}

/// Where the times leave the step in doubt, some one step has to give every row. Each cell that differs shows on which
/// side that step lies. Merely allowing more in each cell would let wrong numbers pass.
void tryOut(Trial& trial, const Plan& plan, const Columns& columns, const RowSteps& steps, const Progress& progress)
{
    constexpr std::size_t mostRowsFollowed = 900'000;
    tryOnce(trial, plan, columns, steps, progress);
    const double doubt = trial.doubt / static_cast<double>(trial.every);
    Interval range{trial.step - doubt, trial.step + doubt};
    Trial last = trial;
    std::size_t followed = 0;
    for (int i = 0; i < 30 && doubt > 0 && last.departure < steps.numbers.size(); ++i) {
        followed += last.departure;
        if (followed > mostRowsFollowed) {
            return;
        }
        Trial probe = last;
        probe.step *= 1 + 1e-12;
        tryOnce(probe, plan, columns, steps, progress);
        const double move =
            (last.printed - last.expected) * (probe.step - last.step) / (probe.expected - last.expected);
        (move > 0 ? range.low : range.high) = last.step + move * (1 - 1 / last.miss) / 2;
        if (!std::isfinite(move) || range.low > range.high) {
            return;
        }
        last.step = range.contains(last.step + move) ? last.step + move : std::midpoint(range.low, range.high);
        tryOnce(last, plan, columns, steps, progress);
        trial = last.departure > trial.departure ? last : trial;
    }
}

} // namespace korak
