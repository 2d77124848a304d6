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

ModelInfo rope();
ModelInfo cloth();
ModelInfo rigid();
ModelInfo box();
ModelInfo dam();
ModelInfo flow();
ModelInfo material();

// Parameters that several models share.

inline Parameter massParameter()
{
    return {.key = "mass",
            .label = words("Model", "Mass"),
            .help = words("Model", "The mass of the body."),
            .unit = units::kilogram(),
            .fallback = 1,
            .range = positive,
            .slider = {0.1, 10},
            .live = true};
}

inline Parameter restitutionParameter()
{
    return {.key = "restitution",
            .label = words("Model", "Restitution"),
            .help = words("Model", "The share of the impact speed that a bounce gives back."),
            .fallback = 1,
            .range = {0, 1},
            .slider = {0, 1},
            .live = true};
}
inline Parameter dragParameter()
{
    return {.key = "drag",
            .label = words("Ball", "Linear drag"),
            .help = words("Ball", "c in the force −c·u, where u is the velocity through the air."),
            .unit = units::kilogramPerSecond(),
            .fallback = 0,
            .range = notNegative,
            .slider = {0, 1},
            .live = true};
}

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
