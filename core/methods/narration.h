#pragma once

#include "core/methods/dynamics.h"
#include "core/methods/tableau.h"
#include "core/simulation/step_trace.h"

// Putting what a method has just computed into a StepTrace. Nothing here computes a result.
namespace korak {

/// The stages of a Runge-Kutta step. `k` has the slopes in its columns.
void narrateTrial(StepTrace& trace, const Tableau& tableau, std::size_t stage, double t, double h, ConstNumbers y,
                  const Matrix& k, ConstNumbers trial);
void narrateSlope(StepTrace& trace, const Tableau& tableau, std::size_t stage, double t, double h, ConstNumbers trial,
                  const Matrix& k);
void narrateSum(StepTrace& trace, const Tableau& tableau, double t, double h, ConstNumbers y, const Matrix& k,
                ConstNumbers next);

/// The equations that the stages of an implicit table have to satisfy.
Formula stageEquations(const Tableau& tableau);

/// Tells a step that changes positions and velocities in turn, by comparing the state with how it last saw it.
/// With no trace it does nothing.
class SplitNarrator {
public:
    SplitNarrator(const Dynamics& f, double t, VectorView y) : trace_(f.trace()), y_(asNumbers(y))
    {
        if (trace_ != nullptr) {
            start(f, t);
        }
    }

    /// v += length * a.
    void kick(const char* markup, double length, ConstNumbers a)
    {
        if (trace_ != nullptr) {
            tell(words("Trace", "Kick: the velocity changes"), markup, false, length, a);
        }
    }

    /// x += length * v.
    void drift(const char* markup, double length)
    {
        if (trace_ != nullptr) {
            tell(words("Trace", "Drift: the position changes"), markup, true, length, y_.subspan(positions_));
        }
    }

private:
    void start(const Dynamics& f, double t);
    void tell(const Text& title, const char* markup, bool positions, double length, ConstNumbers rate);

    StepTrace* trace_;
    ConstNumbers y_;
    std::vector<double> seen_;
    std::size_t positions_ = 0;
    double t_ = 0;
};

} // namespace korak
