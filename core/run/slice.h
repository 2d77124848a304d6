#pragma once

#include "core/base/stop.h"

#include <chrono>
#include <cstdint>

namespace korak {

/// A short stretch of real time for computing. It decides how many steps run now, never what they give.
class Slice {
public:
    using WallClock = std::chrono::steady_clock;

    /// Without end.
    explicit Slice(StopToken stop = {}) : stop_(stop) {}
    Slice(StopToken stop, WallClock::duration length) : stop_(stop), deadline_(WallClock::now() + length) {}

    Slice firstHalf() const { return {stop_, (deadline_ - WallClock::now()) / 2}; }
    StopToken stop() const { return stop_; }
    bool isOver() const { return over_; }

    /// Reading the clock costs as much as a small step, so it is read only after enough work.
    void spend(std::int64_t work)
    {
        constexpr std::int64_t workBetweenLooks = 20'000;
        unseen_ += work;
        if (unseen_ >= workBetweenLooks) {
            unseen_ = 0;
            stop_.poll();
            over_ = WallClock::now() >= deadline_;
        }
    }

    /// Where to sum the real time spent on contacts, if anybody wants to know.
    double* collidingSeconds = nullptr;

private:
    StopToken stop_;
    WallClock::time_point deadline_ = WallClock::time_point::max();
    std::int64_t unseen_ = 0;
    bool over_ = false;
};

} // namespace korak
