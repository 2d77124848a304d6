#include "ui/help/help_pages.h"

#include "core/io/toml.h"
#include "core/plan/labels.h"
#include "core/run/runner.h"
#include "ui/course/glossary.h"
#include "ui/document/examples.h"
#include "ui/help/help_window.h"
#include "ui/language/language.h"

#include <set>

namespace korak {
namespace {

using Kind = Passage::Kind;
using Style = Span::Style;

Span spanOf(const Text& text, Style style = Style::Plain, const QString& link = {})
{
    return {style, shown(text).toStdString(), {}, link.toStdString()};
}

Span spanOf(const Formula& formula)
{
    return {.style = Style::Formula, .formula = formula};
}

void addSection(Prose& prose, const Text& heading, const Prose& passages)
{
    if (!passages.empty()) {
        prose.push_back({Kind::Heading, {spanOf(heading)}});
        prose.insert(prose.end(), passages.begin(), passages.end());
    }
}

/// One passage, with commas between the items.
Prose listOf(const std::vector<Span>& items)
{
    Passage passage;
    for (const Span& item : items) {
        passage.spans.insert(passage.spans.end(), passage.spans.empty() ? 0 : 1, spanOf(words("Text", ", ")));
        passage.spans.push_back(item);
    }
    return Prose(items.empty() ? 0 : 1, passage);
}

Prose symbolsOf(const std::vector<Notation>& symbols)
{
    Prose prose;
    for (const Notation& each : symbols) {
        const std::string markup =
            each.markup.empty() ? each.symbols.substr(each.symbols.starts_with('_') ? 1 : 0) : each.markup;
        prose.push_back(
            {Kind::Bullet, {spanOf(readFormula(markup).value_or(Formula())), {.text = "   "}, spanOf(each.meaning)}});
    }
    return prose;
}

Prose entriesOf(const Parameters& parameters)
{
    return mapped(parameters, [](const Parameter& key) {
        Passage passage{Kind::Bullet, {{Style::Strong, withUnit(key.label, key.unit).toStdString() + " "}}};
        const QString letter = QString::fromStdString(key.symbol.empty() ? "" : formula(key.symbol).print(6));
        if (!letter.isEmpty() && !shown(key.label).split(' ').contains(letter) &&
            !shown(key.help).startsWith(letter + ' ')) {
            passage.spans.push_back(spanOf(formula(key.symbol)));
        }
        passage.spans.push_back(spanOf(key.help.empty() ? key.help : Text::verbatim(" — %1").with(key.help)));
        if (key.fallback.isNumber() || (key.fallback.given() && !key.choices.empty())) {
            passage.spans.push_back(spanOf(
                Text::verbatim(" %1").with(words("Help", "At first: %1.").with(describeValue(key, key.fallback)))));
        }
        return passage;
    });
}

Prose pageOf(const ModelInfo& model, const Catalog& catalog)
{
    Prose prose{{.spans = {spanOf(model.help)}}};
    Prose equations = mapped(model.equations, [](const Formula& each) { return Passage{.spans = {spanOf(each)}}; });
    std::ranges::copy(symbolsOf(model.symbols), std::back_inserter(equations));
    addSection(prose, words("Lesson", "Equations"), equations);
    addSection(prose, words("Form", "Parameters"), entriesOf(model.parameters));
    const auto built = model.build(withDefaults(model.parameters, {}), 1);
    std::vector<Span> methods;
    for (const MethodInfo* method : catalog.methodsFor(built.get())) {
        methods.insert(methods.end(),
                       method->suits(*built) && (method->pace != Pace::Exact || !method->objection(*built)) ? 1 : 0,
                       spanOf(method->name, Style::Plain, helpOn(*method)));
    }
    addSection(prose, words("Handout", "Methods"), listOf(methods));
    addSection(prose, words("Help", "What can be charted"),
               listOf(mapped(built->description().channels, [](const Channel& each) { return spanOf(each.label); })));
    Prose shownExamples;
    for (const Example& example : examples()) {
        if (example.scenario.model.text() == model.id) {
            shownExamples.push_back(
                {Kind::Bullet,
                 {spanOf(example.title(), Style::Strong), {.text = " — "}, spanOf(example.description())}});
        }
    }
    addSection(prose, words("Help", "Examples in the library"), shownExamples);
    return prose;
}

/// They are read off a real step of a new scenario, so they are what the inspector shows.
Prose formulasOf(const MethodInfo& method, const ModelInfo& model, const Catalog& catalog)
{
    try {
        const auto plan = makePlan({.model = model.id, .runs = {{.method = method.id}}}, catalog);
        Runner runner(plan->runs[0].recipe);
        Slice slice;
        StepTrace trace;
        runner.seekStep(0, slice);
        runner.simulation().explain(trace);
        trace.sections.resize(method.pace == Pace::Exact ? trace.sections.size() : 0);
        runner.stepForward(slice, {.trace = &trace});
        Prose prose;
        std::set<std::string> told;
        for (const TraceSection& section : trace.sections) {
            if (!section.formula.empty() && section.details == 0 && told.insert(section.formula.print(3)).second) {
                prose.push_back({Kind::Numbered, {spanOf(section.title), {.text = "   "}, spanOf(section.formula)}});
            }
        }
        return prose;
    } catch (const Problem&) {
        return {}; // It cannot run without settings of its own.
    }
}

Prose pageOf(const std::string& id, const Catalog& catalog)
{
    const MethodInfo& method = catalog.method(id);
    const std::array paces{words("Help", "You choose its step."),
                           words("Help", "It chooses its steps itself, from an estimate of its error."),
                           words("Help", "It is exact. The step only says when it is looked at.")};
    Prose prose{{.spans = {spanOf(method.help)}}, {.spans = {spanOf(paces[static_cast<std::size_t>(method.pace)])}}};
    if (method.order > 0 && method.pace == Pace::Fixed) {
        prose.push_back(
            {.spans = {spanOf(words("Help", "Its order of accuracy is %1: half the step divides the error by about %2.")
                                  .with(method.order, 1 << method.order))}});
    }
    std::vector<const ModelInfo*> models;
    std::string listing;
    for (const ModelInfo& model : catalog.models) {
        const auto built = model.build(withDefaults(model.parameters, {}), 1);
        if (const MethodInfo& own = catalog.method(id, built.get());
            own.suits(*built) && (own.pace != Pace::Exact || !own.objection(*built))) {
            listing = models.empty() && own.listing && own.presets.empty()
                          ? own.listing(*built, withDefaults(own.settings, {}))
                          : listing;
            models.push_back(&model);
        }
    }
    Prose step = models.empty() ? Prose() : formulasOf(method, *models.front(), catalog);
    std::ranges::copy(symbolsOf(method.symbols), std::back_inserter(step));
    addSection(prose, words("Help", "One step"), step);
    addSection(prose, words("Help", "As code"), readProse("```\n" + listing));
    addSection(prose, words("Help", "Settings"), entriesOf(method.settings));
    addSection(prose, words("Help", "Models"), listOf(mapped(models, [](const ModelInfo* model) {
                   return spanOf(model->name, Style::Plain, helpOn(*model));
               })));
    return prose;
}

} // namespace

std::vector<HelpPage> helpPages(const Catalog& catalog)
{
    const Value guide = parseToml(resourceText("guide.toml"));
    std::vector<HelpPage> pages = mapped(guide["page"].items(), [](const Value& page) {
        const Text text =
            Text::translatable("Guide", QString::fromStdString(page["text"].text()).trimmed().toStdString());
        return HelpPage{"guide/" + page["title"].text(), words("Help", "Guide"),
                        Text::translatable("Guide", page["title"].text()),
                        [text] { return withTerms(readProse(shown(text).toStdString())); }};
    });
    for (const ModelInfo& model : catalog.models) {
        pages.push_back({helpOn(model).toStdString(), words("Help", "Models"), model.name,
                         [&] { return withTerms(pageOf(model, catalog)); }});
    }
    for (const MethodInfo* method : catalog.methodsFor()) {
        pages.push_back({helpOn(*method).toStdString(), words("Handout", "Methods"), method->name,
                         [&catalog, method] { return withTerms(pageOf(method->id, catalog)); }});
    }
    return pages;
}

} // namespace korak
