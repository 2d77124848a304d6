#pragma once

#include "core/methods/adaptive.h"

namespace korak {

/// Dormand and Prince's pair: a fifth-order step, checked against a fourth-order one from the same slopes.
std::unique_ptr<AdaptiveStepper> dormandPrince();

} // namespace korak
