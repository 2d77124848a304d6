#pragma once

#include "core/methods/adaptive.h"
#include "core/methods/stepper.h"
#include "core/methods/tableau.h"
#include "core/simulation/catalog.h"

/// Each completes a catalog entry that has only its id, words and order.
namespace korak::methods {

MethodInfo rungeKutta(const std::function<Tableau(const Value& settings)>& tableau, MethodInfo method);
MethodInfo rungeKutta(const Tableau& tableau, MethodInfo method);
MethodInfo mechanical(const std::function<std::unique_ptr<Stepper>(const Value& settings)>& stepper, MethodInfo method);
MethodInfo mechanical(std::unique_ptr<Stepper> (*stepper)(), MethodInfo method);
MethodInfo adaptive(std::unique_ptr<AdaptiveStepper> (*stepper)(), MethodInfo method, std::size_t implicitStages = 0);

} // namespace korak::methods
