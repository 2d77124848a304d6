#pragma once

#include "core/models/box/box.h"

namespace korak::box {

/// How many balls have channels of their own.
inline constexpr std::size_t numberedBalls = 10;

/// What has been counted since the start.
struct Tally {
    std::int64_t collisions = 0;
    std::int64_t wallHits = 0;
    std::int64_t overlaps = 0;
    double virial = 0;
    /// The integral of the kinetic energy over time.
    double action = 0;
};

/// Sums over the balls at one instant.
struct Totals {
    double time = 0;
    Tally tally;
    double kinetic = 0;
    double massTimesHeight = 0;
    Vec3 momentum;

    void add(const Ball& ball)
    {
        kinetic += ball.mass * dot(ball.v, ball.v) / 2;
        massTimesHeight += ball.mass * ball.x.y;
        momentum += ball.mass * ball.v;
    }
    /// Takes in the balls of another part of the box.
    void operator+=(const Totals& part)
    {
        tally.action += part.tally.action;
        kinetic += part.kinetic;
        massTimesHeight += part.massTimesHeight;
        momentum += part.momentum;
    }
};

/// All that events and ticks have in common: how a box of balls is measured and shown.
class BoxSimulation : public Simulation {
public:
    void sample(std::span<double> channels, Detail detail) const override;
    void positions(std::vector<double>& numbers) const override;
    void draw(Scene& scene) const override;
    void trailHeads(std::vector<Vec3>& points) const override;
    Plot plot(std::string_view id) const override;

protected:
    virtual const Box& box() const = 0;
    /// As it is now. They are counted from 0.
    virtual Ball ball(std::size_t number) const = 0;
    virtual Totals totals() const = 0;

    void explainBall(StepTrace& trace) const;
};

} // namespace korak::box
