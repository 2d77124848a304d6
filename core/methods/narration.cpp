#include "core/methods/narration.h"

namespace korak {
namespace {

using Role = Stroke::Role;

Formula numbered(const char* letter, std::size_t stage)
{
    return symbol(letter + std::to_string(stage + 1));
}

/// The sum of weight times term, as it would be written: no zeros, no ones, and brackets only around several.
template <class Term>
Formula weightedSum(const std::vector<double>& weights, const Term& term)
{
    std::vector<Formula> terms;
    for (std::size_t j = 0; j < weights.size(); ++j) {
        if (weights[j] != 0) {
            terms.push_back(weights[j] == 1 ? term(j) : formula("#·#", fraction(weights[j]), term(j)));
        }
    }
    return terms.empty() ? toFormula(0) : terms.size() == 1 ? terms[0] : formula("(#)", joined(terms, " + "));
}

Formula slopeSum(const std::vector<double>& weights)
{
    return formula("y_n + h·#", weightedSum(weights, [](std::size_t j) { return numbered("k", j); }));
}

Formula slopeDefinition(const Tableau& tableau, std::size_t stage)
{
    const double c = tableau.node(stage);
    const Formula time = c == 0 ? formula("t_n") : c == 1 ? formula("t_n + h") : formula("t_n + #·h", fraction(c));
    return formula("# = f(#, #)", numbered("k", stage), time,
                   tableau.isAtStart(stage) ? formula("y_n") : numbered("Y", stage));
}

void narrateRows(StepTrace& trace, const std::vector<double>& weights, double h, ConstNumbers y, const Matrix& k,
                 ConstNumbers result)
{
    for (const auto& [index, id] : trace.components.items) {
        const auto slope = [&, row = static_cast<Eigen::Index>(index)](std::size_t j) {
            return toFormula(k(row, static_cast<Eigen::Index>(j)));
        };
        trace.line(formula("# = # + #·# = #", symbol(id), y[index], h, weightedSum(weights, slope), result[index]));
    }
}

} // namespace

void narrateTrial(StepTrace& trace, const Tableau& tableau, std::size_t stage, double t, double h, ConstNumbers y,
                  const Matrix& k, ConstNumbers trial)
{
    const double c = tableau.node(stage);
    trace.begin(c == 0.5 ? words("Trace", "Trial step to the midpoint") : words("Trace", "Trial step"),
                formula("# = #", numbered("Y", stage), slopeSum(tableau.a[stage])));
    narrateRows(trace, tableau.a[stage], h, y, k, trial);
    trace.stroke(Role::Trial, trace.place(t, y), trace.place(t + c * h, trial), numbered("Y", stage));
}

void narrateSlope(StepTrace& trace, const Tableau& tableau, std::size_t stage, double t, double h, ConstNumbers trial,
                  const Matrix& k)
{
    const auto slope = k.col(static_cast<Eigen::Index>(stage));
    const double time = t + tableau.node(stage) * h;
    trace.begin(tableau.isAtStart(stage) ? words("Trace", "Slope at the start") : words("Trace", "Slope there"),
                slopeDefinition(tableau, stage));
    trace.line(trace.listed(asNumbers(slope), "#'"));
    constexpr double drawnShare = 0.3;
    const Vector tip = Eigen::Map<const Vector>(trial.data(), slope.size()) + drawnShare * h * slope;
    trace.stroke(Role::Slope, trace.place(time, trial), trace.place(time + drawnShare * h, asNumbers(tip)),
                 numbered("k", stage));
}

void narrateSum(StepTrace& trace, const Tableau& tableau, double t, double h, ConstNumbers y, const Matrix& k,
                ConstNumbers next)
{
    trace.begin(words("Trace", "The step itself"), formula("y_{n+1} = #", slopeSum(tableau.b)));
    narrateRows(trace, tableau.b, h, y, k, next);
    trace.stroke(Role::Final, trace.place(t, y), trace.place(t + h, next), formula("y_{n+1}"));
}

Formula stageEquations(const Tableau& tableau)
{
    std::vector<Formula> equations;
    for (std::size_t stage = 0; stage < tableau.stages(); ++stage) {
        if (!tableau.isAtStart(stage)) {
            equations.push_back(formula("# = #;   #", numbered("Y", stage), slopeSum(tableau.a[stage]),
                                        slopeDefinition(tableau, stage)));
        }
    }
    return joined(equations, ";   ");
}

void SplitNarrator::start(const Dynamics& f, double t)
{
    seen_.assign(y_.begin(), y_.end());
    positions_ = f.mechanics().positionCount();
    t_ = t;
}

void SplitNarrator::tell(const Text& title, const char* markup, bool positions, double length, ConstNumbers rate)
{
    trace_->begin(title, formula(markup));
    for (const auto& [index, id] : trace_->components.items) {
        if (positions && index < positions_ && 2 * positions_ != y_.size()) {
            // An orientation turns, so its rate is the one that the turn amounts to.
            trace_->line(formula("# = # + #·# = #", symbol(id), seen_[index], length,
                                 (y_[index] - seen_[index]) / length, y_[index]));
        } else if ((index < positions_) == positions) {
            trace_->line(formula("# = # + #·# = #", symbol(id), seen_[index], length,
                                 rate[positions ? index : index - positions_], y_[index]));
        }
    }
    const Point from = trace_->place(t_, seen_);
    t_ += positions ? length : 0;
    if (const Point to = trace_->place(t_, y_); to != from) {
        trace_->stroke(Role::Final, from, to);
    }
    seen_.assign(y_.begin(), y_.end());
}

} // namespace korak
