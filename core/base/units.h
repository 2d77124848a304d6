#pragma once

#include "core/base/text.h"

/// Unit symbols are words too: Russian writes them in Cyrillic.
namespace korak::units {

// clang-format off
inline Text second() { return words("Unit", "s"); }
inline Text perSecond() { return words("Unit", "1/s"); }
inline Text metre() { return words("Unit", "m"); }
inline Text metrePerSecond() { return words("Unit", "m/s"); }
inline Text metrePerSecondSquared() { return words("Unit", "m/s²"); }
inline Text radian() { return words("Unit", "rad"); }
inline Text radianPerSecond() { return words("Unit", "rad/s"); }
inline Text kilogram() { return words("Unit", "kg"); }
inline Text kilogramPerSecond() { return words("Unit", "kg/s"); }
inline Text kilogramPerMetre() { return words("Unit", "kg/m"); }
inline Text kilogramPerCubicMetre() { return words("Unit", "kg/m³"); }
inline Text kilogramSquareMetre() { return words("Unit", "kg·m²"); }
inline Text newton() { return words("Unit", "N"); }
inline Text newtonPerMetre() { return words("Unit", "N/m"); }
inline Text joule() { return words("Unit", "J"); }
inline Text jouleSecond() { return words("Unit", "J·s"); }
inline Text newtonSecond() { return words("Unit", "N·s"); }
inline Text pascal() { return words("Unit", "Pa"); }
inline Text squareMetrePerSecond() { return words("Unit", "m²/s"); }
// clang-format on

} // namespace korak::units
