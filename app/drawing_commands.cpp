// The commands that draw: a chart, a handout, and an animation.

#include "app/terminal.h"
#include "core/catalog.h"
#include "core/editing/charts.h"
#include "core/editing/editing.h"
#include "core/parameters/check.h"
#include "core/timeline/frame.h"
#include "core/worksheets/variants.h"
#include "ui/charts/still_charts.h"
#include "ui/export/animation.h"
#include "ui/export/lesson_handout.h"
#include "ui/export/picture_file.h"

#include <QFileInfo>

namespace korak {
namespace {

QSize sizeFrom(const Arguments& arguments, const char* fallback)
{
    Value sides = Value::list();
    for (const QString& side : QString::fromStdString(arguments.value("--size", fallback)).toLower().split('x')) {
        sides.items().emplace_back(side.toStdString());
    }
    sides =
        checked({.key = "--size", .kind = Parameter::Kind::Integers, .range = {200, 8000}, .length = {2, 2}}, sides);
    return {sides.items()[0].integer(), sides.items()[1].integer()};
}

QString outputOf(const Arguments& arguments, const char* example)
{
    if (!arguments.has("-o")) {
        throw Problem(words("Cli", "This option needs a value: %1.").with(example), {.key = "-o"});
    }
    QString path = QString::fromStdString(arguments.value("-o"));
    protectInputs(arguments.positional(), path);
    return path;
}

Subject subjectFrom(const Arguments& arguments)
{
    const auto plan = planFrom(arguments);
    return {plan, firstView(*plan), titleOf(*plan, arguments),
            wordsOf(plan->scenario.description, plan->modelInfo->help, arguments)};
}

ExitStatus plot(const Arguments& arguments)
{
    const QString path = outputOf(arguments, "OUT.png");
    requirePictureFormat(path);
    const QSize size = sizeFrom(arguments, "1600x900");
    const auto plan = planFrom(arguments);
    const ChartView chart = resolveChart(*plan, {arguments.value("--chart", "position"), arguments.value("--against")});
    StillCharts charts(plan, {.charts = {chart}, .ghost = false, .trails = false}, terminalProgress());
    const Frame frame = isLivePlot(*plan, chart.channel)
                            ? charts.frameAt(plan->scenario.view.cursor.value_or(plan->span.high))
                            : Frame();
    savePicture(chartPicture(charts.chart(0, frame)), size, path);
    return report(charts.messages());
}

ExitStatus handout(const Arguments& arguments)
{
    using Kind = HandoutOptions::Kind;
    const QString path = outputOf(arguments, "OUT.pdf");
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        throw Problem(words("Cli", "The name of a handout must end in .pdf."), {.file = path.toStdString()});
    }
    if (const QStringList& files = arguments.positional(); files.size() == 1 && namesLesson(files.front())) {
        return report(saveLessonHandout(loadLesson(files.front(), builtInCatalog()), path, terminalProgress()));
    }
    const HandoutOptions options{.kind = arguments.has("--key")                                        ? Kind::AnswerKey
                                         : arguments.has("--worksheet") || arguments.has("--variants") ? Kind::Worksheet
                                                                                                       : Kind::Handout,
                                 .rows = static_cast<int>(wholeNumber(arguments, "--rows", "10", {1, 1000})),
                                 .variants =
                                     static_cast<int>(wholeNumber(arguments, "--variants", "0", {0, mostVariants}))};
    return report(saveHandout(subjectFrom(arguments), options, path, terminalProgress()));
}

ExitStatus animate(const Arguments& arguments)
{
    const QString path = outputOf(arguments, "OUT.mp4");
    const Subject subject = subjectFrom(arguments);
    const AnimationOptions options{
        sizeFrom(arguments, "1280x720"), static_cast<int>(wholeNumber(arguments, "--fps", "25", {1, 120})),
        arguments.has("--seconds")
            ? checked({.key = "--seconds", .range = {0.1, 600}}, arguments.value("--seconds")).number()
            : usualSeconds(subject)};
    for (const QString& file : animationFiles(options, path)) {
        protectInputs(arguments.positional(), file);
    }
    return report(saveAnimation(subject, options, path, terminalProgress()));
}

} // namespace

Command plotCommand()
{
    return {
        .name = "plot",
        .usage = "FILE -o OUT",
        .help = words("Cli", "Draws a chart as PNG, SVG or PDF, by the extension of OUT."),
        .options =
            {{"-o", "OUT", words("Cli", "The file to write.")},
             {"--chart", "C",
              words("Cli", "%1, or any channel.")
                  .with(
                      "position, energy, error, phase, convergence, local-convergence, cost, stability, frames, sweep, speeds, profile-u, profile-v")},
             {"--against", "C", words("Cli", "A channel for the horizontal axis, in place of time.")},
             {"--size", "WxH", words("Cli", "The size in pixels; %1 by default.").with("1600x900")}},
        .run = plot,
        .draws = true};
}

Command reportCommand()
{
    return {.name = "report",
            .usage = "FILE -o OUT.pdf",
            .help = words("Cli", "Writes a handout with the parameters, equations, charts and first steps."),
            .options = {{"-o", "OUT", words("Cli", "The file to write.")},
                        {"--worksheet", "",
                         words("Cli", "Writes a worksheet with blank cells instead, for the selected run.")},
                        {"--key", "", words("Cli", "Writes the worksheet's answer key instead.")},
                        {"--variants", "N", words("Cli", "How many variants the worksheet has.")},
                        {"--rows", "N", words("Cli", "How many steps a table has; 10 by default.")}},
            .run = handout,
            .draws = true};
}

Command animateCommand()
{
    return {.name = "animate",
            .usage = "FILE -o OUT",
            .help =
                words("Cli",
                      "Films the viewport with its charts as MP4, GIF or numbered PNG files, by the extension of OUT."),
            .options = {{"-o", "OUT", words("Cli", "The file to write.")},
                        {"--seconds", "S", words("Cli", "How long the film is.")},
                        {"--fps", "N", words("Cli", "Frames in a second; 25 by default.")},
                        {"--size", "WxH", words("Cli", "The size in pixels; %1 by default.").with("1280x720")}},
            .run = animate,
            .draws = true,
            .renders = true};
}

} // namespace korak
