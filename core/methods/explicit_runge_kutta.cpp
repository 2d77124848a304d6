#include "core/methods/explicit_runge_kutta.h"

#include "core/methods/narration.h"

namespace korak {

ExplicitRungeKutta::ExplicitRungeKutta(const Tableau& tableau) : tableau_(tableau)
{
    const auto blendOf = [](const std::vector<double>& weights) {
        Blend blend;
        for (std::size_t j = 0; j < weights.size(); ++j) {
            if (weights[j] != 0) {
                blend.push_back({static_cast<Eigen::Index>(j), weights[j]});
            }
        }
        return blend;
    };
    for (std::size_t i = 0; i < tableau.stages(); ++i) {
        c_.push_back(tableau.node(i));
        a_.push_back(blendOf(tableau.a[i]));
    }
    b_ = blendOf(tableau.b);
}

void ExplicitRungeKutta::step(Dynamics& f, double t, VectorView y, double h, StepMemory& /*memory*/)
{
    k_.resize(y.size(), std::ssize(c_));
    f(t, y, k_.col(0));
    finish(f, t, y, h);
}

void ExplicitRungeKutta::stepFromSlope(Dynamics& f, double t, VectorView y, double h, const Vector& slope)
{
    k_.resize(y.size(), std::ssize(c_));
    k_.col(0) = slope;
    finish(f, t, y, h);
}

void ExplicitRungeKutta::finish(Dynamics& f, double t, VectorView y, double h)
{
    StepTrace* const trace = f.trace();
    if (trace != nullptr) {
        narrateSlope(*trace, tableau_, 0, t, h, asNumbers(y), k_);
    }
    trial_.resize(y.size());
    for (std::size_t i = 1; i < c_.size(); ++i) {
        addBlend(y.data(), h, a_[i], trial_.data());                    // Y_i = y + h sum a_ij k_j
        f(t + c_[i] * h, trial_, k_.col(static_cast<Eigen::Index>(i))); // k_i = f(t + c_i h, Y_i)
        if (trace != nullptr) {
            narrateTrial(*trace, tableau_, i, t, h, asNumbers(y), k_, asNumbers(trial_));
            narrateSlope(*trace, tableau_, i, t, h, asNumbers(trial_), k_);
        }
    }
    if (trace != nullptr) {
        trial_ = y;
    }
    addBlend(y.data(), h, b_, y.data()); // y += h sum b_i k_i
    if (trace != nullptr) {
        narrateSum(*trace, tableau_, t, h, asNumbers(trial_), k_, asNumbers(y));
    }
}

void ExplicitRungeKutta::addBlend(const double* y, double h, const Blend& blend, double* result) const
{
    // Eight numbers at a time stay in the processor's vector registers while the terms are added up.
    const auto addAt = [&]<int Size>(Eigen::Index i) {
        using Block = Eigen::Matrix<double, Size, 1>;
        Block slope = Block::Zero();
        for (const Term& term : blend) {
            slope += term.weight * k_.block<Size, 1>(i, term.stage);
        }
        Block::Map(result + i) = Block::Map(y + i) + h * slope;
    };
    Eigen::Index i = 0;
    for (; i + 8 <= k_.rows(); i += 8) {
        addAt.operator()<8>(i);
    }
    for (; i < k_.rows(); ++i) {
        addAt.operator()<1>(i);
    }
}

} // namespace korak
