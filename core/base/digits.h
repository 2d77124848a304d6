#pragma once

#include <string>

// Numbers as text, whatever the system's locale.
namespace korak {

/// The shortest digits that read back to the same bits.
std::string exactDigits(double value);

/// At most this many significant digits, with a short exponent: 0.125, 1e-6, 5.972e24.
std::string roundedDigits(double value, int significant);

/// Exactly this many digits after the point.
std::string fixedDigits(double value, int decimals);

} // namespace korak
