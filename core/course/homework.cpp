// The check tries accounts of the table in rounds, and stops at the first round in which any of them gives every row:
// the methods as they are, then their honest variants, and then the usual mistakes.

#include "core/course/homework.h"

#include "core/base/parallel.h"
#include "core/course/trial.h"

namespace korak {
namespace {

using Trials = std::vector<Trial>;

class Examiner {
public:
    Examiner(const Plan& plan, const Columns& columns, const Progress& progress)
        : plan_(plan), columns_(columns), progress_(progress), steps_(stepsOf(columns, plan)),
          rows_(steps_.numbers.size()),
          slips_(slipsFor(withDefaults(plan.parameters, plan.scenario.parameters), steps_.hasClock))
    {
        // The scenario's own methods are the likeliest, and a formula is no likelier than the steps that equal it.
        for (const bool isAsked : {true, false}) {
            for (const Pace pace : {Pace::Fixed, Pace::Exact}) {
                for (const MethodInfo& method : plan.catalog->methods) {
                    if (method.pace == pace && asksFor(method.id) == isAsked && method.presets.empty() &&
                        !method.objection(plan.model())) {
                        methods_.push_back(&method);
                    }
                }
            }
        }
    }

    Verdict examine()
    {
        const Trials plain = tried(plainTrials(), 0);
        Trials honest = plain;
        for (const auto& round : {&Examiner::variantTrials, &Examiner::sparseTrials, &Examiner::roughTrials}) {
            if (std::ranges::none_of(honest, isWhole())) {
                const Trials more = tried((this->*round)(), 0.4);
                honest.insert(honest.end(), more.begin(), more.end());
            }
        }
        Trials whole;
        std::ranges::copy_if(honest, std::back_inserter(whole), isWhole());
        if (!whole.empty()) {
            return matched(whole);
        }
        Trials wrong = tried(mistakeTrials(), 0.6);
        if (std::ranges::none_of(wrong, isWhole())) {
            wrong = tried(otherStepTrials(), 0.8);
        }
        const auto found = std::ranges::find_if(wrong, isWhole());
        return found == wrong.end() ? departed(nearest(honest, nullptr)) : mistaken(*found, plain);
    }

private:
    std::function<bool(const Trial&)> isWhole() const
    {
        return [rows = rows_](const Trial& trial) { return trial.departure == rows; };
    }

    bool asksFor(const std::string& method) const
    {
        return std::ranges::any_of(plan_.runs, [&](const RunPlan& run) { return run.recipe->method->id == method; });
    }

    Trials tried(Trials trials, double share) const
    {
        // In batches, since progress is told from this thread.
        constexpr std::size_t batch = 8;
        for (std::size_t first = 0; first < trials.size(); first += batch) {
            progress_.reach(share + 0.2 * static_cast<double>(first) / static_cast<double>(trials.size()));
            parallelFor(std::min(batch, trials.size() - first),
                        [&](std::size_t i) { tryOut(trials[first + i], plan_, columns_, steps_, progress_.stop); });
        }
        return trials;
    }

    /// Every method at every step that the times allow.
    Trials allMethods(const std::vector<const Slip*>& slips = {}) const
    {
        Trials trials;
        for (const double& step : steps_.lengths) {
            for (const MethodInfo* method : methods_) {
                const bool fits = std::ranges::all_of(
                    slips, [&](const Slip* slip) { return slip->meant.empty() || slip->meant == method->id; });
                if (fits && (steps_.isEven || method->pace == Pace::Exact)) {
                    trials.push_back({.method = method,
                                      .step = step,
                                      .slips = slips,
                                      .doubt = &step == &steps_.lengths.back() ? steps_.doubt : 0});
                }
            }
        }
        return trials;
    }

