#include "tests/support/limits.h"

#include <QString>

namespace korak::test {
namespace {

/// Long enough never to end by itself.
QByteArray scenarioOf(const char* model, const char* method, const QString& parameters, double step = 1e-4)
{
    return QString("model = '%1'\nstep = %2\nduration = %3\n[[run]]\nmethod = '%4'\n[parameters]\n%5\n")
        .arg(model)
        .arg(step)
        .arg(1e9 * step)
        .arg(method, parameters)
        .toUtf8();
}

std::function<QByteArray(qint64)> sized(const char* model, const char* method, const char* parameters,
                                        double step = 1e-4)
{
    return [=](qint64 size) { return scenarioOf(model, method, QString(parameters).arg(size), step); };
}

QByteArray equationsOf(qint64 lines, qint64 length)
{
    QString text = "x(0) = 1\n";
    for (qint64 line = 1; line < lines; ++line) {
        const QString start = line == 1 ? "x' = -x" : QString("k%1 = 1").arg(line);
        text += (start + QString(line == 1 ? "+0*x" : "+0*1").repeated((length - start.size()) / 4))
                    .rightJustified(length) +
                "\n";
    }
    return scenarioOf("equations", "euler", "equations = '''" + text.chopped(1) + "'''");
}

/// A thousand particles wide.
QByteArray damOf(qint64 rows)
{
    return scenarioOf("dam", "mpm",
                      QString("spacing = 0.001\ncolumn = [1, %1]\ntank = [2, 2]").arg(static_cast<double>(rows) / 1000),
                      1e-6);
}

/// Items of a list, in which %1 and %2 count along the rows of a square and up it.
QString listOf(const char* item, qint64 count)
{
    QStringList items;
    for (qint64 i = 0; i < count; ++i) {
        items << QString(item).replace("%1", QString::number(i % 100)).replace("%2", QString::number(i / 100));
    }
    return '[' + items.join(",\n") + ']';
}

QByteArray codeOf(const QString& code)
{
    return "model = 'force'\nstep = 1\nduration = 1e9\n[[run]]\nmethod = 'code'\ncode = '''" + code.toUtf8() + "'''";
}

} // namespace

QList<Limit> limits()
{
    const QByteArray plain = scenarioOf("force", "euler", {});
    const auto runs = [](const QByteArray& scenario, const char* method) {
        return [=](qint64 count) {
            return scenario + ("[[run]]\nmethod = '" + QByteArray(method) + "'\n").repeated(count - 1);
        };
    };
    const auto box = sized("box", "ticks", "size = 200\ncount = %1");
    return {
        {"bytes of a scenario", 16 << 20, (16 << 20) + 1, "16 MB",
         [=](qint64 size) { return (plain + "#").leftJustified(size, '-'); }},
        {"runs", 12, 13, "12", runs(plain, "euler")},
        {"steps", 10'000'000'000, 10'000'000'001, "limit",
         [](qint64 steps) {
             return "model = 'force'\nstep = 1\nduration = " + QByteArray::number(steps) +
                    "\n[[run]]\nmethod = 'euler'";
         }},
        {"lines of equations", 200, 201, "200", [](qint64 lines) { return equationsOf(lines, 2000); }},
        {"characters in an equation", 2000, 2001, "2000", [](qint64 length) { return equationsOf(200, length); }},
        {"orbiting bodies", 20'000, 20'001, "20000", sized("orbits", "euler", "softening = 0.05\ncount = %1")},
        {"nodes of a rope", 100'000, 100'001, "100000", sized("rope", "symplectic-euler", "nodes = %1", 1e-6)},
        {"nodes of a cloth", 400, 401, "100000", sized("cloth", "symplectic-euler", "rows = 250\ncolumns = %1", 1e-6)},
        {"balls", 1'000'000, 1'000'001, "1000000", box},
        {"fluid particles", 1000, 1001, "1000000", damOf},
        {"cells along a side", 1024, 1025, "1024", sized("flow", "grid", "cells = %1", 1e-5)},
        {"dense unknowns", 166, 167, "1000", sized("orbits", "implicit-euler", "softening = 0.05\ncount = %1")},
        {"sparse unknowns", 25'000, 25'001, "100000", sized("rope", "implicit-euler", "nodes = %1")},
        {"gigabytes", 2, 3, "2 GB", runs(box(1'000'000), "ticks")},
        {"lines of code", 200, 201, "200",
         [](qint64 lines) { return codeOf(QString("x += v*h\n").repeated(lines - 1) + "v += a*h"); }},
        {"characters of code", 20'000, 20'001, "20000",
         [](qint64 length) { return codeOf(QString("x += v*h\nv += a*h #").leftJustified(length, '-')); }},
        {"bodies of a scene", 10'000, 10'001, "10000",
         [](qint64 count) {
             return scenarioOf("sandbox", "soft-step",
                               "bodies = " + listOf("{ shape = 'disc', radius = 0.4, position = [%1, %2] }", count));
         }},
        {"coils", 500, 501, "500", sized("slinky", "symplectic-euler", "coils = %1", 1e-6)},
        {"drops", 1'000'000, 1'000'001, "1000000", sized("rain", "ticks", "drops = %1")},
        {"birds", 100'000, 100'001, "100000", sized("flock", "ticks", "width = 800\nheight = 500\nbirds = %1")},
        {"nodes of hair", 10'000, 10'001, "100000",
         sized("hair", "symplectic-euler", "nodes = 10\nstrands = %1", 1e-6)},
        {"points of a string", 2001, 2002, "2001", sized("wave", "verlet", "points = %1", 1e-6)},
        {"own channels", 24, 25, "24",
         [=](qint64 count) {
             return plain + "[channels]\n" + listOf("own%1 = 'x'", count).sliced(1).chopped(1).remove(',').toUtf8();
         }},
        {"measurements", 50'000, 50'001, "50000",
         [=](qint64 count) {
             return plain +
                    QString("[[data]]\nt = %1\nx = %2").arg(listOf("%2.%1", count), listOf("1", count)).toUtf8();
         }},
        {"bookmarks", 200, 201, "200",
         [=](qint64 count) { return plain + QByteArray("[[bookmark]]\ntime = 1\n").repeated(count); }},
    };
}

} // namespace korak::test
