#pragma once

#include <cstddef>
#include <functional>

namespace korak {

/// Calls `job` with 0 .. count - 1 on all cores, and returns when all are done. Calls may be nested.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job);

} // namespace korak
