#include "core/models/oscillator.h"

namespace korak {
namespace {

using Complex = std::complex<double>;

/// Closer than this, times t, a difference of exponentials is taken from its series.
constexpr double close = 0.5;
constexpr int seriesTerms = 20;

/// E[a, b] = (exp(a t) - exp(b t)) / (a - b).
Complex divided(Complex a, Complex b, double t)
{
    const Complex z = (b - a) * t;
    if (std::abs(z) > close) {
        return (std::exp(a * t) - std::exp(b * t)) / (a - b);
    }
    Complex sum = 0;
    Complex term = 1;
    for (int n = 1; n <= seriesTerms; ++n) { // sum of z^(n-1) / n!
        sum += term;
        term *= z / (n + 1.0);
    }
    return t * std::exp(a * t) * sum;
}

/// E[a, b, c] = (E[a, b] - E[b, c]) / (a - c). It is symmetric, so the two points furthest apart go outside.
Complex divided(Complex a, Complex b, Complex c, double t)
{
    if (std::abs(a - b) > std::abs(a - c)) {
        std::swap(b, c);
    }
    if (std::abs(b - c) > std::abs(a - c)) {
        std::swap(a, b);
    }
    if (std::abs((a - c) * t) > close) {
        return (divided(a, b, t) - divided(b, c, t)) / (a - c);
    }
    const Complex p = (b - a) * t;
    const Complex q = (c - a) * t;
    Complex sum = 0;
    Complex powers = 1; // p^n + p^(n-1) q + ... + q^n
    Complex qPower = 1;
    double factorial = 2;
    for (int n = 0; n < seriesTerms; ++n) {
        sum += powers / factorial;
        qPower *= q;
        powers = p * powers + qPower;
        factorial *= n + 3;
    }
    return t * t * std::exp(a * t) * sum;
}

} // namespace

Oscillator::Oscillator(const Constants& constants, const Motion& from)
    : constants_(constants), t0_(from.t), x0_(from.y[0]), v0_(from.y[1])
{
    const double decay = constants.damping / (2 * constants.mass);
    const double naturalSquared = constants.stiffness / constants.mass;
    b_ = -decay - std::sqrt(Complex(decay * decay - naturalSquared));
    // The product of the roots gives the slow one without cancellation.
    a_ = b_.imag() != 0 || b_ == 0.0 ? std::conj(b_) : naturalSquared / b_;
}

void Oscillator::evaluate(Motion& motion, StepTrace* trace) const
{
    const double t = motion.t - t0_;
    const Complex ab = divided(a_, b_, t);
    Complex x = x0_ * (std::exp(a_ * t) - a_ * ab) + v0_ * ab;
    Complex v = v0_ * (std::exp(b_ * t) + a_ * ab) - x0_ * a_ * b_ * ab;
    const double free = x.real();
    if (constants_.driveForce != 0) {
        const Complex iw(0, constants_.driveFrequency);
        const Complex drive = constants_.driveForce / constants_.mass * std::exp(iw * t0_);
        const Complex response = divided(a_, b_, iw, t);
        x += drive * response;
        v += drive * (ab + iw * response);
    }
    motion.y = {x.real(), v.real()};
    if (trace != nullptr) {
        narrate(*trace, t, ab, x.real() - free, x.real());
    }
}

/// In the textbook's form for each case, whose two functions of time are the ones that `evaluate` has used.
void Oscillator::narrate(StepTrace& trace, double t, Complex ab, double driven, double x) const
{
    trace.begin(words("Trace", "The formula"), formula("x = x_0·A(t) + v_0·B(t) + D(t);   t = #", t));
    const double a = (std::exp(a_ * t) - a_ * ab).real();
    const double decay = -(a_ + b_).real() / 2;
    if (a_.imag() != 0) {
        trace.line(
            formula(R"(γ = #;   ω = #;   B = e^{-γt} \frac{"sin" ωt}{ω} = #)", decay, std::abs(a_.imag()), ab.real()),
            words("Spring", "it oscillates"));
    } else if (a_ == b_) {
        trace.line(formula("γ = #;   B = t e^{-γt} = #", decay, ab.real()), words("Spring", "critically damped"));
    } else {
        trace.line(formula("γ = #;   a = #;   b = #;   B = \\frac{e^{at} - e^{bt}}{a - b} = #", decay, a_.real(),
                           b_.real(), ab.real()),
                   words("Spring", "overdamped"));
    }
    trace.line(formula("A = B' + 2γB = #", a));
    trace.line(formula("D = #", driven), words("Trace", "drive"));
    trace.line(formula("x = #·# + #·# + # = #", x0_, a, v0_, ab.real(), driven, x));
}

} // namespace korak
