#include "core/plan/labels.h"

#include "core/base/names.h"
#include "core/base/unicode.h"

#include <set>

namespace korak {
namespace {

Text describeSetting(const Parameter& parameter, const Value& value)
{
    if (parameter.kind == Parameter::Kind::Choice) {
        return describeValue(parameter, value);
    }
    if (parameter.kind == Parameter::Kind::Flag) {
        return Text::verbatim("%1: %2").with(parameter.label,
                                             value.isOn() ? words("Scenario", "on") : words("Scenario", "off"));
    }
    if (!value.isNumber() && value.spelling().size() > 24) {
        return parameter.label;
    }
    return Text::verbatim("%1 %2").with(parameter.label, describeValue(parameter, value));
}

/// What a run does not share with the scenario, or with the other runs of its method.
std::vector<Text> detailsOf(const Plan& plan, const RunPlan& run)
{
    const Recipe& recipe = *run.recipe;
    const RunEntry& entry = plan.scenario.runs[run.entry];
    const auto differs = [&](const auto& property) {
        return std::ranges::any_of(plan.runs, [&](const RunPlan& other) {
            return other.recipe->method == recipe.method && property(*other.recipe) != property(recipe);
        });
    };
    std::vector<Text> parts;
    for (const Preset& preset : recipe.method->presets) {
        if (recipe.setup.settings.overlaid(preset.settings) == recipe.setup.settings) {
            parts.push_back(preset.label);
        }
    }
    if (differs([](const Recipe& other) { return other.setup.step; })) {
        parts.push_back(describeStep(recipe.setup.step));
    }
    for (const Parameter& setting : runSettings(*recipe.method)) {
        const bool isTold = setting.key == "step" || setting.key == "steps_per_frame" ||
                            (recipe.method->isTyped() && !setting.advanced);
        const Value& value = recipe.setup.settings[setting.key];
        if (!isTold && entry.settings[setting.key].given() &&
            differs([&](const Recipe& other) { return other.setup.settings[setting.key]; })) {
            parts.push_back(describeSetting(setting, value));
        }
    }
    for (const Value& field : entry.parameters.items()) {
        if (const Parameter* parameter = findParameter(plan.parameters, field.key)) {
            parts.push_back(describeSetting(*parameter, field));
        }
    }
    return parts;
}

/// A legend has room for the method and little else: the rarest of its details, and a second if that is not enough.
std::vector<Text> tellingDetails(const Plan& plan, const std::vector<std::vector<Text>>& details, std::size_t run)
{
    const auto runsWith = [&](const std::vector<Text>& chosen) {
        std::size_t count = 0;
        for (std::size_t other = 0; other < details.size(); ++other) {
            const auto has = [&](const Text& detail) { return std::ranges::count(details[other], detail) > 0; };
            count +=
                plan.runs[other].recipe->method == plan.runs[run].recipe->method && std::ranges::all_of(chosen, has);
        }
        return count;
    };
    std::vector<Text> chosen;
    while (!details[run].empty() && chosen.size() < 2) {
        const auto with = [&](const Text& detail) {
            std::vector<Text> more = chosen;
            more.push_back(detail);
            return more;
        };
        const std::vector<Text> best =
            with(std::ranges::min(details[run], {}, [&](const Text& detail) { return runsWith(with(detail)); }));
        if (!chosen.empty() && runsWith(best) == runsWith(chosen)) {
            break;
        }
        chosen = best;
    }
    return chosen;
}

void labelRuns(Plan& plan)
{
    const auto details = mapped(plan.runs, [&](const RunPlan& run) { return detailsOf(plan, run); });
    std::vector<Text> labels;
    for (std::size_t i = 0; i < plan.runs.size(); ++i) {
        RunPlan& run = plan.runs[i];
        const auto afterMethod = [&](std::vector<Text> parts) {
            parts.insert(parts.begin(), run.recipe->method->name);
            return Text::list(parts, " · ");
        };
        const std::string& own = plan.scenario.runs[run.entry].name;
        run.fullLabel = afterMethod(details[i]);
        run.summary = run.recipe->driver().summary(*run.recipe);
        labels.push_back(own.empty() ? afterMethod(tellingDetails(plan, details, i)) : Text::verbatim(own));
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const auto number = std::ranges::count(std::span(labels).first(i + 1), labels[i]);
        const bool isShared = std::ranges::count(labels, labels[i]) > 1;
        plan.runs[i].label = isShared ? Text::verbatim("%1 (%2)").with(labels[i], number) : labels[i];
    }
    for (RestingRun& run : plan.resting) {
        const RunEntry& entry = plan.scenario.runs[run.entry];
        run.label = entry.name.empty() ? plan.catalog->method(entry.method).name : Text::verbatim(entry.name);
    }
}

} // namespace

void nameRuns(Plan& plan)
{
    const std::vector<RunEntry>& entries = plan.scenario.runs;
    std::set<std::string> taken;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (!entries[i].name.empty() && !taken.insert(entries[i].name).second) {
            throw Problem(words("Scenario", "Another run is already named “%1”.").with(shortened(entries[i].name)),
                          {.line = entries[i].settings.line, .key = "name", .run = i});
        }
    }
    // A resting run keeps its name too, so that the others' do not change with it.
    std::vector<std::string> names = mapped(entries, &RunEntry::name);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        for (int number = 1; names[i].empty(); ++number) {
            const std::string name = entries[i].method.text() + (number == 1 ? "" : "-" + std::to_string(number));
            names[i] = taken.insert(name).second ? name : "";
        }
    }
    std::ranges::for_each(plan.runs, [&](RunPlan& run) { run.name = names[run.entry]; });
    std::ranges::for_each(plan.resting, [&](RestingRun& run) { run.name = names[run.entry]; });
    labelRuns(plan);
}

void colourRuns(Plan& plan)
{
    const std::vector<RunEntry>& entries = plan.scenario.runs;
    std::vector<std::optional<std::size_t>> colours(entries.size());
    const auto offer = [&](std::size_t entry, std::size_t colour) {
        if (!colours[entry] && std::ranges::count(colours, std::optional(colour)) == 0) {
            colours[entry] = colour;
        }
    };
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
        if (entries[entry].colour > 0) {
            offer(entry, static_cast<std::size_t>(entries[entry].colour - 1));
        }
    }
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
        offer(entry, entry);
        for (std::size_t colour = 0; !colours[entry]; ++colour) {
            offer(entry, colour);
        }
    }
    std::ranges::for_each(plan.runs, [&](RunPlan& run) { run.colour = *colours[run.entry]; });
    std::ranges::for_each(plan.resting, [&](RestingRun& run) { run.colour = *colours[run.entry]; });
}

Text describeHalt(const RunPlan& run, const Runner& runner)
{
    if (run.label != Text::verbatim(run.name)) {
        return words("Halt", "The run “%1” stopped at t = %2. %3").with(run.label, runner.time(), *runner.halt());
    }
    return words("Halt", "The run “%1” (method %2) stopped at t = %3. %4")
        .with(run.label, runner.recipe().method->name, runner.time(), *runner.halt());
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
