#include "app/terminal.h"
#include "core/base/names.h"
#include "core/run/studies/convergence.h"

namespace korak {
namespace {

ExitStatus study(const Arguments& arguments)
{
    const auto dialect =
        static_cast<Dialect>(requireName(arguments.value("--dialect", "plain"), dialectIds(), 0, "--dialect"));
    const auto plan = planFrom(arguments);
    return writeOutput(arguments, [&](const ByteSink& sink, const Progress& progress) {
        const ConvergenceTable table = convergenceTable(*plan, progress);
        CsvWriter csv(dialect, sink);
        for (const char* heading : {"run", "h", "evaluations", "error", "order"}) {
            csv.text(heading);
        }
        csv.endRow();
        for (std::size_t run = 0; run < table.runs.size(); ++run) {
            for (const ConvergenceRow& row : table.runs[run]) {
                csv.text(plan->runs[run].name);
                csv.number(row.step);
                csv.count(row.evaluations);
                csv.number(row.error);
                csv.number(row.order);
                csv.endRow();
            }
        }
        csv.flush();
        return table.messages;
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
