#pragma once

#include "core/parameters/functions.h"
#include "core/parameters/tokens.h"

#include <span>

namespace korak {

/// Typed arithmetic as a tree. It can only ever be evaluated as arithmetic.
struct Expression {
    enum class Kind { Number, Name, Negate, Add, Subtract, Multiply, Divide, Power, Call };

    Kind kind = Kind::Number;
    double number = 0;
    std::string name;
    const Function* function = nullptr;
    std::vector<Expression> operands;
    int column = 0;
};

/// Reads all the tokens, the last of which only closes the expression. Throws a Problem with the column.
Expression parseExpression(std::span<const Token> tokens);
Expression parseExpression(std::string_view text);

} // namespace korak
