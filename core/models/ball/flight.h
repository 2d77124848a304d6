#pragma once

#include "core/models/ball/ball.h"

namespace korak::ball {

/// The closed form between two impacts, with linear drag. With k = drag / mass,
///     v = v0 + (a - k v0) F1(t),   r = r0 + v0 F1(t) + a F2(t),   a = (k wind, -gravity),
/// where F1 = (1 - exp(-k t)) / k and F2 = (t - F1) / k. Without drag they are t and t^2 / 2: the parabola.
class Flight {
public:
    Flight(const Constants& constants, const Motion& from);

    /// Sets y to the state at `since` after the flight's start.
    void evaluate(double since, std::vector<double>& y) const;
    /// How long until it meets the floor; infinite if it never does.
    double duration(StepTrace* trace = nullptr) const;
    /// Tells how the state at `since` follows from the flight's start.
    void narrate(double since, StepTrace& trace) const;

private:
    double height(double since) const;
    double durationWithDrag() const;

    double k_;
    double gravity_;
    double wind_;
    Vec3 r0_;
    Vec3 v0_;
};

} // namespace korak::ball
