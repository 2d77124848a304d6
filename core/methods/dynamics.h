#pragma once

#include "core/methods/ode_simulation.h"

#include <Eigen/Core>

namespace korak {

using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
/// Arithmetic on numbers that are stored elsewhere.
using VectorView = Eigen::Map<Vector>;

inline VectorView asVector(Numbers numbers)
{
    return {numbers.data(), static_cast<Eigen::Index>(numbers.size())};
}

/// Any dense vector, or a column of a matrix, as a span.
template <class Dense>
auto asNumbers(Dense&& dense)
{
    return std::span(dense.data(), static_cast<std::size_t>(dense.size()));
}

/// A model as a method sees it during one step: a pure function that counts its calls and can be interrupted.
class Dynamics {
public:
    Dynamics(OdeState& state, const Listeners& listeners)
        : model_(*state.model), modes_(state.motion.modes), effort_(state.effort), listeners_(listeners),
          work_(model_.evaluationWork())
    {}

    /// slope = f(t, y).
    template <class State, class Slope>
    void operator()(double t, const State& y, Slope&& slope)
    {
        count();
        model_.derivative(t, asNumbers(y), modes_, asNumbers(slope));
    }

    /// a = a(t, x, v). Only for a MechanicalModel.
    template <class Position, class Velocity, class Acceleration>
    void acceleration(double t, const Position& x, const Velocity& v, Acceleration&& a)
    {
        count();
        mechanics().acceleration(t, asNumbers(x), asNumbers(v), modes_, asNumbers(a));
    }

    /// x += h v, in whatever sense the model's positions add.
    void drift(VectorView x, VectorView v, double h) const { mechanics().drift(asNumbers(x), asNumbers(v), h); }

    /// df/dy, from the model or by differences. Columns before `firstColumn` may be left out.
    void jacobian(double t, const Vector& y, std::vector<MatrixEntry>& entries, int firstColumn = 0);

    const MechanicalModel& mechanics() const { return static_cast<const MechanicalModel&>(model_); }
    /// Null unless somebody is looking at this step.
    StepTrace* trace() const { return listeners_.trace; }
    void addWork(std::int64_t work) { effort_.work += work; }

private:
    void count()
    {
        listeners_.stop.poll();
        ++effort_.evaluations;
        effort_.work += work_;
    }

    const OdeModel& model_;
    ConstNumbers modes_;
    Effort& effort_;
    const Listeners& listeners_;
    std::int64_t work_;
};

} // namespace korak
