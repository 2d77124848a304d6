#include "core/methods/adaptive_methods.h"
#include "core/simulation/step_trace.h"

namespace korak {
namespace {

class StepDoubling : public AdaptiveStepper {
public:
    void attempt(Dynamics& f, double t, const Vector& y, const Vector& slope, double h, const Tolerance& tolerance,
                 Attempt& result) override
    {
        whole_ = y + h * slope;
        half_ = y + h / 2 * slope;
        halfSlope_.resize(y.size());
        f(t + h / 2, half_, halfSlope_);
        result.next = half_ + h / 2 * halfSlope_;
        result.error = tolerance.measure(result.next - whole_, y, result.next);

        // The parabola through the three points of the two halves.
        result.polynomial.resize(y.size(), 3);
        result.polynomial << y, h / 2 * (3 * slope - halfSlope_), h * (halfSlope_ - slope);

        if (StepTrace* trace = f.trace()) {
            trace->begin(words("Trace", "One whole step"), formula("Y = y_n + h·f(t_n, y_n)"));
            narrate(*trace, Stroke::Role::Trial, t, y, h, slope, whole_, formula("Y"));
            trace->begin(words("Trace", "The first half step"), formula("y_{n+½} = y_n + \\frac{h}{2}·f(t_n, y_n)"));
            narrate(*trace, Stroke::Role::Final, t, y, h / 2, slope, half_, formula("y_{n+½}"));
            trace->begin(words("Trace", "The second half step"),
                         formula("y_{n+1} = y_{n+½} + \\frac{h}{2}·f(t_n + \\frac{h}{2}, y_{n+½})"));
            narrate(*trace, Stroke::Role::Final, t + h / 2, half_, h / 2, halfSlope_, result.next, formula("y_{n+1}"));
        }
    }

    /// The difference goes as h^2, so a step can double when it is under a quarter of what is allowed.
    double growth(double error) const override { return error > 1 ? 0.5 : error < 0.25 ? 2 : 1; }

private:
    static void narrate(StepTrace& trace, Stroke::Role role, double t, const Vector& from, double h,
                        const Vector& slope, const Vector& to, const Formula& label)
    {
        for (const auto& [index, id] : trace.components.items) {
            const auto i = static_cast<Eigen::Index>(index);
            trace.line(formula("# = # + #·# = #", symbol(id), from[i], h, slope[i], to[i]));
        }
        trace.stroke(role, trace.place(t, asNumbers(from)), trace.place(t + h, asNumbers(to)), label);
    }

    Vector whole_;
    Vector half_;
    Vector halfSlope_;
};

} // namespace

std::unique_ptr<AdaptiveStepper> stepDoubling()
{
    return std::make_unique<StepDoubling>();
}

} // namespace korak
