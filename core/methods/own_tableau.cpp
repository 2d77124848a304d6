// The method whose table the user types.

#include "core/base/problem.h"
#include "core/methods/families.h"
#include "core/methods/methods.h"
#include "core/methods/order_conditions.h"

namespace korak {
namespace {

constexpr double mostStages = 16;

Tableau tableauFrom(const Value& settings)
{
    Tableau tableau{.b = settings["b"].numbers()};
    std::ranges::transform(settings["a"].items(), std::back_inserter(tableau.a), &Value::numbers);
    if (tableau.a[0].size() != tableau.a.size()) {
        throw Problem(words("Tableau", "The matrix must be square, but it is %1 by %2.")
                          .with(tableau.a.size(), tableau.a[0].size()),
                      {.key = "a"});
    }
    if (tableau.b.size() != tableau.a.size()) {
        throw Problem(words("Tableau", "There must be one weight for each row of “a”: found %1, needed %2.")
                          .with(tableau.b.size(), tableau.a.size()),
                      {.key = "b"});
    }
    return tableau;
}

/// Weights as the fractions that books print.
Value spelled(std::vector<double> numbers, std::size_t count)
{
    numbers.resize(count);
    Value list = Value::list();
    for (const double number : numbers) {
        const Formula written = fraction(number);
        list.items().push_back(written.kind == Formula::Kind::Number ? Value(number)
                                                                     : Value::spelled(number, written.print(17)));
    }
    return list;
}

Preset preset(const Text& label, const Tableau& tableau)
{
    Value a = Value::list();
    for (const std::vector<double>& row : tableau.a) {
        a.items().push_back(spelled(row, tableau.stages()));
    }
    return {label, Value::record({{"a", a}, {"b", spelled(tableau.b, tableau.stages())}})};
}

std::vector<Preset> presets()
{
    const double offset = std::sqrt(3.0) / 6;
    return {
        preset(words("Tableau", "Ralston"), {.a = {{}, {2.0 / 3}}, .b = {0.25, 0.75}}),
        preset(words("Method", "Euler"), tableaus::euler()),
        preset(words("Method", "Midpoint"), tableaus::midpoint()),
        preset(words("Method", "Heun"), tableaus::heun()),
        preset(words("Tableau", "Kutta's third order"), {.a = {{}, {0.5}, {-1, 2}}, .b = {1.0 / 6, 2.0 / 3, 1.0 / 6}}),
        preset(words("Method", "RK4"), tableaus::rk4()),
        preset(words("Tableau", "The 3/8 rule"),
               {.a = {{}, {1.0 / 3}, {-1.0 / 3, 1}, {1, -1, 1}}, .b = {0.125, 0.375, 0.375, 0.125}}),
        preset(words("Method", "Implicit Euler"), tableaus::implicitEuler()),
        preset(words("Tableau", "Implicit midpoint"), {.a = {{0.5}}, .b = {1}}),
        preset(words("Tableau", "Gauss–Legendre"),
               {.a = {{0.25, 0.25 - offset}, {0.25 + offset, 0.25}}, .b = {0.5, 0.5}})};
}

TraceStage review(const Value& settings)
{
    const Tableau tableau = tableauFrom(settings);
    const int order = orderOf(tableau);
    TraceStage stage{.title =
                         order == 4 ? words("Tableau", "Order 4 or higher") : words("Tableau", "Order %1").with(order)};
    for (const OrderCondition& condition : orderConditions(tableau)) {
        const Formula line = condition.holds() ? formula("# = #", condition.sum, fraction(condition.wanted))
                                               : formula("# = # ≠ #", condition.sum, fraction(condition.value),
                                                         fraction(condition.wanted));
        stage.lines.push_back({line, words("Tableau", "order %1").with(condition.order), condition.holds()});
    }
    return stage;
}

} // namespace

MethodInfo methods::tableau()
{
    const Value first = presets().front().settings;
    return rungeKutta(
        tableauFrom,
        {.id = "tableau",
         .name = words("Tableau", "Your own table"),
         .help = words("Tableau", "A Runge–Kutta method from a Butcher table that you type, explicit or implicit."),
         .settings = {{.key = "a",
                       .label = Text::verbatim("a"),
                       .help = words("Tableau",
                                     "Row i weighs the slopes that lead to trial point i. Its sum is the node c."),
                       .kind = Parameter::Kind::Matrix,
                       .fallback = first["a"],
                       .length = {1, mostStages}},
                      {.key = "b",
                       .label = Text::verbatim("b"),
                       .help = words("Tableau", "The weights of the slopes in the step itself."),
                       .kind = Parameter::Kind::Numbers,
                       .fallback = first["b"],
                       .length = {1, mostStages}}},
         .presets = presets(),
         .review = review});
}

} // namespace korak