    Trials plainTrials() const
    {
        Trials trials = allMethods();
        for (std::size_t i = 0; i < plan_.runs.size(); ++i) {
            const RunPlan& run = plan_.runs[i];
            const RunEntry& entry = plan_.scenario.runs[i];
            const bool isSpecial = !entry.parameters.items().empty() ||
                                   entry.settings.items().size() > (entry.settings["step"].given() ? 1U : 0U) ||
                                   run.recipe->pace() == Pace::Adaptive || !run.recipe->method->presets.empty();
            const bool fits = !steps_.isEven || run.recipe->pace() == Pace::Adaptive ||
                              run.recipe->clock.mode() != Clock::Mode::Fixed ||
                              std::ranges::count(steps_.lengths, run.recipe->setup.step) > 0;
            if (isSpecial && fits) {
                trials.push_back({.method = run.recipe->method, .run = &run, .step = run.recipe->setup.step});
            }
        }
        return trials;
    }

    /// Each slip of one kind alone, and then with each way to treat the floor.
    Trials slipTrials(bool mistakes) const
    {
        Trials trials;
        const auto add = [&](const std::vector<const Slip*>& slips) {
            std::ranges::move(allMethods(slips), std::back_inserter(trials));
        };
        for (const Slip& slip : slips_) {
            if (slip.isMistake == mistakes) {
                add({&slip});
            }
        }
        for (const Slip& slip : slips_) {
            for (const Slip& floor : slips_) {
                if (slip.isMistake == mistakes && floor.id.starts_with("floor") && !slip.id.starts_with("floor")) {
                    add({&slip, &floor});
                }
            }
        }
        return trials;
    }

    Trials variantTrials() const
    {
        Trials trials = slipTrials(false);
        if (!steps_.hasClock) {
            std::ranges::move(allMethods({&lateStart_}), std::back_inserter(trials));
        }
        return trials;
    }

    Trials mistakeTrials() const { return slipTrials(true); }

    /// Only every k-th step may have been printed.
    Trials sparseTrials() const
    {
        Trials trials;
        for (Trial trial : columns_.time && !columns_.step ? allMethods() : Trials()) {
            std::vector<double> ratios{2, 4, 5, 10, 20, 25, 50, 100, 1000};
            std::ranges::transform(plan_.runs, std::back_inserter(ratios),
                                   [&](const RunPlan& run) { return trial.step / run.recipe->setup.step; });
            const double spacing = trial.step;
            for (const double ratio : ratios) {
                if (ratio > 1.5 && ratio < 1e6 && std::abs(ratio - std::round(ratio)) < 1e-4 &&
                    trial.method->pace == Pace::Fixed) {
                    trial.every = std::llround(ratio);
                    trial.step = spacing / std::round(ratio);
                    trials.push_back(trial);
                }
            }
        }
        return trials;
    }

    Trials roughTrials() const
    {
        Trials trials = allMethods();
        std::ranges::for_each(trials, [](Trial& trial) { trial.isSinglePrecision = true; });
        return trials;
    }

    /// The step that really made the table is found from its first change, and then rounded in several ways.
    Trials otherStepTrials() const
    {
        Trials trials;
        for (Trial trial : steps_.isEven ? allMethods() : Trials()) {
            if (trial.step != steps_.lengths.front()) {
                continue;
            }
            Trial before = trial;
            tryOut(before, plan_, columns_, steps_, progress_.stop);
            trial.step *= 1.01;
            // The secant method, on the first cell that differs.
            for (int iteration = 0; iteration < 30 && before.departure < rows_ && trial.step > 0 &&
                                    trial.step < 1e4 * steps_.lengths.front();
                 ++iteration) {
                tryOut(trial, plan_, columns_, steps_, progress_.stop);
                const bool isSameCell = trial.departure == before.departure && trial.channel == before.channel;
                const double slope = (trial.expected - before.expected) / (trial.step - before.step);
                before = trial;
                trial.step =
                    isSameCell ? trial.step + (trial.printed - trial.expected) / slope : trial.step * (1 + 1e-4);
            }
            std::vector<double> steps{before.step};
            for (const double room : {1e-5, 1e-3, 3e-2}) {
                steps.insert(steps.begin(),
                             simplestIn({before.step * (1 - room), before.step * (1 + room)}).value_or(before.step));
            }
            std::ranges::transform(plan_.runs, std::inserter(steps, steps.begin()),
                                   [](const RunPlan& run) { return run.recipe->setup.step; });
            for (const double step : steps) {
                trials.push_back({.method = trial.method, .step = step});
            }
        }
        return trials;
    }

