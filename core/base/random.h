#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace korak {

/// SplitMix64 (Steele, Lea and Flood 2014). The standard library's distributions differ between compilers, so
/// they would break the promise that a seed fixes the result.
class Random {
public:
    /// The sequence of `seed`, with its first `skipped` numbers left out at no cost.
    explicit Random(std::uint64_t seed, std::uint64_t skipped = 0) : state_(seed + skipped * increment) {}

    std::uint64_t bits()
    {
        std::uint64_t z = state_ += increment;
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
        z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
        return z ^ (z >> 31);
    }

    double between(double low, double high)
    {
        return low + (high - low) * (static_cast<double>(bits() >> 11) * 0x1p-53);
    }

    /// From the normal distribution with mean 0 and variance 1, by the transform of Box and Muller.
    double normal()
    {
        const double radius = std::sqrt(-2 * std::log(1 - between(0, 1)));
        return radius * std::cos(between(0, 2 * std::numbers::pi));
    }

private:
    static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;
    std::uint64_t state_;
};

} // namespace korak
