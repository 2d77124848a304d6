#pragma once

#include "core/simulation/catalog.h"

/// The catalog's entries for the general methods.
namespace korak::methods {

MethodInfo analytic();
MethodInfo events();
MethodInfo euler();
MethodInfo symplecticEuler();
MethodInfo verlet();
MethodInfo positionVerlet();
MethodInfo midpoint();
MethodInfo heun();
MethodInfo rk4();
MethodInfo yoshida4();
MethodInfo implicitEuler();
MethodInfo trapezoid();
MethodInfo stepDoubling();
MethodInfo dopri5();
MethodInfo radau();
MethodInfo tableau();
MethodInfo constraints();
MethodInfo ticks();
MethodInfo pbf();
MethodInfo grid();
MethodInfo mpm();

MethodInfo numericalReference();

} // namespace korak::methods
