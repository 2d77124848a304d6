#include "core/methods/methods.h"

#include "core/methods/dormand_prince.h"
#include "core/methods/explicit_runge_kutta.h"
#include "core/methods/verlet.h"

namespace korak::methods {
namespace {

using ModelPointer = std::shared_ptr<const Model>;

std::optional<Text> needsOde(const Model& model)
{
    if (dynamic_cast<const OdeModel*>(&model) == nullptr) {
        return words("Method", "This system is not a set of ordinary differential equations.");
    }
    return std::nullopt;
}

std::optional<Text> needsMechanics(const Model& model)
{
    if (!needsOde(model) && dynamic_cast<const MechanicalModel*>(&model) == nullptr) {
        return words("Method", "It tells position from velocity, so it needs equations of second order.");
    }
    return needsOde(model);
}

MethodInfo rungeKutta(const Tableau& tableau, MethodInfo method)
{
    method.objection = needsOde;
    method.start = [tableau](const ModelPointer& model, const RunSetup&) {
        return simulateWithFixedStep(model, std::make_unique<ExplicitRungeKutta>(tableau));
    };
    return method;
}

MethodInfo mechanical(std::unique_ptr<Stepper> (*stepper)(), MethodInfo method)
{
    method.objection = needsMechanics;
    method.start = [stepper](const ModelPointer& model, const RunSetup&) {
        return simulateWithFixedStep(model, stepper());
    };
    return method;
}

MethodInfo adaptive(std::unique_ptr<AdaptiveStepper> (*stepper)(), MethodInfo method)
{
    method.pace = Pace::Adaptive;
    method.settings = {
        {.key = "tolerance",
         .label = words("Method", "Tolerance"),
         .help = words("Method", "The error allowed in one step, as a share of each value."),
         .fallback = 1e-6,
         .range = {1e-16, 1e3},
         .slider = {1e-12, 0.1}},
        {.key = "absolute_tolerance",
         .label = words("Method", "Absolute tolerance"),
         .help =
             words("Method", "The error allowed in one step near zero. “auto” takes the same number as the tolerance."),
         .fallback = "auto",
         .range = notNegative,
         .choices = {{"auto"}},
         .advanced = true},
    };
    method.objection = needsOde;
    method.start = [stepper](const ModelPointer& model, const RunSetup& setup) {
        return simulateAdaptively(model, stepper(), setup);
    };
    return method;
}

} // namespace

MethodInfo analytic()
{
    return providedByModel(
        {.id = "analytic",
         .name = words("Method", "Formula"),
         .help = words("Method", "The analytic solution: it jumps to any time without taking steps."),
         .pace = Pace::Exact,
         .timeless = true});
}

MethodInfo events()
{
    return providedByModel({.id = "events",
                            .name = words("Method", "Events"),
                            .help = words("Method", "Predicts the next collision and follows a formula until then."),
                            .pace = Pace::Exact});
}

MethodInfo euler()
{
    return rungeKutta(tableaus::euler(),
                      {.id = "euler",
                       .name = words("Method", "Euler"),
                       .help = words("Method", "Explicit Euler: position and velocity both move by the old state."),
                       .order = 1});
}

MethodInfo symplecticEuler()
{
    return mechanical(korak::symplecticEuler,
                      {.id = "symplectic-euler",
                       .name = words("Method", "Semi-implicit Euler"),
                       .help = words("Method", "Velocity first, then position from the new velocity."),
                       .order = 1});
}

MethodInfo verlet()
{
    return mechanical(velocityVerlet,
                      {.id = "verlet",
                       .name = words("Method", "Verlet"),
                       .help = words("Method", "Velocity Verlet: half a kick, a drift, and half a kick."),
                       .order = 2});
}

MethodInfo positionVerlet()
{
    return {.id = "position-verlet",
            .name = words("Method", "Position Verlet"),
            .help = words("Method", "Keeps the previous position in place of a velocity."),
            .order = 2,
            .settings = {{.key = "damping",
                          .label = words("Method", "Damping per step"),
                          .help = words("Method", "The share of the last displacement that each step drops."),
                          .fallback = 0,
                          .range = {0, 1},
                          .slider = {0, 0.001}}},
            .objection = needsMechanics,
            .start = [](const ModelPointer& model, const RunSetup& setup) {
                return simulateWithFixedStep(model, korak::positionVerlet(setup.settings["damping"].number()));
            }};
}

MethodInfo midpoint()
{
    return rungeKutta(tableaus::midpoint(),
                      {.id = "midpoint",
                       .name = words("Method", "Midpoint"),
                       .help = words("Method", "A trial half step, then the whole step with the slope found there."),
                       .order = 2});
}

MethodInfo heun()
{
    return rungeKutta(tableaus::heun(),
                      {.id = "heun",
                       .name = words("Method", "Heun"),
                       .help = words("Method", "The mean of the slopes at the start and at the end of an Euler step."),
                       .order = 2});
}

MethodInfo rk4()
{
    return rungeKutta(tableaus::rk4(),
                      {.id = "rk4",
                       .name = words("Method", "RK4"),
                       .help = words("Method", "The classic Runge–Kutta method: a weighted mean of four slopes."),
                       .order = 4});
}

MethodInfo dopri5()
{
    return adaptive(dormandPrince,
                    {.id = "dopri5",
                     .name = words("Method", "Dormand–Prince"),
                     .help = words("Method", "Chooses its own step by comparing results of fifth and fourth order."),
                     .order = 5});
}

MethodInfo numericalReference()
{
    MethodInfo method = dopri5();
    method.pace = Pace::Exact;
    method.start = [](const ModelPointer& model, const RunSetup& setup) {
        return simulateDensely(model, dormandPrince(), setup);
    };
    return method;
}

} // namespace korak::methods
