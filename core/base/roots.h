#pragma once

#include "core/base/numbers.h"

namespace korak {

/// The last point with f >= 0 before f turns negative, given f(low) >= 0 > f(high).
/// Regula falsi with the Illinois rule. It bisects while f(low) is zero, as it is just after a bounce.
template <class Function>
double lastBeforeRoot(const Function& f, double low, double high)
{
    constexpr int mostIterations = 200;
    double atLow = f(low);
    double atHigh = f(high);
    int lastSide = 0;
    for (int i = 0; i < mostIterations && high - low > fewRoundingsOf(high); ++i) {
        double x = low + (high - low) * (atLow / (atLow - atHigh));
        if (!(x > low && x < high) || i % 4 == 3) {
            x = low + (high - low) / 2;
        }
        const double value = f(x);
        if (value == 0) {
            return x;
        }
        if (value > 0) {
            low = x;
            atLow = value;
            atHigh /= lastSide > 0 ? 2 : 1;
            lastSide = 1;
        } else {
            high = x;
            atHigh = value;
            atLow /= lastSide < 0 ? 2 : 1;
            lastSide = -1;
        }
    }
    return low;
}

} // namespace korak
