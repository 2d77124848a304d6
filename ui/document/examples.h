#pragma once

#include "core/base/text.h"
#include "core/run/scenario.h"

namespace korak {

/// A scenario that comes with Korak. Its file is in English, and its words are translated when shown.
struct Example {
    std::string id;
    Scenario scenario;

    Text title() const { return Text::translatable("Examples", scenario.title); }
    Text description() const { return Text::translatable("Examples", scenario.description); }
};

/// In the order of resources/examples/index.txt. The window opens on the first.
const std::vector<Example>& examples();
const Example* findExample(std::string_view id);

} // namespace korak
