#pragma once

#include "core/simulation/simulation.h"

#include <deque>

namespace korak {

struct Checkpoint {
    std::int64_t step = 0;
    double time = 0;
    double lastStepLength = undefined;
    std::size_t nextInput = 0;
    std::int64_t work = 0;
    std::shared_ptr<const Snapshot> snapshot;
};

/// Saved states of one run, from which any other state is a short replay away.
class Checkpoints {
public:
    /// The work between checkpoints while there is room: a few milliseconds.
    static constexpr std::int64_t closestSpacing = 2'000'000;

    void setBudget(std::size_t bytes);

    /// Whether a state this far into the run would be kept. `nearCursor` also counts the dense cache.
    bool wants(double time, std::int64_t work, bool nearCursor) const;
    void add(Checkpoint checkpoint);

    /// The last one that is past neither this time nor this step.
    const Checkpoint* latestUntil(double time, std::int64_t step) const;
    void dropFrom(double time);
    std::size_t bytes() const { return spreadBytes_ + recentBytes_; }

private:
    bool extendsSpread(double time, std::int64_t work) const;
    void fitBudget();

    std::size_t budget_ = 0;
    /// A large state takes long to copy, so its checkpoints are never as close.
    std::int64_t closest_ = closestSpacing;
    std::int64_t spacing_ = closestSpacing;
    /// Evenly over the whole run, in order. They get three quarters of the budget.
    std::deque<Checkpoint> spread_;
    std::size_t spreadBytes_ = 0;
    /// Close together where the cursor has been, the oldest first.
    std::deque<Checkpoint> recent_;
    std::size_t recentBytes_ = 0;
};

} // namespace korak
