#include "core/base/text.h"

#include "core/base/digits.h"

#include <algorithm>

namespace korak {

Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

Text Text::verbatim(std::string text)
{
    Text result;
    result.source_ = std::move(text);
    return result;
}

Text Text::number(double value)
{
    Text result = verbatim(roundedDigits(value, 10));
    result.kind_ = Kind::Number;
    return result;
}

Text Text::list(std::vector<Text> items, std::string separator)
{
    Text result = verbatim(items.empty() ? "" : std::move(separator));
    result.kind_ = Kind::List;
    result.arguments_ = std::move(items);
    return result;
}

Text Text::translatable(std::string context, std::string english)
{
    Text result = verbatim(std::move(english));
    result.kind_ = Kind::Words;
    result.context_ = std::move(context);
    return result;
}

std::string Text::render(const Wording& wording) const
{
    std::string result;
    if (kind_ == Kind::List) {
        const std::string separator = source_ == ", " ? words("Text", ", ").render(wording) : source_;
        for (const Text& item : arguments_) {
            // Chinese has no space after its full stop.
            const bool isJoined = &item == arguments_.data() || (separator == " " && result.ends_with("。"));
            result += (isJoined ? "" : separator) + item.render(wording);
        }
        return result;
    }
    std::string pattern = kind_ == Kind::Words && wording.translate ? wording.translate(context_, source_) : source_;
    if (kind_ == Kind::Number) {
        std::ranges::replace(pattern, '.', wording.decimalMark);
    }
    // One pass, so that a "%2" inside a user's text is never filled in.
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto index = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && index < arguments_.size()) {
            result += arguments_[index].render(wording);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

Text words(const char* context, const char* english)
{
    return Text::translatable(context, english);
}

} // namespace korak
