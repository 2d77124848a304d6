// usage: korak_bench [NAME...]

#include "tests/bench/benchmark.h"
#include "ui/startup.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

#include <clocale>
#include <cstdio>
#include <map>

#include <sys/resource.h>

namespace korak::bench {
namespace {

bool missedTarget = false;

std::map<QString, std::function<void()>>& benchmarks()
{
    static std::map<QString, std::function<void()>> all;
    return all;
}

void printFigure(const char* what, double measured, const char* unit)
{
    std::printf("%-58s %8.*f %-3s", what, measured < 1 ? 3 : measured < 10 ? 2 : 1, measured, unit);
}

void report(const char* what, double measured, const char* bound, double target, const char* unit, bool met)
{
    printFigure(what, measured, unit);
    std::printf("  %-8s %5g  %s\n", bound, target, met ? "ok" : "MISSED");
    missedTarget = missedTarget || !met;
}

int runOne(const QString& name)
{
    if (!benchmarks().contains(name)) {
        std::fprintf(stderr, "There is no benchmark \"%s\". There are:\n", qPrintable(name));
        for (const auto& entry : benchmarks()) {
            std::fprintf(stderr, "  %s\n", qPrintable(entry.first));
        }
        return 2;
    }
    restorePreferences();
    benchmarks().at(name)();
    return missedTarget ? 1 : 0;
}

/// A process for each, so that none inherits another's memory or warm caches.
int runEach(QStringList names)
{
    if (names.isEmpty()) {
        std::ranges::transform(benchmarks(), std::back_inserter(names), [](const auto& entry) { return entry.first; });
    }
    int status = 0;
    for (const QString& name : names) {
        status = QProcess::execute(QCoreApplication::applicationFilePath(), {name}) == 0 ? status : 1;
    }
    return status;
}

} // namespace

Benchmark::Benchmark(const std::string& name, const std::function<void()>& measure)
{
    benchmarks()[QString::fromStdString(name)] = measure;
}

void reportAtLeast(const char* what, double measured, double target, const char* unit)
{
    report(what, measured, "at least", target, unit, measured >= target);
}

void reportAtMost(const char* what, double measured, double target, const char* unit)
{
    report(what, measured, "at most", target, unit, measured <= target);
}

void reportFigure(const char* what, double measured, const char* unit)
{
    printFigure(what, measured, unit);
    std::printf("\n");
}

double peakMegabytes()
{
#ifdef __APPLE__
    constexpr double bytesPerUnit = 1;
#else
    constexpr double bytesPerUnit = 1024;
#endif
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * bytesPerUnit / 1e6;
}

} // namespace korak::bench

int main(int argc, char** argv)
{
    // A remembered window size or layout would change the figures.
    const QTemporaryDir preferences;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, preferences.path());
    korak::prepareApplication();
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    const QStringList names = QApplication::arguments().mid(1);
    return names.size() == 1 ? korak::bench::runOne(names.front()) : korak::bench::runEach(names);
}
