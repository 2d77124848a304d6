#include "core/base/formula.h"

#include "core/base/digits.h"
#include "core/base/unicode.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace korak {
namespace {

using Kind = Formula::Kind;

bool isNegative(const Formula& formula)
{
    return (formula.kind == Kind::Number && formula.number < 0) ||
           (formula.kind == Kind::Row && !formula.parts.empty() &&
            (formula.parts[0].text == "−" || isNegative(formula.parts[0])));
}

Formula bracketed(Formula inner)
{
    return {.kind = Kind::Brackets, .parts = {std::move(inner)}};
}

class MarkupReader {
public:
    MarkupReader(std::string_view markup, const std::vector<Formula>& arguments)
        : text_(decodeUtf8(markup)), arguments_(arguments)
    {}

    Formula row()
    {
        Formula result;
        bool afterOperator = false;
        while (at_ < text_.size() && peek() != '}' && peek() != ')') {
            const char32_t c = text_[at_];
            Formula item = atom();
            if (c == '#' && isNegative(item) && (afterOperator || peek() == '^')) {
                item = bracketed(std::move(item));
            }
            while (peek() == '_' || peek() == '^') {
                const Kind kind = text_[at_++] == '_' ? Kind::Subscript : Kind::Superscript;
                item = {.kind = kind, .parts = {std::move(item), atom()}};
            }
            afterOperator = c == ' ' ? afterOperator : c == '+' || c == '-' || c == U'·';
            result.parts.push_back(std::move(item));
        }
        ++at_;
        return result.parts.size() == 1 ? result.parts[0] : result;
    }

    /// Whether the first row ended with the text, and everything inside it before.
    bool isWhole() const { return at_ == text_.size() + 1; }

private:
    char32_t peek() const { return at_ < text_.size() ? text_[at_] : 0; }

    bool take(std::u32string_view word)
    {
        const bool found = std::u32string_view(text_).substr(at_).starts_with(word);
        at_ += found ? word.size() : 0;
        return found;
    }

    Formula atom()
    {
        if (at_ >= text_.size()) {
            ++at_;
            return {};
        }
        if (take(U"\\frac")) {
            return {.kind = Kind::Fraction, .parts = {atom(), atom()}};
        }
        if (take(U"\\sqrt")) {
            return {.kind = Kind::Root, .parts = {atom()}};
        }
        const char32_t c = text_[at_++];
        if (c == '{' || c == '(') {
            return c == '{' ? row() : bracketed(row());
        }
        if (c == '#' && used_ < arguments_.size()) {
            return arguments_[used_++];
        }
        if (c == '"') {
            const std::size_t first = std::exchange(at_, std::min(text_.find('"', at_), text_.size()) + 1);
            return {.kind = Kind::Sign, .text = encodeUtf8(text_.substr(first, at_ - 1 - first))};
        }
        const bool isLetter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= U'α' && c <= U'ω');
        return {.kind = isLetter ? Kind::Symbol : Kind::Sign,
                .text = encodeUtf8(std::u32string(1, c == '-'    ? U'−'
                                                     : c == '\'' ? U'′'
                                                                 : c))};
    }

    std::u32string text_;
    const std::vector<Formula>& arguments_;
    std::size_t at_ = 0;
    std::size_t used_ = 0;
};

/// The text in small letters, if Unicode has them all.
std::string scripted(const std::string& text, std::u32string_view large, std::u32string_view small)
{
    std::u32string result = decodeUtf8(text);
    for (char32_t& c : result) {
        if (large.find(c) == std::u32string_view::npos) {
            return {};
        }
        c = small[large.find(c)];
    }
    return encodeUtf8(result);
}

bool isCompound(const Formula& formula)
{
    if (formula.kind == Kind::Row) {
        return !std::ranges::all_of(formula.parts,
                                    [](const Formula& part) { return part.kind == Kind::Symbol || part.text == "′"; });
    }
    return formula.kind == Kind::Fraction || isNegative(formula);
}

} // namespace

