#pragma once

#include <string>
#include <string_view>

namespace korak {

/// A file's bytes as clean TOML with the same lines. It undoes what editors and word processors do to a text, and
/// throws a Problem for the mistakes that a TOML parser would name badly or, with deep nesting, not survive.
std::string cleanToml(std::string_view bytes);

} // namespace korak
