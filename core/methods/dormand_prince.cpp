#include "core/methods/adaptive_methods.h"

#include "core/methods/explicit_runge_kutta.h"

#include <array>

namespace korak {
namespace {

/// The weights of the six stages and of the slope at the end.
using Weights = std::array<double, 7>;

/// The fifth-order weights less the fourth-order ones.
constexpr Weights errorWeights{71.0 / 57600, 0, -71.0 / 16695, 71.0 / 1920, -17253.0 / 339200, 22.0 / 525, -1.0 / 40};

/// The quartic term of the dense output (Hairer, Nørsett and Wanner, Solving ODEs I, section II.6).
constexpr Weights bulgeWeights{-12715105075.0 / 11282082432,  0,
                               87487479700.0 / 32700410799,   -10690763975.0 / 1880347072,
                               701980252875.0 / 199316789632, -1453857185.0 / 822651844,
                               69997945.0 / 29380423};

class DormandPrince : public AdaptiveStepper {
public:
    void attempt(Dynamics& f, double t, const Vector& y, const Vector& slope, double h, const Tolerance& tolerance,
                 Attempt& result) override
    {
        result.next = y;
        engine_.stepFromSlope(f, t, asVector(asNumbers(result.next)), h, slope);
        result.nextSlope.resize(y.size());
        f(t + h, result.next, result.nextSlope);

        result.error = tolerance.measure(blend(errorWeights, h, result.nextSlope), y, result.next);

        // The cubic through both ends with both slopes, plus a bulge s^2 (1 - s)^2 that makes it fourth order.
        const Vector& bulge = blend(bulgeWeights, h, result.nextSlope);
        const auto rise = result.next - y;
        result.polynomial.resize(y.size(), 5);
        result.polynomial.col(0) = y;
        result.polynomial.col(1) = h * slope;
        result.polynomial.col(2) = 3 * rise - h * (2 * slope + result.nextSlope) + bulge;
        result.polynomial.col(3) = -2 * rise + h * (slope + result.nextSlope) - 2 * bulge;
        result.polynomial.col(4) = bulge;
    }

    /// The estimate goes as h^5. Aiming a little low saves rejected steps.
    double growth(double error) const override { return std::clamp(0.9 * std::pow(error, -0.2), 0.2, 5.0); }

private:
    const Vector& blend(const Weights& weights, double h, const Vector& nextSlope)
    {
        sum_ = h * weights.back() * nextSlope;
        for (Eigen::Index i = 0; i < engine_.slopes().cols(); ++i) {
            sum_ += h * weights[static_cast<std::size_t>(i)] * engine_.slopes().col(i);
        }
        return sum_;
    }

    ExplicitRungeKutta engine_{tableaus::dormandPrince()};
    Vector sum_;
};

} // namespace

std::unique_ptr<AdaptiveStepper> dormandPrince()
{
    return std::make_unique<DormandPrince>();
}

} // namespace korak
