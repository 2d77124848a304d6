#pragma once

#include "core/methods/adaptive.h"
#include "core/methods/stepper.h"
#include "core/simulation/catalog.h"

// A method's stability, measured by running the method itself on a test equation with h = 1.
namespace korak {

/// On y' = z y.
Stability stabilityOf(const std::shared_ptr<Stepper>& stepper);
Stability stabilityOf(const std::shared_ptr<AdaptiveStepper>& stepper);
/// On x'' = -w^2 x, for a method that tells position from velocity.
Stability oscillatorStabilityOf(const std::shared_ptr<Stepper>& stepper);

} // namespace korak
