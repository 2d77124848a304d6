#include "core/models/orbits/gravity.h"

#include "core/base/parallel.h"
#include "core/models/orbits/swarm.h"

#include <numeric>

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/models/orbits/gravity.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace korak::orbits::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Lanes = hn::CappedTag<double, 8>;
using Doubles = hn::Vec<Lanes>;

HWY_INLINE Doubles all(double value)
{
    return hn::Set(Lanes(), value);
}

HWY_INLINE Doubles load(const Eight& numbers, std::size_t k)
{
    return hn::Load(Lanes(), &numbers[k]);
}

HWY_INLINE void add(Eight& sums, std::size_t k, Doubles terms)
{
    hn::Store(hn::Add(load(sums, k), terms), Lanes(), &sums[k]);
}

/// From body i to a vector of others, which begins at place k of a group. It gives |d|² + softening².
HWY_INLINE Doubles reach(const Swarm& swarm, Vec3 own, std::size_t group, std::size_t k, Doubles& dx, Doubles& dy,
                         Doubles& dz)
{
    dx = hn::Sub(load(swarm.positions[group].x, k), all(own.x));
    dy = hn::Sub(load(swarm.positions[group].y, k), all(own.y));
    dz = hn::Sub(load(swarm.positions[group].z, k), all(own.z));
    return hn::Add(hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy)), hn::Add(hn::Mul(dz, dz), all(swarm.softeningSquared)));
}

/// Each pair is visited once, from its first body i. This leaves the terms of the real bodies after i.
HWY_INLINE Doubles onlyAfter(std::size_t i, const Swarm& swarm, std::size_t first, Doubles terms)
{
    if (first > i && first + 8 <= swarm.count) {
        return terms;
    }
    const Doubles j = hn::Iota(Lanes(), static_cast<double>(first));
    return hn::IfThenElseZero(
        hn::And(hn::Gt(j, all(static_cast<double>(i))), hn::Lt(j, all(static_cast<double>(swarm.count)))), terms);
}

double total(const Eight& sums)
{
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

/// Adds the pulls between body i and the later ones to `a`. There are eight partial sums, however wide a vector is.
void pullPairs(const Swarm& swarm, std::size_t i, EightVectors* a)
{
    const EightVectors& ownGroup = swarm.positions[i / 8];
    const Vec3 own{ownGroup.x[i % 8], ownGroup.y[i % 8], ownGroup.z[i % 8]};
    const Doubles minusOwnMass = all(-swarm.masses[i / 8][i % 8]);
    EightVectors sum{};
    for (std::size_t group = i / 8; group < swarm.masses.size(); ++group) {
        for (std::size_t k = 0; k < 8; k += hn::Lanes(Lanes())) {
            Doubles dx;
            Doubles dy;
            Doubles dz;
            const Doubles squared = reach(swarm, own, group, k, dx, dy, dz);
            const Doubles perCube =
                onlyAfter(i, swarm, 8 * group + k, hn::Div(all(1), hn::Mul(squared, hn::Sqrt(squared))));
            const Doubles onOwn = hn::Mul(load(swarm.masses[group], k), perCube);
            add(sum.x, k, hn::Mul(onOwn, dx));
            add(sum.y, k, hn::Mul(onOwn, dy));
            add(sum.z, k, hn::Mul(onOwn, dz));
            const Doubles onOthers = hn::Mul(minusOwnMass, perCube);
            add(a[group].x, k, hn::Mul(onOthers, dx));
            add(a[group].y, k, hn::Mul(onOthers, dy));
            add(a[group].z, k, hn::Mul(onOthers, dz));
        }
    }
    a[i / 8].x[i % 8] += total(sum.x);
    a[i / 8].y[i % 8] += total(sum.y);
    a[i / 8].z[i % 8] += total(sum.z);
}

/// Σ m_j / distance, over the bodies after i.
double massOverDistance(const Swarm& swarm, std::size_t i)
{
    const EightVectors& ownGroup = swarm.positions[i / 8];
    const Vec3 own{ownGroup.x[i % 8], ownGroup.y[i % 8], ownGroup.z[i % 8]};
    Eight sum{};
    for (std::size_t group = i / 8; group < swarm.masses.size(); ++group) {
        for (std::size_t k = 0; k < 8; k += hn::Lanes(Lanes())) {
            Doubles dx;
            Doubles dy;
            Doubles dz;
            const Doubles distance = hn::Sqrt(reach(swarm, own, group, k, dx, dy, dz));
            add(sum, k, onlyAfter(i, swarm, 8 * group + k, hn::Div(load(swarm.masses[group], k), distance)));
        }
    }
    return total(sum);
}

} // namespace korak::orbits::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace korak::orbits {
namespace {

HWY_EXPORT(pullPairs);
HWY_EXPORT(massOverDistance);

/// Early bodies have more pairs than late ones, so bodies are dealt out in turn, like cards.
std::size_t jobsFor(const Swarm& swarm)
{
    return std::clamp<std::size_t>(swarm.count / 512 * 4, swarm.count < 200 ? 1 : 2, 32);
}

} // namespace

void accelerateMany(const Layout& layout, ConstNumbers x, ConstNumbers masses, double gravityConstant,
                    double softeningSquared, Numbers a)
{
    const Swarm swarm(layout, x, masses, softeningSquared);
    std::vector<std::vector<EightVectors>> shares(jobsFor(swarm));
    parallelFor(shares.size(), [&](std::size_t job) {
        shares[job].resize(swarm.positions.size());
        for (std::size_t i = job; i < swarm.count; i += shares.size()) {
            HWY_DYNAMIC_DISPATCH(pullPairs)(swarm, i, shares[job].data());
        }
    });
    for (std::size_t i = 0; i < swarm.count; ++i) {
        Vec3 sum;
        for (const std::vector<EightVectors>& share : shares) {
            sum = sum + Vec3{share[i / 8].x[i % 8], share[i / 8].y[i % 8], share[i / 8].z[i % 8]};
        }
        layout.set(a, i, gravityConstant * sum);
    }
}

double potentialOfMany(const Layout& layout, ConstNumbers x, ConstNumbers masses, double gravityConstant,
                       double softeningSquared)
{
    const Swarm swarm(layout, x, masses, softeningSquared);
    std::vector<double> shares(jobsFor(swarm));
    parallelFor(shares.size(), [&](std::size_t job) {
        double sum = 0;
        for (std::size_t i = job; i < swarm.count; i += shares.size()) {
            sum -= gravityConstant * masses[i] * HWY_DYNAMIC_DISPATCH(massOverDistance)(swarm, i);
        }
        shares[job] = sum;
    });
    return std::accumulate(shares.begin(), shares.end(), 0.0);
}

} // namespace korak::orbits
#endif
