#include "core/run/reference.h"

#include "core/run/inputs.h"

namespace korak {

/// About a second for each of the two integrations.
constexpr std::int64_t workBudget = 600'000'000;

double distance(const std::vector<double>& a, const std::vector<double>& b)
{
    double largest = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        largest = std::max(largest, std::abs(a[i] - b[i]));
    }
    double sum = 0;
    for (std::size_t i = 0; i < a.size() && largest > 0; ++i) {
        sum += square((a[i] - b[i]) / largest);
    }
    return largest * std::sqrt(sum);
}

std::vector<std::shared_ptr<const Recipe>> referencesFor(const Recipe& run, const Catalog& catalog)
{
    Recipe reference = run;
    // A fixed step may land a rounding past the end.
    const Interval span{run.clock.span().low, std::max(run.clock.span().high, run.clock.timeOf(run.clock.lastStep()))};
    reference.clock = Clock(span, span.span(), {}, 0);
    for (const MethodInfo& method : catalog.methods) {
        if (method.pace == Pace::Exact && !objectionToRecipe(method, run)) {
            reference.method = &method;
            reference.setup.settings = withDefaults(method.settings, {});
            if (std::isfinite(run.model->description().decorrelatedAt)) {
                reference.workBudget = 20 * workBudget;
            }
            return {std::make_shared<const Recipe>(reference)};
        }
    }
    reference.method = &catalog.numericalReference;
    if (!reference.method->objection || objectionToRecipe(*reference.method, run)) {
        return {};
    }
    reference.workBudget = workBudget;
    std::vector<std::shared_ptr<const Recipe>> pair;
    for (const double tolerance : {1e-15, 1e-14}) {
        reference.setup.settings = Value::record({{"tolerance", tolerance}});
        pair.push_back(std::make_shared<const Recipe>(reference));
    }
    return pair;
}

Reference::Reference(const RunPlan& run, std::span<Checkpoints> checkpoints)
    : decorrelatedAt_(run.recipe->model->description().decorrelatedAt),
      isOwnReference_(run.isChaotic() && run.recipe->pace() == Pace::Exact)
{
    for (std::size_t i = 0; i < run.references.size() && !isOwnReference_; ++i) {
        runners_.emplace_back(run.references[i], checkpoints.empty() ? nullptr : &checkpoints[i]);
    }
}

bool Reference::seek(double t, Slice& slice)
{
    if (t < time_) {
        firstGap_ = openGap_ = std::nullopt;
        lost_ = false;
    }
    time_ = t;
    for (Runner& runner : runners_) {
        if (!lost_ && !runner.seek(t, slice)) {
            return false;
        }
        if (runner.halt()) {
            break;
        }
    }
    return true;
}

const Runner* Reference::solution() const
{
    const auto arrived = [&](const Runner& runner) { return runner.time() == time_ && !runner.halt(); };
    return !runners_.empty() && !lost_ && std::ranges::all_of(runners_, arrived) ? &runners_.front() : nullptr;
}

double Reference::errorOf(const Simulation& simulation)
{
    if (isOwnReference_) {
        return 0;
    }
    if (solution() != nullptr) {
        simulation.positions(own_);
        runners_.front().simulation().positions(solution_);
        const double error = distance(own_, solution_);
        if (runners_.size() == 1 && error < decorrelatedAt_) {
            return error;
        }
        if (runners_.size() == 1) {
            lost_ = true;
            noteGap();
            return undefined;
        }
        runners_.back().simulation().positions(check_);
        const double doubt = distance(solution_, check_);
        for (const double value : solution_) {
            largestSize_ = std::max(largestSize_, std::abs(value));
        }
        // Two integrations cannot agree more closely than the rounding of what they compute.
        if (doubt <= std::max(0.01 * error, 32 * fewRoundingsOf(largestSize_))) {
            openGap_.reset();
            return error;
        }
        // Once they have visibly parted, they can meet again only by chance.
        lost_ = doubt > 1e-4 * largestSize_;
    }
    if (!runners_.empty()) {
        lost_ = lost_ || (std::isfinite(decorrelatedAt_) && runners_.front().halt());
        noteGap();
    }
    return undefined;
}

void Reference::noteGap()
{
    firstGap_ = firstGap_.value_or(time_);
    openGap_ = openGap_.value_or(time_);
}

double Reference::lostFrom() const
{
    return lost_ ? openGap_.value_or(time_) : infinity;
}

std::optional<Text> Reference::note(const Text& run) const
{
    if (!firstGap_) {
        return std::nullopt;
    }
    const auto halted = std::ranges::find_if(runners_, [](const Runner& runner) { return runner.halt().has_value(); });
    if (halted != runners_.end() && openGap_) {
        return words("Reference",
                     "From t = %2 on, the error of “%1” is unknown, because the reference solution stopped. %3")
            .with(run, *openGap_, *halted->halt());
    }
    if (openGap_ && std::isfinite(decorrelatedAt_)) {
        return words(
                   "Reference",
                   "From t = %2 on, the error of “%1” means nothing: chaos has made its motion unrelated to the exact one.")
            .with(run, *openGap_);
    }
    if (openGap_) {
        return words(
                   "Reference",
                   "From t = %2 on, the error of “%1” is unknown, because the numerical reference cannot be trusted to 1% of it.")
            .with(run, *openGap_);
    }
    return words("Reference",
                 "At some steps from t = %2 on, the error of “%1” is too small for the numerical reference to measure.")
        .with(run, *firstGap_);
}

} // namespace korak
