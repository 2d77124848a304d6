#pragma once

#include "core/run/frame.h"

namespace korak {

/// Whether the id names one of the model's own plots, which show an instant and follow the cursor.
bool isLivePlot(const Plan& plan, std::string_view id);
/// That plot for all runs of a frame together. The lines that belong to no run are those of the run in focus.
Plot livePlot(const Frame& frame, std::string_view id);

} // namespace korak
