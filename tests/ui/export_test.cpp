#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/export/exporter.h"
#include "ui/language/language.h"
#include "ui/look/job_strip.h"
#include "ui/look/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QPainter>
#include <QProgressBar>
#include <QSpinBox>
#include <QSvgRenderer>

namespace korak::test {
namespace {

/// 10 N on 1 kg, which Verlet follows exactly: x = 5 t².
constexpr const char* pulledMass = "model = 'force'\nduration = 2\nstep = 0.5\n[[run]]\nmethod = 'verlet'\n";

bool showsThreeRuns(const QImage& image)
{
    return std::ranges::all_of(std::vector<std::size_t>{0, 1, 2},
                               [&](std::size_t run) { return countPixels(image, lightTheme().runColour(run)) > 200; });
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT
private slots:
    void picturesHaveTheChosenFormatAndSize()
    {
        Driver app;
        app.open("constant-force");
        app.exportPicture("exportChart", "chart.png");
        QCOMPARE(app.notice(), "Exported as “chart.png”.");
        app.exportPicture("exportViewport", "viewport.png");
        for (const char* name : {"chart.png", "viewport.png"}) {
            const QImage image(app.path(name), "PNG");
            QCOMPARE(image.size(), QSize(900, 500));
            QVERIFY2(showsThreeRuns(image), name);
        }

        app.exportPicture("exportChart", "chart.svg");
        const QByteArray svg = contentsOf(app.path("chart.svg"));
        QVERIFY(svg.contains("Position (m)") && svg.contains("Time (s)") && !svg.contains("<image"));
        for (const RunPlan& run : app.document.plan().runs) {
            QVERIFY(svg.contains(shown(run.label).toUtf8()));
        }
        QImage drawn(900, 500, QImage::Format_RGB32);
        drawn.fill(Qt::white);
        QPainter painter(&drawn);
        QSvgRenderer(svg).render(&painter);
        QVERIFY(showsThreeRuns(drawn));

        // A pixel is three quarters of a point.
        app.exportPicture("exportChart", "chart.pdf");
        const QByteArray pdf = contentsOf(app.path("chart.pdf"));
        QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image"));
        QVERIFY(QString::fromLatin1(pdf).contains(QRegularExpression(R"(MediaBox \[0 0 675[.0]* 375)")));
    }

    void anExportIsNamedAfterTheScenario()
    {
        Driver app;
        app.saveAs(app.path("парашют 1.2.toml"));
        app.trigger("exportCsv");
        QTest::keyClick(app.dialog(), Qt::Key_Return);
        QCOMPARE(QFileInfo(app.dialog<QFileDialog>()->selectedFiles().value(0)).fileName(), "парашют 1.2.csv");
    }

    void aChartGoesToTheClipboard()
    {
        Driver app;
        app.open("constant-force");
        QApplication::clipboard()->clear();
        auto* menu = app.find<QMenu>({}, app.chart(0)->parentWidget());
        menu->popup(app.window.pos());
        for (QAction* action : menu->actions()) {
            if (action->text() == "Copy as an image") {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            }
        }
        QVERIFY(showsThreeRuns(QApplication::clipboard()->image()));
    }

    void csvSuitsTheLanguagesSpreadsheets()
    {
        Driver app;
        app.openText(pulledMass);
        for (const QString code : {"en", "sr-Latn", "sr-Cyrl", "ru", "zh-CN"}) {
            app.trigger("language-" + code);
            const bool points = code == "en" || code == "zh-CN";
            const QByteArray csv = app.exportCsv();
            QVERIFY(csv.startsWith(points ? "\xEF\xBB\xBFrun,step,t,x,v," : "\xEF\xBB\xBFrun;step;t;x;v;"));
            QVERIFY(csv.contains(points ? "\r\nverlet,3,1.5,11.25,15," : "\r\nverlet;3;1,5;11,25;15;"));
        }
    }

    void cancellingLeavesTheOldFileWhole()
    {
        Driver app;
        // Far more steps than any machine could write before the click.
        app.document.edit([](Scenario& scenario) {
            scenario.runs = {{.method = "analytic", .settings = Value::record({{"step", 1e-8}})}};
        });
        const QString path = app.write("old.csv", "last year's results");
        app.find<QAction>("exportCsv")->trigger();
        // The export keeps that plan, while the window goes back to one that it can finish.
        app.document.undo();
        app.document.finishPlanning();
        QDialog* options = app.dialog();
        QVERIFY(options != nullptr);
        app.find<QSpinBox>("every", options)->setValue(10'000);
        QTest::keyClick(options, Qt::Key_Return);
        app.answerFileDialog(path);

        const auto job = [&] { return app.window.findChild<JobStrip*>(); };
        QVERIFY(eventually([&] { return job() != nullptr && app.find<QProgressBar>({}, job())->isVisible(); }));
        app.trigger("cancelJob");
        QVERIFY(eventually([&] { return job() == nullptr; }));
        QCOMPARE(contentsOf(path), "last year's results");
        QCOMPARE(app.files(), QStringList("old.csv"));
        QVERIFY(!app.notice().contains("Exported"));
    }

    void anExportThatEndsLateHidesNoFailure()
    {
        Driver app;
        app.open(app.path("missing.toml"));
        const QString failure = app.notice();
        QVERIFY(failure.contains("missing.toml"));
        emit app.find<Exporter>()->finished(Text::verbatim("Done"));
        QCOMPARE(app.notice(), failure);
    }
};

KORAK_TEST(ExportTest)

} // namespace korak::test

#include "export_test.moc"
