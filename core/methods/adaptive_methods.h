#pragma once

#include "core/methods/adaptive.h"

namespace korak {

/// One Euler step against two of half the length.
std::unique_ptr<AdaptiveStepper> stepDoubling();
/// Dormand and Prince's pair: a fifth-order step, checked against a fourth-order one from the same slopes.
std::unique_ptr<AdaptiveStepper> dormandPrince();
/// Implicit and of fifth order, for stiff problems.
std::unique_ptr<AdaptiveStepper> radau();

} // namespace korak
