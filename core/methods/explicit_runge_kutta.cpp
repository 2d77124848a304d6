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
        return blend.empty() ? Blend{{0, 0}} : blend;
    };
    for (std::size_t i = 0; i < tableau.stages(); ++i) {
        c_.push_back(tableau.node(i));
        a_.push_back(blendOf(tableau.a[i]));
    }
    b_ = blendOf(tableau.b);
}

void ExplicitRungeKutta::makeRoom(Eigen::Index size)
{
    if (k_.size() != size * std::ssize(c_) || size == 0) {
        k_.resize(size, std::ssize(c_));
        trial_.resize(size);
    }
}

void ExplicitRungeKutta::step(Dynamics& f, double t, VectorView y, double h, StepMemory& /*memory*/)
{
    makeRoom(y.size());
    f(t, y, k_.col(0));
    finish(f, t, y, h);
}

void ExplicitRungeKutta::stepFromSlope(Dynamics& f, double t, VectorView y, double h, const Vector& slope)
{
    makeRoom(y.size());
    k_.col(0) = slope;
    finish(f, t, y, h);
}

void ExplicitRungeKutta::finish(Dynamics& f, double t, VectorView y, double h)
{
    StepTrace* const trace = f.trace();
    if (trace != nullptr) {
        narrateSlope(*trace, tableau_, 0, t, h, asNumbers(y), k_);
    }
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

inline void ExplicitRungeKutta::addBlend(const double* y, double h, const Blend& blend, double* result) const
{
    // Eight numbers at a time stay in the processor's vector registers while the terms are added up.
    const auto addAt = [&, k = k_.data(), rows = k_.rows(), terms = std::span(blend)]<int Size>(Eigen::Index i) {
        using Block = Eigen::Matrix<double, Size, 1>;
        const auto weighted = [&](const Term& term) { return term.weight * Block::Map(k + term.stage * rows + i); };
        Block slope = weighted(terms.front());
        for (const Term& term : terms.subspan(1)) {
            slope += weighted(term);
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
