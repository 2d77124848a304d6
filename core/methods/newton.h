#pragma once

#include "core/methods/linear_system.h"

namespace korak {

/// An equation z = g(z), which is the form that every implicit step takes.
class FixedPointEquation {
public:
    virtual ~FixedPointEquation() = default;

    virtual void evaluate(const Vector& z, Vector& g) = 0;
    /// dg/dz.
    virtual void linearize(const Vector& z, std::vector<MatrixEntry>& entries) = 0;
    /// Tells a guess in the terms of the state.
    virtual void narrate(StepTrace& trace, const Vector& z) = 0;
};

/// Adds a guess and its residual to the trace, if there is one.
void narrateIteration(const Dynamics& f, FixedPointEquation& equation, int iteration, const Vector& z, const Vector& g);

/// Newton's method: z += d, where (I - dg/dz) d = g(z) - z.
class Newton {
public:
    /// Improves `z` until the correction is lost against z or `stateSize`. Throws Halt if that never happens.
    void solve(Dynamics& f, FixedPointEquation& equation, Vector& z, double stateSize);

private:
    LinearSystem system_;
    std::vector<MatrixEntry> entries_;
    Vector g_;
};

} // namespace korak
