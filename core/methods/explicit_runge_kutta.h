#pragma once

#include "core/methods/stepper.h"
#include "core/methods/tableau.h"

namespace korak {

/// One engine for every explicit table: Euler, midpoint, Heun, RK4 and the rest.
class ExplicitRungeKutta : public Stepper {
public:
    explicit ExplicitRungeKutta(const Tableau& tableau);

    void step(Dynamics& f, double t, VectorView y, double h, StepMemory& memory) override;
    /// The same step, for a caller that already knows the first slope f(t, y).
    void stepFromSlope(Dynamics& f, double t, VectorView y, double h, const Vector& slope);

    /// The slopes of the last step, one to a column.
    const Matrix& slopes() const { return k_; }

private:
    struct Term {
        Eigen::Index stage;
        double weight;
    };
    /// A weighted sum of slopes, without the weights that are zero. It has at least one term.
    using Blend = std::vector<Term>;

    void makeRoom(Eigen::Index size);
    void finish(Dynamics& f, double t, VectorView y, double h);
    void addBlend(const double* y, double h, const Blend& blend, double* result) const;

    Tableau tableau_;
    std::vector<double> c_;
    std::vector<Blend> a_;
    Blend b_;
    Matrix k_;
    Vector trial_;
};

} // namespace korak
