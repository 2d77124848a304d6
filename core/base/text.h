#pragma once

#include "core/base/mapped.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace korak {

/// How to put a Text into one language. The default is English.
struct Wording {
    std::function<std::string(const std::string& context, const std::string& english)> translate;
    char decimalMark = '.';
};

/// Words that are translated only when shown, so a message on screen can change its language.
class Text {
public:
    Text() = default;
    // Nearly every file copies these, and would otherwise compile the copying again.
    Text(const Text& other);
    Text(Text&& other) noexcept;
    Text& operator=(const Text& other);
    Text& operator=(Text&& other) noexcept;
    ~Text();

    /// A user's own text, or an id: never translated.
    static Text verbatim(std::string text);
    static Text number(double value);
    static Text list(std::vector<Text> items, std::string separator = ", ");
    /// Ids or keys, with commas between them.
    static Text names(const std::vector<std::string>& names) { return list(mapped(names, verbatim)); }
    /// English from a built-in data file, whose words are extracted by a script.
    static Text translatable(std::string context, std::string english);

    /// Fills %1, %2, ... with texts, strings (verbatim) or numbers.
    template <class... Arguments>
    Text with(const Arguments&... arguments) const
    {
        Text filled = *this;
        (filled.arguments_.push_back(argument(arguments)), ...);
        return filled;
    }

    bool empty() const { return source_.empty(); }
    std::string render(const Wording& wording = {}) const;
    bool operator==(const Text&) const = default;

private:
    enum class Kind { Verbatim, Words, Number, List };

    static Text argument(const Text& text) { return text; }
    static Text argument(std::string_view text) { return verbatim(std::string(text)); }
    static Text argument(double value) { return number(value); }
    template <class Integer>
        requires std::is_integral_v<Integer>
    static Text argument(Integer value)
    {
        return verbatim(std::to_string(static_cast<long long>(value)));
    }

    Kind kind_ = Kind::Verbatim;
    std::string context_;
    std::string source_;
    std::vector<Text> arguments_;
};

/// Marks English words for translation. Both arguments must be literals, or lupdate misses them.
Text words(const char* context, const char* english);

} // namespace korak
