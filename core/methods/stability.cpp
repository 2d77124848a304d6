#include "core/methods/stability.h"

#include <array>

namespace korak {
namespace {

using Complex = std::complex<double>;

/// y' = M y in the plane. With M = (0, 1; -w^2, 0) it is the oscillator, and so it can act as a mechanical model too.
class LinearTest : public MechanicalModel {
public:
    std::array<double, 4> m{};

    Motion start(bool /*locating*/) const override { return {.y = {1, 0}}; }
    std::size_t positionCount() const override { return 1; }
    bool dependsOnVelocity() const override { return false; }
    void sample(const Motion& /*motion*/, Numbers /*channels*/, Detail /*detail*/) const override {}
    void draw(const Motion& /*motion*/, Scene& /*scene*/) const override {}

    void acceleration(double /*t*/, ConstNumbers x, ConstNumbers /*v*/, ConstNumbers /*modes*/,
                      Numbers a) const override
    {
        a[0] = m[2] * x[0];
    }

    void derivative(double /*t*/, ConstNumbers y, ConstNumbers /*modes*/, Numbers slope) const override
    {
        slope[0] = m[0] * y[0] + m[1] * y[1];
        slope[1] = m[2] * y[0] + m[3] * y[1];
    }

    bool jacobian(double /*t*/, ConstNumbers /*y*/, ConstNumbers /*modes*/,
                  std::vector<MatrixEntry>& entries) const override
    {
        entries = {{0, 0, m[0]}, {0, 1, m[1]}, {1, 0, m[2]}, {1, 1, m[3]}};
        return true;
    }
};

/// `step` takes y from 1 + 0i to what the method makes of it.
template <class Step>
Stability inComplexPlane(const Step& step)
{
    return {.growth = [step, test = std::make_shared<LinearTest>()](Complex z) {
        test->m = {z.real(), -z.imag(), z.imag(), z.real()};
        OdeState state{.model = test};
        const Listeners nobody;
        Dynamics f(state, nobody);
        Vector y = Eigen::Vector2d(1, 0);
        try {
            step(f, y);
        } catch (const Halt&) {
            return infinity; // A pole of an implicit method.
        }
        return y.allFinite() ? y.norm() : infinity;
    }};
}

} // namespace

Stability stabilityOf(const std::shared_ptr<Stepper>& stepper)
{
    return inComplexPlane([stepper](Dynamics& f, Vector& y) {
        StepMemory memory;
        stepper->step(f, 0, asVector(asNumbers(y)), 1, memory);
    });
}

Stability stabilityOf(const std::shared_ptr<AdaptiveStepper>& stepper)
{
    return inComplexPlane([stepper](Dynamics& f, Vector& y) {
        Vector slope(2);
        f(0, y, slope);
        Attempt attempt{.next = Vector::Constant(2, infinity)};
        stepper->attempt(f, 0, y, slope, 1, {}, attempt);
        y = attempt.next;
    });
}

Stability oscillatorStabilityOf(const std::shared_ptr<Stepper>& stepper)
{
    const auto growth = [stepper, test = std::make_shared<LinearTest>()](Complex z) {
        test->m = {0, 1, -square(z.imag()), 0};
        OdeState state{.model = test};
        const Listeners nobody;
        Dynamics f(state, nobody);
        const auto twoSteps = [&](Vector y) {
            StepMemory memory;
            stepper->step(f, 0, asVector(asNumbers(y)), 1, memory);
            const double first = y[0];
            memory.change = Change::Nothing;
            stepper->step(f, 1, asVector(asNumbers(y)), 1, memory);
            return std::pair(first, y[0]);
        };
        // Positions obey x2 = T x1 - D x0, whatever else the method remembers. Two starts give T and D, and the
        // growth is the larger root of r^2 - T r + D.
        const auto [a1, a2] = twoSteps(Eigen::Vector2d(1, 0));
        const auto [b1, b2] = twoSteps(Eigen::Vector2d(0, 1));
        const double sum = b1 != 0 ? b2 / b1 : a1 + (a1 != 0 ? a2 / a1 - a1 : 0);
        const double product = sum * a1 - a2;
        return std::abs((std::abs(sum) + std::sqrt(Complex(sum * sum - 4 * product))) / 2.0);
    };
    return {.growth = growth, .onlyOscillations = true};
}

} // namespace korak