    static const Trial& nearest(const Trials& trials, const MethodInfo* method)
    {
        if (trials.empty()) {
            throw Problem(words(
                "Homework",
                "The times are not a whole number of steps apart, and this system has no exact solution to compare them with."));
        }
        // An account that needs an excuse has to go further to be preferred.
        return *std::ranges::min_element(trials, {}, [&](const Trial& trial) {
            const bool isPlain =
                trial.slips.empty() && trial.every == 1 && !trial.isSinglePrecision && trial.doubt == 0;
            return std::tuple(method != nullptr && trial.method != method, -static_cast<double>(trial.departure),
                              !isPlain, static_cast<float>(trial.miss));
        });
    }

    double timeOf(std::size_t row, const Trial& trial) const
    {
        return !steps_.isEven
                   ? columns_.time->scale * columns_.time->column->values[row]
                   : plan_.span.low +
                         static_cast<double>(steps_.numbers[row] * trial.every +
                                             (steps_.hasClock || trial.slips.empty() ? 0 : trial.slips[0]->offset)) *
                             trial.step;
    }

    Verdict describe(const Trial& trial) const
    {
        Verdict verdict{.method = trial.method,
                        .step = trial.step,
                        .rightRows = trial.departure,
                        .notes = columns_.notes,
                        .shown = plan_.scenario};
        RunEntry run = trial.run != nullptr
                           ? plan_.scenario.runs[static_cast<std::size_t>(trial.run - plan_.runs.data())]
                           : RunEntry{.method = trial.method->id};
        run.set("step", trial.step);
        for (const Slip* slip : trial.slips) {
            verdict.variants.push_back({slip->id, slip->words});
            run.parameters = run.parameters.overlaid(slip->parameters);
        }
        if (steps_.hasClock && steps_.isEven && steps_.numbers.front() == 1) {
            verdict.variants.push_back({lateStart_.id, lateStart_.words});
        }
        if (trial.every > 1) {
            verdict.variants.push_back(
                {"sparse", words("Homework", "Only one step in %1 is printed.").with(trial.every)});
        }
        if (trial.isSinglePrecision) {
            verdict.variants.push_back(
                {"single-precision", words("Homework", "It agrees only as far as single precision goes.")});
        }
        verdict.shown.runs = {run};
        verdict.shown.settings.set("duration", std::max(timeOf(rows_ - 1, trial) - plan_.span.low, trial.step));
        verdict.shown.view = {.speed = plan_.scenario.view.speed};
        for (const Columns::Known& known : columns_.state) {
            constexpr std::size_t mostPoints = 120;
            Plot::Line line{.tag = words("Homework", "the student's numbers")};
            for (std::size_t row = 0; row < rows_; row += 1 + rows_ / mostPoints) {
                if (const double value = known.scale * known.column->values[row]; std::abs(value) < 1e150) {
                    line.curve.steps.push_back({timeOf(row, trial), value});
                }
            }
            verdict.overlay.push_back({known.channel, line});
            if (verdict.shown.view.charts.size() < 2 ||
                (known.channel == plan_.description().position && verdict.shown.view.charts.size() < mostCharts)) {
                verdict.shown.view.charts.push_back({known.channel});
            }
        }
        return verdict;
    }

    Verdict matched(const Trials& whole) const
    {
        Verdict verdict = describe(whole.front());
        verdict.matches = true;
        for (const Trial& trial : whole) {
            if (trial.method != verdict.method && std::ranges::find(verdict.also, trial.method) == verdict.also.end()) {
                verdict.also.push_back(trial.method);
            }
        }
        // One method's slip may be another method, and then it matters which was asked for.
        const auto isAsked = [&](const Trial& trial) { return asksFor(trial.method->id); };
        if (std::ranges::none_of(whole, isAsked)) {
            Trials slips = mistakeTrials();
            std::erase_if(slips, std::not_fn(isAsked));
            slips = tried(slips, 0.8);
            if (const auto found = std::ranges::find_if(slips, isWhole()); found != slips.end()) {
                verdict.mistake = {found->slips[0]->id, words("Homework", "The scenario asks for “%1”. %2")
                                                            .with(found->method->name, found->slips[0]->words)};
            }
        }
        return verdict;
    }

