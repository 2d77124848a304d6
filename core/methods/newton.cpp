#include "core/methods/newton.h"

namespace korak {

void narrateIteration(const Dynamics& f, FixedPointEquation& equation, int iteration, const Vector& z, const Vector& g)
{
    if (StepTrace* trace = f.trace()) {
        trace->begin(iteration == 0 ? words("Trace", "Newton's first guess")
                                    : words("Trace", "Newton's iterate %1").with(iteration));
        equation.narrate(*trace, z);
        trace->line(toFormula((g - z).lpNorm<Eigen::Infinity>()), words("Trace", "residual"));
    }
}

void Newton::solve(Dynamics& f, FixedPointEquation& equation, Vector& z, double stateSize)
{
    constexpr int mostIterations = 60;
    constexpr double tolerance = 1e-13;
    // In a badly conditioned system rounding stops the corrections from shrinking a little earlier.
    constexpr double roundingLevel = 1e-10;

    g_.resize(z.size());
    double previous = infinity;
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        equation.evaluate(z, g_);
        narrateIteration(f, equation, iteration, z, g_);
        if (g_ == z) {
            return;
        }
        entries_.clear();
        equation.linearize(z, entries_);
        f.addWork(system_.factorize(z.size(), entries_));
        const Vector correction = system_.solve(g_ - z);
        if (!correction.allFinite()) {
            break;
        }
        z += correction;

        const double size = correction.lpNorm<Eigen::Infinity>();
        const double scale = std::max({stateSize, z.lpNorm<Eigen::Infinity>(), 1e-290});
        if (size <= tolerance * scale || (size >= previous && size <= roundingLevel * scale)) {
            return;
        }
        previous = size;
    }
    throw Halt(
        words("Halt", "Newton's method found no solution of the implicit equation. A smaller step may have one."));
}

} // namespace korak
