#pragma once

#include "core/run/studies/study.h"

namespace korak {

/// How far z can go from 0 along a direction before a step first magnifies the solution; infinite if it never does.
double stableReach(const Stability& stability, std::complex<double> direction);

} // namespace korak
