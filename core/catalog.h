#pragma once

#include "core/simulation/catalog.h"

namespace korak {

/// The models and methods that come with Korak, in the order in which they are offered.
const Catalog& builtInCatalog();

} // namespace korak
