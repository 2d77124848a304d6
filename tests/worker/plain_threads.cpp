// Takes the place of oneTBB under the thread sanitizer, which cannot see how that library orders its threads.

#include "core/base/parallel.h"

#include <future>

namespace korak {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job)
{
    // Neighbouring jobs are the likeliest to share something, so they get different threads.
    const auto everyOther = [&](std::size_t first) {
        for (std::size_t i = first; i < count; i += 2) {
            job(i);
        }
    };
    std::future<void> odd = std::async(count > 1 ? std::launch::async : std::launch::deferred, everyOther, 1);
    everyOther(0);
    odd.get();
}

} // namespace korak
