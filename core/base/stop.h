#pragma once

#include <atomic>
#include <exception>

namespace korak {

/// Thrown out of a computation whose result is no longer wanted.
struct Cancelled : std::exception {};

/// Lets another thread interrupt a computation, even in the middle of a step.
class StopToken {
public:
    StopToken() = default;
    explicit StopToken(const std::atomic<bool>& flag) : flag_(&flag) {}

    void poll() const
    {
        if (flag_ != nullptr && flag_->load(std::memory_order_relaxed)) {
            throw Cancelled();
        }
    }

private:
    const std::atomic<bool>* flag_ = nullptr;
};

} // namespace korak
