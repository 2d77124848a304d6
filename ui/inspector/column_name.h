#pragma once

#include "core/run/plan.h"

namespace korak {

/// A variable of the state is headed by its symbol. A fluid has too many of them, so its table has measurements
/// instead.
inline Text columnName(const RunPlan& run, const Channel& channel)
{
    const bool isFluid = run.recipe->model->description().stage.stirRadius > 0;
    return channel.inState && !isFluid ? Text::verbatim(channel.id) : channel.label;
}

} // namespace korak
