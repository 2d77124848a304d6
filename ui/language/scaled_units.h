#pragma once

#include "core/base/text.h"

#include <QString>

namespace korak {

/// A unit in which numbers of some size are short.
struct ScaledUnit {
    /// In the plain unit.
    double size = 1;
    Text name;

    /// The name as it reads after a number: "days", but "× 1000 km".
    QString afterNumber() const;
    /// Such as "12 days".
    QString shownValue(double value, int digits = 3) const;
};

/// Only seconds and metres are scaled. Any other unit stays as it is.
ScaledUnit unitFor(double size, const Text& plain);

} // namespace korak
