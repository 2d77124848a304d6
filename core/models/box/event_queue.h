#pragma once

#include "core/base/numbers.h"
#include "core/base/prefetch.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace korak::box {

/// A priority queue with one time for each ball, kept as a knockout tournament: each node of a binary tree holds the
/// earlier of the two below it. A change replays one path to the root, and of equal times the lower number wins.
class EventQueue {
public:
    EventQueue() = default;
    explicit EventQueue(std::size_t count)
        : leaves_(std::bit_ceil(count)), times_(2 * leaves_, infinity), winners_(2 * leaves_)
    {}

    std::uint32_t first() const { return winners_[1]; }
    double firstTime() const { return times_[1]; }
    double timeOf(std::uint32_t ball) const { return times_[leaves_ + ball]; }
    std::size_t bytes() const { return times_.size() * (sizeof(double) + sizeof(std::uint32_t)); }

    /// The lowest nodes of a large tree are seldom in the cache.
    void expectChange(std::uint32_t ball) const
    {
        for (std::size_t node = leaves_ + ball; node > 4096; node /= 2) {
            prefetch(times_[node]);
            prefetch(winners_[node]);
        }
    }

    void set(std::uint32_t ball, double time)
    {
        std::size_t node = leaves_ + ball;
        times_[node] = time;
        winners_[node] = ball;
        for (node /= 2; node > 0; node /= 2) {
            const std::size_t winner = 2 * node + (times_[2 * node + 1] < times_[2 * node] ? 1 : 0);
            if (winners_[winner] == winners_[node] && times_[winner] == times_[node]) {
                break;
            }
            times_[node] = times_[winner];
            winners_[node] = winners_[winner];
        }
    }

private:
    std::size_t leaves_ = 0;
    std::vector<double> times_;
    std::vector<std::uint32_t> winners_;
};

} // namespace korak::box
