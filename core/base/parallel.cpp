#include "core/base/parallel.h"

#include <tbb/parallel_for.h>

#include <cfloat>

namespace korak {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job)
{
    const auto run = [&job](std::size_t index) {
#ifdef __MINGW32__
        // MinGW computes exp and its kin on the x87 unit, whose precision Windows sets lower in every new thread.
        _fpreset();
#endif
        job(index);
    };
    if (count == 1) {
        run(0);
    } else {
        // An exception in one job cancels its loop. A loop nested in another of its jobs would be cancelled along with
        // it, and return as if it were done, unless it is isolated.
        tbb::task_group_context isolated(tbb::task_group_context::isolated);
        tbb::parallel_for(std::size_t{0}, count, run, tbb::simple_partitioner(), isolated);
    }
}

} // namespace korak
