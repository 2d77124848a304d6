#pragma once

#include "core/simulation/catalog.h"

/// The catalog's entries for the models. Each is defined in the file or folder of its name.
namespace korak::models {

ModelInfo force();
ModelInfo ball();
ModelInfo spring();

} // namespace korak::models
