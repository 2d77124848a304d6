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
                models::field(),
                models::pendulum(),
                models::doublePendulum(),
                models::orbits(),
                models::equations(),
                models::rope(),
                models::cloth(),
                models::rigid(),
                models::box(),
                models::dam(),
                models::flow(),
                models::material(),
            },
        .methods =
            {
                methods::analytic(),      methods::events(),
                methods::euler(),         methods::symplecticEuler(),
                methods::verlet(),        methods::positionVerlet(),
                methods::midpoint(),      methods::heun(),
                methods::rk4(),           methods::yoshida4(),
                methods::implicitEuler(), methods::trapezoid(),
                methods::stepDoubling(),  methods::dopri5(),
                methods::radau(),         methods::tableau(),
                methods::constraints(),   methods::ticks(),
                methods::pbf(),           methods::grid(),
                methods::mpm(),
            },
        .numericalReference = methods::numericalReference(),
    };
    return catalog;
}

} // namespace korak
