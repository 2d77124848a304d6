#include "app/terminal.h"
#include "core/base/problem.h"
#include "core/parameters/check.h"
#include "core/run/charts.h"
#include "core/run/comparison.h"
#include "core/run/live_plots.h"
#include "ui/export/picture_file.h"

namespace korak {
namespace {

QSize sizeFrom(const Arguments& arguments)
{
    Value sides = Value::list();
    for (const QString& side : QString::fromStdString(arguments.value("--size", "1600x900")).toLower().split('x')) {
        sides.items().emplace_back(side.toStdString());
    }
    sides =
        checked({.key = "--size", .kind = Parameter::Kind::Integers, .range = {200, 8000}, .length = {2, 2}}, sides);
    return {sides.items()[0].integer(), sides.items()[1].integer()};
}

void addMessages(const Overview& overview, RunMessages& messages)
{
    for (const RunOverview& run : overview.runs) {
        if (run.halt) {
            messages.halts.push_back(*run.halt);
        }
        if (run.note) {
            messages.notes.push_back(*run.note);
        }
    }
}

ChartContent timeChart(const std::shared_ptr<const Plan>& plan, const ChartView& chart, RunMessages& messages)
{
    using namespace std::chrono_literals;
    const Progress progress = terminalProgress();
    Comparison comparison;
    comparison.setPlan(plan);
    comparison.setFocus({.charts = {chart}});
    while (!comparison.sweep(Slice(progress.stop, 300ms))) {
        if (progress.report) {
            progress.report(
                (std::ranges::min(comparison.overview()->runs, {}, &RunOverview::computedUntil).computedUntil -
                 plan->span.low) /
                plan->span.span());
        }
    }
    const auto overview = comparison.overview();
    addMessages(*overview, messages);
    return chartContent(overview, 0, chart, {});
}

ChartContent studyChart(const Plan& plan, const Study& study, RunMessages& messages)
{
    const auto plot = std::make_shared<const Plot>(study.compute(plan, terminalProgress()));
    messages = plot->messages;
    ChartContent content = chartContent(plot, plan, {});
    content.hidesSteps = false;
    return content;
}

/// At the scenario's cursor, or else at its end.
ChartContent instantChart(const std::shared_ptr<const Plan>& plan, const ChartView& chart, RunMessages& messages)
{
    Comparison comparison;
    comparison.setPlan(plan);
    comparison.setFocus({.plots = {chart.channel}});
    comparison.setCursor(plan->scenario.view.cursor.value_or(plan->span.high));
    comparison.seek(Slice(terminalProgress().stop));
    const Frame frame = comparison.frame(comparison.overview());
    addMessages(*frame.overview, messages);
    return chartContent(std::make_shared<const Plot>(livePlot(frame, chart.channel)), *plan, chart);
}

ExitStatus plot(const Arguments& arguments)
{
    if (!arguments.has("-o")) {
        throw Problem(words("Cli", "This option needs a value: %1.").with("OUT.png"), {.key = "-o"});
    }
    const QString path = QString::fromStdString(arguments.value("-o"));
    requirePictureFormat(path);
    const QSize size = sizeFrom(arguments);
    const auto plan = planFrom(arguments);
    RunMessages messages;
    const ChartView chart = resolveChart(*plan, {arguments.value("--chart", "position"), arguments.value("--against")});
    const Study* study = findStudy(*plan, chart.channel);
    savePicture(chartPicture(study != nullptr                   ? studyChart(*plan, *study, messages)
                             : isLivePlot(*plan, chart.channel) ? instantChart(plan, chart, messages)
                                                                : timeChart(plan, chart, messages)),
                size, path);
    return report(messages);
}

} // namespace

Command plotCommand()
{
    return {.name = "plot",
            .usage = "FILE -o OUT",
            .help = words("Cli", "Draws a chart as PNG, SVG or PDF, by the extension of OUT."),
            .options =
                {{"-o", "OUT", words("Cli", "The file to write.")},
                 {"--chart", "C",
                  words("Cli", "%1, or any channel.")
                      .with("position, energy, error, phase, convergence, local-convergence, cost, stability, frames")},
                 {"--against", "C", words("Cli", "A channel for the horizontal axis, in place of time.")},
                 {"--size", "WxH", words("Cli", "The size in pixels; 1600x900 by default.")}},
            .run = plot,
            .draws = true};
}

} // namespace korak
