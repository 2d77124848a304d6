#include "core/base/parallel.h"

#include <tbb/parallel_for.h>

namespace korak {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job)
{
    if (count == 1) {
        job(0);
    } else {
        tbb::parallel_for(std::size_t{0}, count, job, tbb::simple_partitioner());
    }
}

} // namespace korak
