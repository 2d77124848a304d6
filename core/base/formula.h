#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace korak {

/// Mathematics as a small tree, which the window draws and the command line prints.
struct Formula {
    enum class Kind {
        Row,
        /// A letter or a name, drawn in italics.
        Symbol,
        /// An operator, punctuation or a function's name, drawn upright.
        Sign,
        Number,
        Brackets,
        Root,
        /// These three have two parts: the base or the numerator comes first.
        Subscript,
        Superscript,
        Fraction
    };

    Kind kind = Kind::Row;
    std::string text;
    double number = 0;
    std::vector<Formula> parts;

    bool empty() const { return kind == Kind::Row && parts.empty(); }

    /// One line of text. Arithmetic printed this way can be read back by parseExpression.
    std::string print(int digits, char decimalMark = '.') const;
};

Formula toFormula(double number);
inline Formula toFormula(Formula formula)
{
    return formula;
}

Formula fillFormula(std::string_view markup, const std::vector<Formula>& arguments);

/// Reads markup such as "x_{n+1} = # + \\frac{h}{2} #^2", with \sqrt{} for a root and "quotes" for upright words.
/// Each # takes the next argument: a number or a formula. Negative numbers get the brackets that they need.
template <class... Arguments>
Formula formula(std::string_view markup, const Arguments&... arguments)
{
    return fillFormula(markup, {toFormula(arguments)...});
}

inline constexpr std::size_t longestMarkup = 400;
/// The same markup, typed by a user, in which # is just a sign. Nothing if it is too long, or leaves something open.
std::optional<Formula> readFormula(std::string_view markup);

/// A variable's name as it is written by hand: "vx1" has its subscript, and "omega" is Greek.
Formula symbol(std::string_view name);
/// A simple fraction where the number is one, as the weights of a method are.
Formula fraction(double number);
/// The items with markup between them, such as " + " or ", ".
Formula joined(const std::vector<Formula>& items, std::string_view separator);

} // namespace korak
