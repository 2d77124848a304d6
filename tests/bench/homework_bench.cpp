#include "core/catalog.h"
#include "core/io/scenario_file.h"
#include "tests/bench/benchmark.h"
#include "ui/course/marking.h"

#include <QElapsedTimer>

#include <array>
#include <cstdio>

namespace korak::bench {
namespace {

constexpr int rows = 1'000'000;

/// Semi-implicit Euler on a spring, to six digits, with one row wrong unless that is -1.
std::string studentsTable(int wrongRow)
{
    std::string text = "t,x,v\n";
    std::array<char, 80> line{};
    double x = 1;
    double v = 0;
    for (int n = 0; n < rows; ++n) {
        std::snprintf(line.data(), line.size(), "%.3f,%g,%g\n", n * 0.001, n == wrongRow ? x + 0.001 : x, v);
        text += line.data();
        v -= 0.001 * x;
        x += 0.001 * v;
    }
    return text;
}

void measureTable(const char* what, int wrongRow)
{
    const auto plan = makePlan(parseScenario("model = 'spring'\nduration = 10\nstep = 0.001\n"
                                             "parameters = { stiffness = 1, x = 1 }\n[[run]]\nmethod = 'euler'\n",
                                             "spring.toml"),
                               builtInCatalog());
    const std::string text = studentsTable(wrongRow);
    QElapsedTimer timer;
    timer.start();
    qint64 lastReport = 0;
    qint64 longestSilence = 0;
    const auto report = [&](double /*share*/) {
        longestSilence = std::max(longestSilence, timer.elapsed() - lastReport);
        lastReport = timer.elapsed();
    };
    const Verdict verdict = *markText(text, "table.csv", plan, {}, {.report = report}).front().verdict;
    report(1);
    if (verdict.method->id != "symplectic-euler" ||
        static_cast<int>(verdict.rightRows) != (wrongRow < 0 ? rows : wrongRow)) {
        qFatal("The verdict is wrong, so the figure would mean nothing.");
    }
    reportAtMost(what, static_cast<double>(lastReport) / 1000, 10, "s");
    reportFigure("The longest wait for word of its progress", static_cast<double>(longestSilence) / 1000, "s");
}

void measureHomework()
{
    measureTable("Comparing a million rows that match", -1);
    measureTable("Comparing a million rows that depart at the start", 5);
    measureTable("Comparing a million rows that depart at the end", rows - 10);
}

const Benchmark homework("homework", measureHomework);

} // namespace
} // namespace korak::bench
