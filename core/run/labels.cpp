#include "core/run/labels.h"

#include "core/base/digits.h"
#include "core/base/problem.h"
#include "core/base/unicode.h"

#include <set>

namespace korak {
namespace {

/// 1/60 reads better than 0.01666666667.
Text describeStep(double step)
{
    const double inverse = std::round(1 / step);
    const bool fraction = roundedDigits(step, 10).size() > 7 && inverse < 1e9 && std::abs(inverse * step - 1) < 1e-14;
    return Text::verbatim("h = %1").with(fraction ? Text::verbatim("1/%1").with(inverse) : Text::number(step));
}

Text describeSetting(const Parameter& parameter, const Value& value)
{
    if (parameter.kind == Parameter::Kind::Choice) {
        return describeValue(parameter, value);
    }
    if (!value.isNumber() && value.spelling().size() > 24) {
        return parameter.label;
    }
    return Text::verbatim("%1 %2").with(parameter.label, describeValue(parameter, value));
}

Text summaryOf(const Recipe& recipe)
{
    if (recipe.pace() == Pace::Adaptive) {
        return Text::verbatim("ε = %1").with(recipe.setup.settings["tolerance"].number());
    }
    return recipe.pace() == Pace::Fixed && recipe.clock.mode() != Clock::Mode::FrameTime
               ? describeStep(recipe.setup.step)
               : Text();
}

/// The method's name, with what tells this run from the others of the same method.
Text labelOf(const Plan& plan, std::size_t index)
{
    const Recipe& recipe = *plan.runs[index].recipe;
    const auto differs = [&](const auto& property) {
        return std::ranges::any_of(plan.runs, [&](const RunPlan& other) {
            return other.recipe->method == recipe.method && property(*other.recipe) != property(recipe);
        });
    };
    std::vector<Text> parts{recipe.method->name};
    for (const Preset& preset : recipe.method->presets) {
        if (recipe.setup.settings.overlaid(preset.settings) == recipe.setup.settings) {
            parts.push_back(preset.label);
        }
    }
    if (differs([](const Recipe& run) { return run.setup.step; })) {
        parts.push_back(describeStep(recipe.setup.step));
    }
    for (const Parameter& setting : runSettings(*recipe.method)) {
        const bool isTold = setting.key == "step" || setting.key == "steps_per_frame" ||
                            (!recipe.method->presets.empty() && !setting.advanced);
        const Value& value = recipe.setup.settings[setting.key];
        if (!isTold && plan.scenario.runs[index].settings[setting.key].given() &&
            differs([&](const Recipe& run) { return run.setup.settings[setting.key]; })) {
            parts.push_back(describeSetting(setting, value));
        }
    }
    for (const Value& field : plan.scenario.runs[index].parameters.items()) {
        if (const Parameter* parameter = findParameter(plan.parameters, field.key)) {
            parts.push_back(describeSetting(*parameter, field));
        }
    }
    return Text::list(parts, " · ");
}

} // namespace

void nameRuns(Plan& plan)
{
    std::set<std::string> taken;
    for (std::size_t i = 0; i < plan.runs.size(); ++i) {
        const RunEntry& entry = plan.scenario.runs[i];
        if (!entry.name.empty() && !taken.insert(entry.name).second) {
            throw Problem(words("Scenario", "Another run is already named “%1”.").with(shortened(entry.name)),
                          {.line = entry.settings.line, .key = "name", .run = i});
        }
    }
    for (std::size_t i = 0; i < plan.runs.size(); ++i) {
        RunPlan& run = plan.runs[i];
        run.name = plan.scenario.runs[i].name;
        run.label = run.name.empty() ? labelOf(plan, i) : Text::verbatim(run.name);
        run.summary = summaryOf(*run.recipe);
        for (int number = 1; run.name.empty(); ++number) {
            const std::string name = run.recipe->method->id + (number == 1 ? "" : "-" + std::to_string(number));
            run.name = taken.insert(name).second ? name : "";
        }
    }
}

Text describeValue(const Parameter& parameter, const Value& value)
{
    const auto choice = std::ranges::find(parameter.choices, value.text(), &Choice::id);
    if (choice != parameter.choices.end()) {
        return choice->label.empty() ? Text::verbatim(choice->id) : choice->label;
    }
    const Text text =
        value.isNumber() && value.text().empty() ? Text::number(value.number()) : Text::verbatim(value.spelling());
    return parameter.unit.empty() ? text : Text::verbatim("%1 %2").with(text, parameter.unit);
}

} // namespace korak
