#pragma once

#include "core/parameters/expression.h"

namespace korak::equations {

/// One line of a typed system.
struct Statement {
    enum class Kind {
        /// x' = ... or x'' = ...
        Equation,
        /// x(0) = ... or x'(0) = ...
        InitialValue,
        /// k = ...
        Definition,
        /// exact x = ...
        Exact,
        /// energy = ...
        Energy
    };

    Kind kind = Kind::Definition;
    /// Without its primes.
    std::string name;
    std::size_t primes = 0;
    Expression value;
    /// Of an initial value.
    Expression time;
    int line = 0;
    int column = 0;

    std::string primedName() const { return name + std::string(primes, '\''); }
};

/// Throws a Problem with the line and the column.
std::vector<Statement> readStatements(std::string_view text);

/// The text with one definition given another value; its comment stays.
std::string withDefinition(std::string_view text, const Statement& definition, const std::string& value);

} // namespace korak::equations
