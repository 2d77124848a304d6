#pragma once

#include "core/run/studies/study.h"

namespace korak {

/// The runs with their steps and tolerances changed, so that each makes as nearly as it can as many evaluations of f
/// as the one given. Exact runs stay as they are. Throws a Problem.
std::vector<RunEntry> runsAtEqualCost(const Plan& plan, std::size_t model, const Progress& progress = {});

} // namespace korak
