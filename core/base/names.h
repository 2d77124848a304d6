#pragma once

#include "core/base/text.h"

#include <optional>

// Matching the keys and ids that people type.
namespace korak {

/// The position of `typed` among `known`, ignoring letter case, surrounding spaces and "-" against "_".
std::optional<std::size_t> findName(std::string_view typed, const std::vector<std::string>& known);

/// Says that `typed` is unknown, and gives the nearest known name and all that are allowed.
Text unknownName(std::string_view typed, const std::vector<std::string>& known);

/// Like findName, but throws a Problem at this line and key.
std::size_t requireName(std::string_view typed, const std::vector<std::string>& known, int line = 0,
                        const std::string& key = {});

/// One member of every item: namesOf(models, &ModelInfo::id).
template <class Item>
std::vector<std::string> namesOf(const std::vector<Item>& items, std::string Item::*name)
{
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items) {
        names.push_back(item.*name);
    }
    return names;
}

} // namespace korak
