#pragma once

#include "core/base/geometry.h"

#include <QString>

#include <vector>

namespace korak {

struct Tick {
    double value;
    QString label;
};

struct Ticks {
    std::vector<Tick> ticks;
    /// What has to be added to every label, where the span is tiny beside the values; else empty.
    QString offset;
};

/// At most `most` ticks at round numbers.
Ticks linearTicks(Interval range, int most);
/// For a range of exponents. The ticks' values are exponents too.
Ticks logTicks(Interval exponents, int most);

} // namespace korak
