#include "ui/language/scaled_units.h"

#include "core/base/units.h"
#include "ui/language/language.h"

namespace korak {

QString ScaledUnit::afterNumber() const
{
    const QString text = shown(name);
    return !text.isEmpty() && text.front().isDigit() ? "× " + text : text;
}

QString ScaledUnit::shownValue(double value, int digits) const
{
    return (shownNumber(value / size, digits) + ' ' + afterNumber()).trimmed();
}

ScaledUnit unitFor(double size, const Text& plain)
{
    constexpr double day = 86'400;
    constexpr double astronomicalUnit = 149'597'870'700;
    if (plain == units::second()) {
        return size >= 2 * 365.25 * day ? ScaledUnit{365.25 * day, words("Unit", "years")}
               : size >= 3 * day        ? ScaledUnit{day, words("Unit", "days")}
               : size >= 7200           ? ScaledUnit{3600, words("Unit", "h")}
                                        : ScaledUnit{1, plain};
    }
    if (plain == units::metre()) {
        return size >= astronomicalUnit ? ScaledUnit{astronomicalUnit, words("Unit", "au")}
               : size >= 1e7            ? ScaledUnit{1e6, words("Unit", "1000 km")}
               : size >= 5e3            ? ScaledUnit{1e3, words("Unit", "km")}
               : size < 0.02            ? ScaledUnit{1e-3, words("Unit", "mm")}
                                        : ScaledUnit{1, plain};
    }
    return {1, plain};
}

} // namespace korak
