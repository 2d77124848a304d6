#include "core/base/names.h"

#include "core/base/problem.h"
#include "core/base/unicode.h"

#include <algorithm>
#include <numeric>

namespace korak {
namespace {

std::u32string folded(std::string_view name)
{
    std::u32string text = decodeUtf8(name);
    text.erase(text.begin(), std::ranges::find_if_not(text, isSpace));
    while (!text.empty() && isSpace(text.back())) {
        text.pop_back();
    }
    for (char32_t& c : text) {
        c = narrowed(c);
        c = c == '_' ? U'-' : c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
    }
    return text;
}

/// Levenshtein's distance, keeping one row of its table.
std::size_t editDistance(const std::u32string& a, const std::u32string& b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char32_t letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::optional<std::size_t> findName(std::string_view typed, const std::vector<std::string>& known)
{
    // An exact match comes first, because typed equations may have both k and K.
    auto found = std::ranges::find(known, typed);
    if (found == known.end()) {
        found = std::ranges::find(known, folded(typed), folded);
    }
    return found == known.end() ? std::nullopt : std::optional<std::size_t>(found - known.begin());
}

Text unknownName(std::string_view typed, const std::vector<std::string>& known)
{
    const std::string quoted = shortened(typed);
    if (known.empty()) {
        return words("Problem", "“%1” is not known here.").with(quoted);
    }
    const std::u32string wanted = folded(quoted);
    const auto nearest = std::ranges::min_element(
        known, {}, [&](const std::string& name) { return editDistance(wanted, folded(name)); });
    std::vector<Text> allowed;
    std::ranges::transform(known, std::back_inserter(allowed), Text::verbatim);
    return words("Problem", "“%1” is not known here. The nearest is “%2”. Allowed: %3.")
        .with(quoted, *nearest, Text::list(allowed));
}

std::size_t requireName(std::string_view typed, const std::vector<std::string>& known, int line, const std::string& key)
{
    if (const auto index = findName(typed, known)) {
        return *index;
    }
    throw Problem(unknownName(typed, known), {.line = line, .key = key});
}

} // namespace korak
