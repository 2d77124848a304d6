#pragma once

#include "core/simulation/catalog.h"

/// The catalog's entries for the models. Each is defined in the file or folder of its name.
namespace korak::models {

ModelInfo force();
ModelInfo ball();
ModelInfo spring();
ModelInfo field();
ModelInfo pendulum();
ModelInfo doublePendulum();
ModelInfo orbits();
ModelInfo equations();

/// For the models that fall.
inline Parameter gravityParameter()
{
    return {.key = "gravity",
            .label = words("Model", "Gravity"),
            .help = words("Model", "The gravitational acceleration; positive is down."),
            .unit = units::metrePerSecondSquared(),
            .fallback = 9.81,
            .slider = {0, 25},
            .live = true};
}

} // namespace korak::models
