#pragma once

#include "core/parameters/value.h"

namespace korak {

/// A TOML file as a record whose values know their lines and keep their order. Throws a Problem.
Value parseToml(std::string_view bytes);

/// The other way, laid out for people to read and edit. Numbers read back to the same bits.
/// `prefix` goes before the names of its tables, for a document that is itself a table of another.
std::string printToml(const Value& document, const std::string& prefix = {});

} // namespace korak
