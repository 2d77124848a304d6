#pragma once

#include "core/base/formula.h"
#include "core/parameters/expression.h"

#include <functional>
#include <optional>

namespace korak {

using NameValue = std::function<std::optional<double>(const std::string& name)>;

/// An expression as it was understood, with only the brackets that it needs. Names for which `valueOf` has a number
/// are replaced by it.
Formula toFormula(const Expression& expression, const NameValue& valueOf = {});

} // namespace korak
