#include "core/models/fluids/substances.h"

namespace korak::fluids {
namespace {

/// Keeps both stretches, the eigenvalues of S, within what snow bears. In two dimensions the new S is a I + b S.
void yield(MaterialPoint& p)
{
    constexpr Interval borne{1 - Substances::snowCrushesAt, 1 + Substances::snowTearsAt};
    // The squared stretches are the eigenvalues of FᵀF, and most of the time both are within the limits.
    const double squares = (p.f * p.f.transposed()).trace();
    const double squaredVolume = square(p.f.determinant());
    const auto isBeyondBoth = [&](double limit) { return square(limit) - squares * limit + squaredVolume > 0; };
    constexpr Interval limits{square(borne.low), square(borne.high)};
    if (limits.contains(squares / 2) && isBeyondBoth(limits.low) && isBeyondBoth(limits.high) &&
        p.f.determinant() > 0) {
        return;
    }
    const Mat2 r = p.f.rotation();
    const Mat2 s = r.transposed() * p.f;
    const double mean = s.trace() / 2;
    const double spread = std::sqrt(square(s.xx - mean) + square(s.xy));
    const double high = std::clamp(mean + spread, borne.low, borne.high);
    const double low = std::clamp(mean - spread, borne.low, borne.high);
    const double b = spread > 0 ? (high - low) / (2 * spread) : 0;
    p.j = std::clamp(p.volumeRatio() / (high * low), 0.1, 20.0);
    p.f = r * (Mat2::diagonal((high + low) / 2 - b * mean) + b * s);
}

} // namespace

Mat2 Substances::solidStressOf(const MaterialPoint& p) const
{
    const double j = p.f.determinant();
    return hardnessOf(p) *
           (2 * mu * ((p.f - p.f.rotation()) * p.f.transposed()) + Mat2::diagonal(lambda * (j - 1) * j));
}

void Substances::deformSolid(MaterialPoint& p, double h) const
{
    p.f = (Mat2::diagonal(1) + h * p.c) * p.f;
    if (p.temperature > meltingPoint) {
        p = {.x = p.x, .v = p.v, .c = p.c, .j = std::max(p.volumeRatio(), 0.01), .temperature = p.temperature};
    } else if (p.substance == Substance::Snow) {
        yield(p);
    }
}

} // namespace korak::fluids
