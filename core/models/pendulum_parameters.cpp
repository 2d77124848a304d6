#include "core/models/pendulum_parameters.h"

#include "core/models/models.h"

#include <numbers>

namespace korak::pendulums {

Text numbered(const Text& label, const std::string& number)
{
    return number.empty() ? label : Text::verbatim("%1 %2").with(label, number);
}

Parameters armParameters(const std::string& number, double angle)
{
    Parameter mass = models::massParameter();
    mass.key += number;
    mass.label = numbered(mass.label, number);
    mass.advanced = true;
    return {{.key = "angle" + number,
             .label = numbered(words("Pendulum", "Angle"), number),
             .help = words("Pendulum", "The initial angle from straight down. Degrees can be typed too: 90°."),
             .unit = units::radian(),
             .fallback = angle,
             .slider = {-3.14, 3.14}},
            {.key = "omega" + number,
             .label = numbered(words("Pendulum", "Angular velocity"), number),
             .help = words("Pendulum", "How fast the angle grows at the start."),
             .unit = units::radianPerSecond(),
             .fallback = 0,
             .slider = {-10, 10},
             .advanced = !number.empty()},
            {.key = "length" + number,
             .label = numbered(words("Pendulum", "Length"), number),
             .help = words("Pendulum", "The length of the weightless rod."),
             .unit = units::metre(),
             .fallback = 1,
             .range = positive,
             .slider = {0.1, 3},
             .advanced = !number.empty()},
            mass};
}

Parameter damping(const std::string& number)
{
    return {.key = "damping" + number,
            .label = numbered(words("Spring", "Damping"), number),
            .help = words("Spring", "c in the damping force −c·v."),
            .unit = units::kilogramPerSecond(),
            .fallback = number.empty() ? Value(0) : Value(),
            .range = notNegative,
            .slider = {0, 2},
            .live = true,
            .advanced = !number.empty()};
}

double angleOf(Vec3 direction, double near)
{
    return near + std::remainder(std::atan2(direction.x, -direction.y) - near, 2 * std::numbers::pi);
}

} // namespace korak::pendulums
