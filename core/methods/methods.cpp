#include "core/methods/methods.h"

#include "core/methods/adaptive_methods.h"
#include "core/methods/families.h"
#include "core/methods/verlet.h"

namespace korak::methods {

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
    const auto stepper = [](const Value& settings) { return korak::positionVerlet(settings["damping"].number()); };
    return mechanical(
        stepper, {.id = "position-verlet",
                  .name = words("Method", "Position Verlet"),
                  .help = words("Method", "Keeps the previous position in place of a velocity."),
                  .order = 2,
                  .settings = {{.key = "damping",
                                .label = words("Method", "Damping per step"),
                                .help = words("Method", "The share of the last displacement that each step drops."),
                                .fallback = 0,
                                .range = {0, 1},
                                .slider = {0, 0.001}}}});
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

MethodInfo yoshida4()
{
    return mechanical(
        yoshida,
        {.id = "yoshida4",
         .name = words("Method", "Yoshida"),
         .help = words("Method", "Three Verlet steps, the middle one backwards, whose errors cancel to fourth order."),
         .order = 4});
}

MethodInfo implicitEuler()
{
    return rungeKutta(
        tableaus::implicitEuler(),
        {.id = "implicit-euler",
         .name = words("Method", "Implicit Euler"),
         .help = words("Method", "Steps with the slope at the end of the step, which Newton's method finds."),
         .order = 1});
}

MethodInfo trapezoid()
{
    return rungeKutta(tableaus::trapezoid(),
                      {.id = "trapezoid",
                       .name = words("Method", "Trapezoid"),
                       .help = words("Method", "Implicit: the mean of the slopes at both ends of the step."),
                       .order = 2});
}

MethodInfo stepDoubling()
{
    return adaptive(
        korak::stepDoubling,
        {.id = "step-doubling",
         .name = words("Method", "Step doubling"),
         .help = words("Method", "Compares one Euler step with two half steps, and halves or doubles the step."),
         .order = 1});
}

MethodInfo dopri5()
{
    return adaptive(dormandPrince,
                    {.id = "dopri5",
                     .name = words("Method", "Dormand–Prince"),
                     .help = words("Method", "Chooses its own step by comparing results of fifth and fourth order."),
                     .order = 5});
}

MethodInfo radau()
{
    return adaptive(korak::radau,
                    {.id = "radau",
                     .name = words("Method", "Radau"),
                     .help = words("Method", "Radau IIA: implicit and adaptive, for stiff equations."),
                     .order = 5},
                    tableaus::radau().implicitStages());
}

MethodInfo constraints()
{
    return providedByModel(
        {.id = "constraints",
         .name = words("Method", "Constraints"),
         .help = words("Method",
                       "Position-based: moves the nodes until the links have their lengths. It ignores the stiffness."),
         .settings = {{.key = "iterations",
                       .label = words("Method", "Iterations"),
                       .help = words("Method", "How many times each step goes through all the links."),
                       .kind = Parameter::Kind::Integer,
                       .fallback = 10,
                       .range = {1, 100'000},
                       .slider = {1, 100}}}});
}

MethodInfo ticks()
{
    return providedByModel(
        {.id = "ticks",
         .name = words("Method", "Ticks"),
         .help = words("Method", "Moves every ball by one step, then finds the contacts and resolves them.")});
}

MethodInfo numericalReference()
{
    MethodInfo method = dopri5();
    method.pace = Pace::Exact;
    method.start = [](const std::shared_ptr<const Model>& model, const RunSetup& setup) {
        return simulateDensely(model, dormandPrince(), setup);
    };
    return method;
}

} // namespace korak::methods
