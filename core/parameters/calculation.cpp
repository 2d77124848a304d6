#include "core/parameters/calculation.h"

#include "core/base/names.h"
#include "core/base/problem.h"
#include "core/base/unicode.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace korak {

using Kind = Expression::Kind;

Calculation::Calculation(const Expression& expression, const std::vector<std::string>& names)
{
    append(expression, names);
}

void Calculation::append(const Expression& expression, const std::vector<std::string>& names)
{
    for (const Expression& operand : expression.operands) {
        append(operand, names);
    }
    Instruction instruction{.kind = expression.kind, .number = expression.number, .function = expression.function};
    if (expression.kind == Kind::Name) {
        if (const auto found = std::ranges::find(names, expression.name); found != names.end()) {
            instruction.name = static_cast<std::size_t>(found - names.begin());
        } else if (expression.name == "pi" || expression.name == "e") {
            instruction = {.kind = Kind::Number, .number = expression.name == "e" ? std::numbers::e : std::numbers::pi};
        } else {
            throw Problem(unknownName(expression.name, names), {.textColumn = expression.column});
        }
    }
    instructions_.push_back(instruction);
}

double Calculation::operator()(std::span<const double> values) const
{
    // The parser's 64 levels each leave at most three values waiting.
    std::array<double, 256> stack;
    stack[0] = 0;
    double* top = stack.data();
    for (const Instruction& step : instructions_) {
        switch (step.kind) {
        // clang-format off
        case Kind::Number:   *++top = step.number; break;
        case Kind::Name:     *++top = values[step.name]; break;
        case Kind::Negate:   top[0] = -top[0]; break;
        case Kind::Add:      --top; top[0] += top[1]; break;
        case Kind::Subtract: --top; top[0] -= top[1]; break;
        case Kind::Multiply: --top; top[0] *= top[1]; break;
        case Kind::Divide:   --top; top[0] /= top[1]; break;
        case Kind::Power:    --top; top[0] = top[1] == 2 ? top[0] * top[0] : std::pow(top[0], top[1]); break;
        // clang-format on
        case Kind::Call:
            top -= step.function->arguments - 1;
            top[0] = step.function->value(top[0], top[step.function->arguments - 1]);
            break;
        }
    }
    return *top;
}

bool Calculation::uses(std::size_t name) const
{
    return std::ranges::any_of(instructions_,
                               [&](const Instruction& step) { return step.kind == Kind::Name && step.name == name; });
}

double parseNumber(std::string_view text)
{
    const double value = Calculation(parseExpression(text), {})({});
    if (!std::isfinite(value)) {
        throw Problem(words("Expression", "“%1” is not a finite number.").with(shortened(text)));
    }
    return value;
}

} // namespace korak