std::string Formula::print(int digits, char decimalMark) const
{
    const auto part = [&](std::size_t i) { return parts[i].print(digits, decimalMark); };
    const auto operand = [&](std::size_t i) { return isCompound(parts[i]) ? "(" + part(i) + ")" : part(i); };
    std::string result;
    switch (kind) {
    case Kind::Row:
        for (std::size_t i = 0; i < parts.size(); ++i) {
            result += part(i);
        }
        return result;
    case Kind::Symbol:
    case Kind::Sign:
        return text;
    case Kind::Number:
        result = std::isfinite(number) ? roundedDigits(number, digits)
                 : std::isnan(number)  ? "?"
                 : number > 0          ? "∞"
                                       : "-∞";
        std::ranges::replace(result, '.', decimalMark);
        return result;
    case Kind::Brackets:
        return "(" + part(0) + ")";
    case Kind::Root:
        return "√(" + part(0) + ")";
    case Kind::Subscript:
        result = scripted(part(1), U"0123456789+−nijx", U"₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢⱼₓ");
        return part(0) + (result.empty() ? "_" + operand(1) : result);
    case Kind::Superscript:
        result = scripted(part(1), U"0123456789", U"⁰¹²³⁴⁵⁶⁷⁸⁹");
        return part(0) + (result.empty() ? "^" + operand(1) : result);
    case Kind::Fraction:
        return operand(0) + "/" + operand(1);
    }
    return result;
}

Formula toFormula(double number)
{
    return {.kind = Kind::Number, .number = number};
}

std::optional<Formula> readFormula(std::string_view markup)
{
    if (decodeUtf8(markup.substr(0, 4 * longestMarkup + 1)).size() > longestMarkup) {
        return std::nullopt;
    }
    const std::vector<Formula> none;
    MarkupReader reader(markup, none);
    Formula result = reader.row();
    return reader.isWhole() ? std::optional(std::move(result)) : std::nullopt;
}

Formula fillFormula(std::string_view markup, const std::vector<Formula>& arguments)
{
    return MarkupReader(markup, arguments).row();
}

Formula symbol(std::string_view name)
{
    constexpr auto greek =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"pi", "π"}, {"angle", "θ"}, {"omega", "ω"}});
    const std::size_t primes = std::min(name.find('\''), name.size());
    const std::size_t digits = name.substr(0, primes).find_last_not_of("0123456789") + 1;
    std::string base(name.substr(0, digits));
    std::string index(name.substr(digits, primes - digits));
    if (base == "vx" || base == "vy" || base == "vz") {
        index.insert(0, base.substr(1));
        base = "v";
    }
    for (const auto& [spelled, letter] : greek) {
        base = base == spelled ? std::string(letter) : base;
    }
    Formula result{.kind = Kind::Symbol, .text = base};
    if (!index.empty()) {
        result = formula("#_#", result, Formula{.kind = Kind::Sign, .text = index});
    }
    return primes == name.size() ? result : fillFormula("#" + std::string(name.substr(primes)), {result});
}

Formula fraction(double number)
{
    constexpr int largestDenominator = 1200;
    for (int denominator = 1; denominator <= largestDenominator && std::abs(number) < 1e3; ++denominator) {
        const double numerator = std::round(std::abs(number) * denominator);
        if (std::abs(numerator / denominator - std::abs(number)) <= 1e-15 * std::abs(number)) {
            const char* markup = number < 0 ? "-\\frac##" : "\\frac##";
            return denominator == 1 ? toFormula(number) : formula(markup, numerator, static_cast<double>(denominator));
        }
    }
    return toFormula(number);
}

Formula joined(const std::vector<Formula>& items, std::string_view separator)
{
    std::string markup;
    for (std::size_t i = 0; i < items.size(); ++i) {
        markup += i == 0 ? "#" : std::string(separator) + "#";
    }
    return fillFormula(markup, items);
}

} // namespace korak
