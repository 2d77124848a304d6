// At each limit on input: how soon one more is refused, and how soon the largest that passes lets go.

#include "tests/bench/benchmark.h"
#include "tests/bench/watched_window.h"
#include "tests/support/limits.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

#include <sys/resource.h>

namespace korak::bench {
namespace {

QString written(const QTemporaryDir& folder, const char* name, const QByteArray& bytes)
{
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s.", name);
    }
    return file.fileName();
}

void startKorak(QProcess& process, const QStringList& arguments)
{
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(QCoreApplication::applicationDirPath() + "/korak", arguments);
}

/// With 1 GB of address space.
double secondsToRefuse(const QStringList& arguments)
{
    QProcess process;
    process.setChildProcessModifier([] {
        const rlimit cap{1 << 30, 1 << 30};
        setrlimit(RLIMIT_AS, &cap);
    });
    QElapsedTimer timer;
    timer.start();
    startKorak(process, arguments + QStringList{"--language", "en"});
    process.waitForFinished();
    const QByteArray message = process.readAllStandardError();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 2 || message.contains("enough memory")) {
        qFatal("It was not refused for its limit: %s", message.constData());
    }
    return millisecondsOf(timer) / 1000;
}

/// Ctrl+C, while it prepares and while it runs.
double secondsToInterrupt(const QStringList& arguments)
{
    double longest = 0;
    for (const int milliseconds : {150, 700, 2000}) {
        QProcess process;
        startKorak(process, arguments);
        if (process.waitForFinished(milliseconds)) {
            qFatal("It ended by itself: %s", process.readAllStandardError().constData());
        }
        QElapsedTimer timer;
        timer.start();
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        process.waitForFinished();
        longest = std::max(longest, millisecondsOf(timer) / 1000);
    }
    return longest;
}

/// It takes three steps in the window and plays, and then the user opens something else.
double secondsToLeave(WatchedWindow& window, const QString& path)
{
    const auto showsStep = [&](std::int64_t step) {
        const Frame& frame = window.solver().latest().frame;
        return frame.plan == window.document().sharedPlan() && !frame.runs.empty() && frame.runs[0].step == step;
    };
    window.open(path);
    window.document().finishPlanning();
    if (window.document().path() != path) {
        qFatal("The window did not open it.");
    }
    runUntil([&] { return showsStep(0); });
    for (int step = 1; step <= 3; ++step) {
        window.trigger("step-forward");
        runUntil([&] { return showsStep(step) && window.paintedStep() == step; });
    }
    window.trigger("play");
    runFor(std::chrono::milliseconds(700));
    QElapsedTimer timer;
    timer.start();
    window.open("constant-force");
    window.document().finishPlanning();
    runUntil([&] { return showsStep(0) && window.paintedStep() == 0; });
    return millisecondsOf(timer) / 1000;
}

/// Those that are not on a scenario.
void measureOtherLimits(const QTemporaryDir& folder)
{
    const auto zipped = [&](const char* name, const QString& entries) {
        QProcess::execute("python3",
                          {"-c", "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', 8) as z:\n " + entries,
                           folder.filePath(name)});
        return folder.filePath(name);
    };
    const QByteArray row = QByteArray("1,").repeated(2000) + "1\n";
    const QByteArray page = "[[page]]\nkind = 'explain'\ntext = 'Look.'\nexample = 'three-ways'\n";
    const QString pdf = folder.filePath("out.pdf");
    const std::vector<std::pair<std::string, QStringList>> refusals{
        {"columns of a table", {"compare", "constant-force", written(folder, "wide.csv", row.repeated(100))}},
        {"files in a zip file",
         {"compare", "constant-force", zipped("many.zip", "for i in range(5001): z.writestr(f'{i}.csv', 't,x')")}},
        {"bytes of a workbook",
         {"compare", "constant-force", zipped("large.xlsx", "z.writestr('xl/workbook.xml', bytes(501 << 20))")}},
        {"values of a sweep", {"sweep", "constant-force", "--vary", "mass=1:2:1001", "--measure", "last(x)"}},
        {"variants", {"report", "constant-force", "--variants", "501", "-o", pdf}},
        {"pages of a lesson",
         {"lesson", written(folder, "long.toml", "format = 2\nlesson = 'Long'\n" + page.repeated(201))}}};
    for (const auto& [name, arguments] : refusals) {
        reportAtMost(("Refusing too many " + name).c_str(), secondsToRefuse(arguments), 1, "s");
    }
}

void measureLimits()
{
    const QTemporaryDir folder;
    measureOtherLimits(folder);
    WatchedWindow window(*findExample("constant-force"));
    for (const test::Limit& limit : test::limits()) {
        const QString path = written(folder, "large.toml", limit.scenario(limit.tooLarge));
        reportAtMost((std::string("Refusing too many ") + limit.name).c_str(), secondsToRefuse({"run", path}), 1, "s");
        written(folder, "large.toml", limit.scenario(limit.largest));
        reportAtMost("  at the limit: Ctrl+C", secondsToInterrupt({"run", path}), 1, "s");
        reportAtMost("  at the limit: leaving it in the window", secondsToLeave(window, path), 1, "s");
    }
    QByteArray table = "t,x,v\n";
    for (qint64 t = 0; table.size() < (100 << 20) - 100; ++t) {
        table += QByteArray::number(t) + ',' + QByteArray::number(5 * t * t) + ',' + QByteArray::number(10 * t) + '\n';
    }
    const QStringList compare{"compare", "constant-force", written(folder, "large.csv", table + QByteArray(101, '\n'))};
    reportAtMost("Refusing too many bytes of a data file", secondsToRefuse(compare), 1, "s");
    written(folder, "large.csv", table);
    reportAtMost("  at the limit: Ctrl+C", secondsToInterrupt(compare), 1, "s");
}

const Benchmark limits("limits", measureLimits);

} // namespace
} // namespace korak::bench
