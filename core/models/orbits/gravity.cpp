#include "core/models/orbits/gravity.h"

#include "core/base/parallel.h"

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/models/orbits/gravity.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace korak::orbits::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// a_i = G Σ m_j d / (|d|² + softening²)^(3/2), for as many bodies from `first` on as a vector holds.
template <class Lanes>
void pullOn(Lanes lanes, std::size_t first, const Layout& layout, const double* x, const double* masses, double g,
            double softeningSquared, double* a)
{
    const std::size_t n = layout.count;
    const bool isFlat = layout.dimensions == 2;
    const auto zero = hn::Zero(lanes);
    const auto ownX = hn::LoadU(lanes, x + first);
    const auto ownY = hn::LoadU(lanes, x + n + first);
    const auto ownZ = isFlat ? zero : hn::LoadU(lanes, x + 2 * n + first);
    auto sumX = zero;
    auto sumY = zero;
    auto sumZ = zero;
    for (std::size_t j = 0; j < n; ++j) {
        const auto dx = hn::Sub(hn::Set(lanes, x[j]), ownX);
        const auto dy = hn::Sub(hn::Set(lanes, x[n + j]), ownY);
        const auto dz = hn::Sub(hn::Set(lanes, isFlat ? 0 : x[2 * n + j]), ownZ);
        const auto squared = hn::Add(hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy)),
                                     hn::Add(hn::Mul(dz, dz), hn::Set(lanes, softeningSquared)));
        auto pull = hn::Div(hn::Set(lanes, masses[j]), hn::Mul(squared, hn::Sqrt(squared)));
        if (j - first < hn::Lanes(lanes)) {
            // A body does not pull on itself.
            pull = hn::IfThenZeroElse(
                hn::Eq(hn::Iota(lanes, static_cast<double>(first)), hn::Set(lanes, static_cast<double>(j))), pull);
        }
        sumX = hn::Add(sumX, hn::Mul(pull, dx));
        sumY = hn::Add(sumY, hn::Mul(pull, dy));
        sumZ = hn::Add(sumZ, hn::Mul(pull, dz));
    }
    hn::StoreU(hn::Mul(hn::Set(lanes, g), sumX), lanes, a + first);
    hn::StoreU(hn::Mul(hn::Set(lanes, g), sumY), lanes, a + n + first);
    if (!isFlat) {
        hn::StoreU(hn::Mul(hn::Set(lanes, g), sumZ), lanes, a + 2 * n + first);
    }
}

void pullOnAll(std::size_t begin, std::size_t end, const Layout& layout, const double* x, const double* masses,
               double g, double softeningSquared, double* a)
{
    const hn::ScalableTag<double> lanes;
    for (; begin + hn::Lanes(lanes) <= end; begin += hn::Lanes(lanes)) {
        pullOn(lanes, begin, layout, x, masses, g, softeningSquared, a);
    }
    for (; begin < end; ++begin) {
        pullOn(hn::CappedTag<double, 1>(), begin, layout, x, masses, g, softeningSquared, a);
    }
}

} // namespace korak::orbits::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace korak::orbits {

HWY_EXPORT(pullOnAll);

void accelerateMany(const Layout& layout, ConstNumbers x, ConstNumbers masses, double gravityConstant,
                    double softeningSquared, Numbers a)
{
    const std::size_t bodiesInJob = layout.count < 200 ? layout.count : 64;
    parallelFor((layout.count + bodiesInJob - 1) / bodiesInJob, [&](std::size_t job) {
        HWY_DYNAMIC_DISPATCH(pullOnAll)
        (job * bodiesInJob, std::min((job + 1) * bodiesInJob, layout.count), layout, x.data(), masses.data(),
         gravityConstant, softeningSquared, a.data());
    });
}

} // namespace korak::orbits
#endif
