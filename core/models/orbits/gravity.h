#pragma once

#include "core/models/orbits/orbits.h"

namespace korak::orbits {

/// The accelerations of many bodies, with the widest vector instructions that the processor has and on all cores.
/// Each lane of a vector is a body of its own, which meets the others in their order, so the bits never depend on
/// either.
void accelerateMany(const Layout& layout, ConstNumbers x, ConstNumbers masses, double gravityConstant,
                    double softeningSquared, Numbers a);

} // namespace korak::orbits
