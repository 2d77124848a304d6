#include "app/terminal.h"
#include "core/base/names.h"
#include "core/io/csv_export.h"

namespace korak {
namespace {

ExitStatus study(const Arguments& arguments)
{
    const auto dialect =
        static_cast<Dialect>(requireName(arguments.value("--dialect", "plain"), dialectIds(), 0, "--dialect"));
    const auto plan = planFrom(arguments);
    return writeOutput(arguments, [&](const ByteSink& sink, const Progress& progress) {
        return exportStudy(*plan, dialect, sink, progress);
    });
}

} // namespace

Command studyCommand()
{
    return {.name = "study",
            .usage = "FILE",
            .help = words(
                "Cli", "Halves the step of each fixed-step run seven times, and writes cost, error and order as CSV."),
            .options = {{"-o", "OUT", words("Cli", "The file to write.")},
                        {"--dialect", "D", Text::verbatim("plain, excel, excel-semicolon")}},
            .run = study};
}

} // namespace korak
