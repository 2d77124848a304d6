#pragma once

#include "core/methods/dynamics.h"

namespace korak {

/// What a method carries from one step to the next. It is state, and so it is rewound too.
struct StepMemory {
    Matrix columns;
    /// What happened to the state since those columns were written.
    Change change = Change::Modes;
};

/// A method with a fixed step. Its own members are scratch space, and never change a result.
class Stepper {
public:
    virtual ~Stepper() = default;

    /// Moves y from t to t + h.
    virtual void step(Dynamics& f, double t, VectorView y, double h, StepMemory& memory) = 0;
};

/// Runs a Stepper on a model, with the contact phase around each step.
std::unique_ptr<Simulation> simulateWithFixedStep(const std::shared_ptr<const Model>& model,
                                                  std::unique_ptr<Stepper> stepper);

} // namespace korak
