#include "core/models/equations/system.h"

#include "core/parameters/expression_formula.h"
#include "core/simulation/step_trace.h"

namespace korak::equations {

std::vector<std::pair<Statement, double>> System::freeConstants() const
{
    std::vector<std::pair<Statement, double>> constants;
    constants.reserve(free_.size());
    for (const Definition& definition : free_) {
        constants.emplace_back(definition.compiled.statement, constants_[definition.slot]);
    }
    std::ranges::sort(constants, {}, [](const auto& constant) { return constant.first.line; });
    return constants;
}

void System::fill(Slots<double>& slots, double t, ConstNumbers x, ConstNumbers v) const
{
    std::ranges::copy(constants_, slots.begin());
    slots[0] = t;
    std::ranges::copy(v, std::ranges::copy(x, slots.begin() + 1).out);
    for (const Definition& definition : varying_) {
        slots[definition.slot] = definition.compiled.calculation(slots);
    }
}

void System::fill(Slots<Dual>& slots, double t, ConstNumbers y, std::size_t changing) const
{
    for (std::size_t slot = 0; slot < constants_.size(); ++slot) {
        slots[slot] = {slot == 0 ? t : slot <= y.size() ? y[slot - 1] : constants_[slot], slot == changing ? 1.0 : 0.0};
    }
    for (const Definition& definition : varying_) {
        slots[definition.slot] = definition.compiled.calculation(slots);
    }
}

void System::derivative(double t, ConstNumbers y, Numbers slope) const
{
    Slots<double> slots;
    fill(slots, t, y);
    for (std::size_t i = 0; i < variables_.size(); ++i) {
        const Variable& variable = variables_[i];
        slope[variable.velocity.value_or(i)] = variable.equation.calculation(slots);
        if (variable.velocity) {
            slope[i] = y[*variable.velocity];
        }
    }
}

void System::acceleration(double t, ConstNumbers x, ConstNumbers v, Numbers a) const
{
    Slots<double> slots;
    fill(slots, t, x, v);
    std::ranges::transform(variables_, a.begin(),
                           [&](const Variable& variable) { return variable.equation.calculation(slots); });
}

void System::jacobian(double t, ConstNumbers y, std::vector<MatrixEntry>& entries) const
{
    Slots<Dual> slots;
    for (std::size_t column = 0; column < size(); ++column) {
        fill(slots, t, y, 1 + column);
        for (const std::size_t i : affected_[column]) {
            // A root has no finite slope at zero, and Newton's method does better there with none.
            const double rate = variables_[i].equation.calculation(slots).rate;
            entries.push_back({static_cast<int>(velocityOf(i).value_or(i)), static_cast<int>(column),
                               std::isfinite(rate) ? rate : 0});
        }
        if (column < variables_.size() && velocityOf(column)) {
            entries.push_back({static_cast<int>(column), static_cast<int>(*velocityOf(column)), 1});
        }
    }
}

double System::energy(double t, ConstNumbers y) const
{
    Slots<double> slots;
    fill(slots, t, y);
    return energy_->calculation(slots);
}

bool System::hasExactSolution() const
{
    return std::ranges::all_of(variables_, [](const Variable& variable) { return variable.exact.has_value(); });
}

void System::exactState(double t, Numbers y) const
{
    Slots<Dual> slots;
    fill(slots, t, {}, 0);
    for (std::size_t i = 0; i < variables_.size(); ++i) {
        const Dual x = variables_[i].exact->calculation(slots);
        y[i] = x.value;
        if (velocityOf(i)) {
            y[*velocityOf(i)] = x.rate;
        }
    }
}

std::optional<Text> System::doubtAboutExact() const
{
    if (!hasExactSolution()) {
        const bool partly =
            std::ranges::any_of(variables_, [](const Variable& variable) { return variable.exact.has_value(); });
        return partly ? std::optional(words(
                            "Equations", "The exact solution is not used, because it is not given for every variable."))
                      : std::nullopt;
    }
    std::vector<double> y(size());
    std::vector<double> slope(size());
    std::vector<double> before(size());
    std::vector<double> after(size());
    exactState(startTime_, y);
    const double scale = std::abs(std::ranges::max(start_, {}, [](double value) { return std::abs(value); }));
    for (std::size_t i = 0; i < size(); ++i) {
        if (!(std::abs(y[i] - start_[i]) <= 1e-9 * (scale > 0 ? scale : 1))) {
            return words("Equations", "The exact solution starts with %1 = %2, but the initial value is %3.")
                .with(nameOf(i), y[i], start_[i]);
        }
    }
    // Uneven times, from near to far, so that no period and no time scale hides a mistake.
    for (const double since : {1.3e-4, 0.0123, 0.137, 0.618, 1.71, 4.9}) {
        const double t = startTime_ + since;
        exactState(t, y);
        derivative(t, y, slope);
        for (std::size_t i = 0; i < size(); ++i) {
            const auto agreesAt = [&](double dt) {
                exactState(t - dt, before);
                exactState(t + dt, after);
                const double rate = (after[i] - before[i]) / ((t + dt) - (t - dt));
                return !(std::abs(rate - slope[i]) >
                         1e-6 * std::abs(rate) + 64 * epsilon * (std::abs(y[i]) + scale) / dt + 1e-9 * scale);
            };
            if (!agreesAt(1e-4) && !agreesAt(1e-6) && !agreesAt(1e-8)) {
                return words(
                           "Equations",
                           "The exact solution does not satisfy the equation for %1 at t = %2, so errors against it mean nothing.")
                    .with(nameOf(i) + "'", t);
            }
        }
    }
    return std::nullopt;
}

void System::explain(std::size_t variable, bool exact, double t, ConstNumbers y, StepTrace& trace) const
{
    Slots<double> slots;
    fill(slots, t, y);
    const NameValue valueOf = [&](const std::string& name) {
        const auto found = std::ranges::find(names_, name);
        return found == names_.end() ? std::nullopt
                                     : std::optional(slots[static_cast<std::size_t>(found - names_.begin())]);
    };
    const auto tell = [&](const Compiled& line) {
        const Expression& value = line.statement.value;
        const bool isPlain = value.operands.empty();
        trace.line(isPlain ? formula("# = # = #", symbol(line.statement.primedName()), toFormula(value),
                                     line.calculation(slots))
                           : formula("# = # = # = #", symbol(line.statement.primedName()), toFormula(value),
                                     toFormula(value, valueOf), line.calculation(slots)));
    };
    tell(exact ? *variables_[variable].exact : variables_[variable].equation);
}

} // namespace korak::equations
