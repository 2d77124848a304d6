#pragma once

#include "core/simulation/plot.h"

namespace korak::fluids {

/// The front of a collapsing column twice as high as wide, as measured by Martin and Moyce, scaled to this width and
/// gravity, for as far as the tank reaches.
Plot::Line martinAndMoyce(double width, double gravity, double tank);

/// The steady velocity along the axis 0 or 1, on the line through the cavity's centre that crosses that axis, as
/// computed by Ghia, Ghia and Shin. Nothing unless the Reynolds number is 100, 400 or 1000.
std::optional<Plot::Line> ghiaGhiaAndShin(double reynolds, std::size_t axis);

} // namespace korak::fluids
