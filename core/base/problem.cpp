#include "core/base/problem.h"

namespace korak {

Problem::Problem(Text why, Place where, Kind what)
    : cause(std::move(why)), place(std::move(where)), kind(what), english_(message().render())
{}

Text Problem::message() const
{
    std::vector<Text> parts;
    if (!place.file.empty()) {
        parts.push_back(Text::verbatim(place.file));
    }
    if (place.line > 0) {
        parts.push_back(words("Problem", "line %1").with(place.line));
    }
    if (place.run) {
        parts.push_back(words("Problem", "run %1").with(*place.run + 1));
    }
    if (!place.key.empty()) {
        parts.push_back(Text::verbatim(place.key));
    }
    if (place.textLine > 0) {
        parts.push_back(words("Problem", "line %1 of the text").with(place.textLine));
    }
    if (place.textColumn > 0) {
        parts.push_back(words("Problem", "column %1").with(place.textColumn));
    }
    return parts.empty() ? cause : Text::list({Text::list(parts), cause}, ": ");
}

} // namespace korak
