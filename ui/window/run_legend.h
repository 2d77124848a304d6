#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace korak {

/// The runs' markers and names in up to two lines, for when the form that has them is hidden.
QWidget* makeRunLegend(Document& document);

} // namespace korak
