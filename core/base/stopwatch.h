#pragma once

#include <chrono>

namespace korak {

/// Adds the real time for which it lives to a sum of seconds. Given no sum, it does not even read the clock.
class Stopwatch {
public:
    explicit Stopwatch(double* seconds)
        : seconds_(seconds), start_(seconds == nullptr ? Clock::time_point() : Clock::now())
    {}
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;
    ~Stopwatch()
    {
        if (seconds_ != nullptr) {
            *seconds_ += std::chrono::duration<double>(Clock::now() - start_).count();
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    double* seconds_;
    Clock::time_point start_;
};

} // namespace korak
