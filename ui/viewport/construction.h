#pragma once

#include "ui/look/theme.h"
#include "ui/viewport/pen.h"
#include "ui/viewport/projection.h"

namespace korak {

bool hasConstruction(const RunFrame& run);

/// One step, magnified to fill the pen's tile, and drawn up to the given stage or else whole.
void drawConstruction(Pen& pen, const Frame& frame, std::size_t run, std::optional<std::size_t> stage,
                      const Theme& theme, double unit);

} // namespace korak
