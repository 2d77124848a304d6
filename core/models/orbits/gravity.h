#pragma once

// Gravity between many bodies, with the widest vector instructions that the processor has and on all cores.
// The order of every sum depends on the number of bodies alone, so the bits never depend on either.

#include "core/models/orbits/orbits.h"

namespace korak::orbits {

/// a_i = G Σ m_j d / (|d|² + softening²)^(3/2), where d leads from body i to body j.
void accelerateMany(const Layout& layout, ConstNumbers x, ConstNumbers masses, double gravityConstant,
                    double softeningSquared, Numbers a);

/// U = -G Σ m_i m_j / (|d|² + softening²)^(1/2), over all pairs.
double potentialOfMany(const Layout& layout, ConstNumbers x, ConstNumbers masses, double gravityConstant,
                       double softeningSquared);

} // namespace korak::orbits
