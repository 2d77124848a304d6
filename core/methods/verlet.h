#pragma once

#include "core/methods/stepper.h"

// The methods that tell position from velocity. They need a MechanicalModel.
namespace korak {

std::unique_ptr<Stepper> symplecticEuler();
std::unique_ptr<Stepper> velocityVerlet();
std::unique_ptr<Stepper> yoshida();
/// `damping` is the share of the last displacement that each step drops.
std::unique_ptr<Stepper> positionVerlet(double damping);

} // namespace korak
