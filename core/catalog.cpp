#include "core/catalog.h"

#include "core/methods/methods.h"
#include "core/models/models.h"

namespace korak {

const Catalog& builtInCatalog()
{
    static const Catalog catalog{
        .models =
            {
                models::force(),
                models::ball(),
                models::spring(),
            },
        .methods =
            {
                methods::analytic(),
                methods::events(),
                methods::euler(),
                methods::symplecticEuler(),
                methods::verlet(),
                methods::positionVerlet(),
                methods::midpoint(),
                methods::heun(),
                methods::rk4(),
                methods::dopri5(),
            },
        .numericalReference = methods::numericalReference(),
    };
    return catalog;
}

} // namespace korak