    Verdict departed(const Trial& trial) const
    {
        Verdict verdict = describe(trial);
        const double time = timeOf(std::min(trial.departure, rows_ - 1), trial);
        verdict.firstDeparture = time;
        if (!trial.channel.empty()) {
            verdict.difference = words("Homework", "The table has %1 = %2 there, and the method gives %3.")
                                     .with(trial.channel, trial.printed, trial.expected);
        }
        verdict.shown.view.cursor = time;
        verdict.shown.view.inspector = true;
        verdict.shown.view.construction = false;
        const auto right = makePlan(verdict.shown, *plan_.catalog);
        Archive archive{.references = std::vector<Checkpoints>(2)};
        Slice slice(progress_.stop);
        Runner runner(right->runs[0].recipe);
        runner.seek(time, slice);
        verdict.arithmetic = Inspector(right->runs[0], archive).inspect(runner, runner.time(), 1, slice);
        return verdict;
    }

    Verdict mistaken(const Trial& wrong, const Trials& plain) const
    {
        // With no times in the table, any step is as good as the scenario's.
        if (wrong.slips.empty() && !columns_.time) {
            return matched({wrong});
        }
        Verdict verdict = departed(nearest(plain, wrong.method));
        verdict.mistake =
            wrong.slips.empty()
                ? Choice{"step", words("Homework", "The state moves by a step of %1, but the time column by %2.")
                                     .with(wrong.step, verdict.step)}
                : Choice{wrong.slips[0]->id, wrong.slips[0]->words};
        verdict.step = wrong.step;
        return verdict;
    }

    const Plan& plan_;
    const Columns& columns_;
    const Progress& progress_;
    RowSteps steps_;
    std::size_t rows_;
    std::vector<Slip> slips_;
    Slip lateStart_{.id = "from-step-1", .words = words("Homework", "The data begin at step 1."), .offset = 1};
    std::vector<const MethodInfo*> methods_;
};

} // namespace

bool Verdict::explainsMoreThan(const Verdict& other) const
{
    return std::tuple(matches, mistake.has_value(), rightRows) >
           std::tuple(other.matches, other.mistake.has_value(), other.rightRows);
}

std::vector<Text> Verdict::summary() const
{
    std::vector<Text> lines;
    if (matches) {
        lines.push_back(method->pace == Pace::Fixed
                            ? words("Homework", "It matches “%1” with the step %2.").with(method->name, step)
                            : words("Homework", "It matches “%1”.").with(method->name));
    } else {
        lines.push_back(
            words("Homework", "It matches no method. The nearest is “%1” with the step %2.").with(method->name, step));
    }
    if (!also.empty()) {
        std::vector<Text> names;
        std::ranges::transform(also, std::back_inserter(names), &MethodInfo::name);
        lines.push_back(words("Homework", "These give the same digits here: %1.").with(Text::list(names)));
    }
    if (mistake) {
        lines.push_back(mistake->label);
    }
    if (firstDeparture) {
        lines.push_back(Text::list({words("Homework", "It first departs at t = %1, in row %2 of the table.")
                                        .with(*firstDeparture, rightRows + 1),
                                    difference},
                                   " "));
    }
    std::ranges::transform(variants, std::back_inserter(lines), &Choice::label);
    lines.insert(lines.end(), notes.begin(), notes.end());
    return lines;
}

Verdict check(const DataTable& table, const Plan& plan, const std::vector<Wording>& languages,
              const std::vector<std::string>& columns, const Progress& progress)
{
    std::optional<Verdict> best;

    for (const Columns& way : readColumns(table, plan, languages, columns)) {
        if (!best || !best->matches) {
            Verdict verdict = Examiner(plan, way, progress).examine();
            if (!best || verdict.explainsMoreThan(*best)) {
                best = std::move(verdict);
            }
        }
    }
    best->label = table.label;
    return *best;
}

} // namespace korak
