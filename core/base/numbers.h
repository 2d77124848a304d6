#pragma once

#include <cmath>
#include <limits>

namespace korak {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// The value of a channel that has none at some instant. It becomes an empty cell or a gap in a curve.
inline constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

constexpr double square(double x)
{
    return x * x;
}

/// Below this, a difference from `x` is lost in rounding.
inline double fewRoundingsOf(double x)
{
    return 4 * epsilon * std::abs(x);
}

} // namespace korak
