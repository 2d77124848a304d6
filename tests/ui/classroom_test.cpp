#include "core/worksheets/legend.h"
#include "tests/support/registry.h"
#include "tests/ui/accessibility.h"
#include "tests/ui/pasted_homework.h"
#include "ui/look/job_strip.h"
#include "ui/look/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>
#include <QVector3D>

namespace korak::test {
namespace {

using Vision = std::array<QVector3D, 3>;

/// The colour in CIE L*a*b*, after a matrix on its linear RGB.
QVector3D seenWith(const Vision& vision, const QColor& colour)
{
    const auto linear = [](float c) { return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F); };
    const QVector3D rgb(linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF()));
    const auto row = [&](std::size_t i) { return std::clamp(QVector3D::dotProduct(vision[i], rgb), 0.0F, 1.0F); };
    const auto response = [seen = QVector3D(row(0), row(1), row(2))](QVector3D weights) {
        const float share = QVector3D::dotProduct(weights, seen) / (weights.x() + weights.y() + weights.z());
        return share > 0.008856F ? std::cbrt(share) : 7.787F * share + 16.0F / 116;
    };
    const float y = response({0.2126F, 0.7152F, 0.0722F});
    return {116 * y - 16, 500 * (response({0.4124F, 0.3576F, 0.1805F}) - y),
            200 * (y - response({0.0193F, 0.1192F, 0.9505F}))};
}

void startExport(Driver& app, const char* action, const char* box, int row, const std::map<QString, int>& numbers,
                 const QString& name)
{
    app.trigger(action);
    QDialog* options = app.dialog();
    QVERIFY(options != nullptr);
    app.chooseRow(app.find<QWidget>(box, options), row);
    for (const auto& [key, number] : numbers) {
        app.find<QSpinBox>(key, options)->setValue(number);
    }
    QTest::keyClick(options, Qt::Key_Return);
    app.answerFileDialog(QDir::isAbsolutePath(name) ? name : app.path(name));
}

/// The symbols that the worksheets of its runs would use and not give.
QStringList symbolsMissingFrom(const Plan& plan)
{
    QStringList missing;
    for (const RunPlan& run : plan.runs) {
        Archive archive{.references = std::vector<Checkpoints>(2)};
        Slice slice;
        Runner runner(run.recipe);
        runner.seekStep(1, slice);
        const auto step = Inspector(run, archive).inspect(runner, runner.time(), 1, slice);
        for (const std::string& symbol : Legend(plan, run, generalFormulas(*step)).missing) {
            missing << QString::fromStdString(plan.modelInfo->id + ", " + run.recipe->method->id + ": " + symbol);
        }
    }
    return missing;
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT
private slots:
    void theProjectorIsLargeAndBare()
    {
        Driver app;
        app.open("constant-force");
        const auto typeHeight = [&] { return app.chart(0)->fontMetrics().height(); };
        const int usual = typeHeight();
        app.press(Qt::Key_F11);
        QVERIFY(app.window.isFullScreen() && !app.window.menuBar()->isVisible());
        QVERIFY(!app.find<QWidget>("parameterForm")->isVisible());
        QCOMPARE_GE(typeHeight(), 1.2 * usual);

        app.press(Qt::Key_End);
        QCOMPARE(app.cursor(), 10);
        app.press(Qt::Key_PageUp);
        QCOMPARE(app.cursor(), 0);
        app.press(Qt::Key_PageDown);
        QVERIFY(app.isPlaying());
        app.press(Qt::Key_Space);
        QVERIFY(!app.isPlaying());

        app.press(Qt::Key_Escape);
        QVERIFY(!app.window.isFullScreen() && app.window.menuBar()->isVisible());
        QVERIFY(app.find<QWidget>("parameterForm")->isVisible());
        QCOMPARE(typeHeight(), usual);
    }

    void everyControlHasAnAccessibleName()
    {
        Driver app;
        QStringList nameless;
        const auto look = [&] { nameless << namelessIn(&app.window); };
        for (const char* name : {"three-ways", "own-table", "three-clocks", "earth-moon", "lorenz", "crowd", "smoke"}) {
            app.glanceAt(name);
            look();
        }
        app.openText(threeBodies);
        app.document.changeView([](View& view) { view.inspector = view.realTime = true; });
        look();
        app.open("three-answers");
        look();
        app.trigger("editLesson");
        look();
        app.trigger("closeEditor");
        paste(app, unclearColumns);
        look();
        for (const char* action : {"showLibrary", "exportChart", "exportCsv", "exportHandout", "exportAnimation",
                                   "showCourse", "guide", "showEquations", "glossary", "controls", "about"}) {
            app.trigger(action);
            QDialog* dialog = app.dialog();
            QVERIFY2(dialog != nullptr, action);
            look();
            dialog->close();
        }
        nameless.removeDuplicates();
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));

        app.viewport()->setAccessibleName({});
        app.find<QComboBox>("speed")->setAccessibleName({});
        QCOMPARE(namelessIn(&app.window).size(), 2);
    }

    /// The matrices are those of Machado, Oliveira and Fernandes (2009) at full severity. A distance of about 2 in
    /// L*a*b* is just noticeable.
    void runColoursPassForColourBlindViewers()
    {
        const std::map<QString, Vision> visions{{"normal vision", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
                                                {"protanopia",
                                                 {{{0.152286F, 1.052583F, -0.204868F},
                                                   {0.114503F, 0.786281F, 0.099216F},
                                                   {-0.003882F, -0.048116F, 1.051998F}}}},
                                                {"deuteranopia",
                                                 {{{0.367322F, 0.860646F, -0.227968F},
                                                   {0.280085F, 0.672501F, 0.047413F},
                                                   {-0.011820F, 0.042940F, 0.968881F}}}},
                                                {"tritanopia",
                                                 {{{1.255528F, -0.076749F, -0.178779F},
                                                   {-0.078411F, 0.930809F, 0.147602F},
                                                   {0.004733F, 0.691367F, 0.303900F}}}}};
        QStringList alike;
        for (const Theme* theme : {&lightTheme(), &darkTheme()}) {
            std::vector<QColor> colours{theme->paper};
            for (std::size_t run = 0; run < 7; ++run) {
                const QColor colour = theme->runColour(run);
                for (const auto& [name, vision] : visions) {
                    for (const QColor& other : colours) {
                        if (const float distance = seenWith(vision, colour).distanceToPoint(seenWith(vision, other));
                            distance < 10) {
                            alike << QString("%1 and %2 with %3: %4")
                                         .arg(colour.name(), other.name(), name)
                                         .arg(distance);
                        }
                    }
                }
                colours.push_back(colour);
            }
        }
        QVERIFY2(alike.isEmpty(), qPrintable(alike.join('\n')));
    }

    void handoutsAndFramesAreExported()
    {
        Driver app;
        app.openText(assignment);
        int kind = 0;
        for (const char* words : {"Methods", "Worksheet, variant 2", "Answer key, variant 2"}) {
            const QString name = QString("%1.pdf").arg(kind);
            startExport(app, "exportHandout", "kind", kind++, {{"variants", 2}}, name);
            QVERIFY(eventually([&] { return QFile::exists(app.path(name)); }));
            QProcess reader;
            reader.start("pdftotext", {app.path(name), "-"});
            QVERIFY2(reader.waitForFinished(), "The tests need pdftotext, from poppler-utils.");
            QVERIFY2(reader.readAll().simplified().contains(words), words);
        }
        startExport(app, "exportAnimation", "format", 2, {{"seconds", 1}, {"rate", 3}, {"width", 480}, {"height", 270}},
                    "film.png");
        QVERIFY(eventually([&] { return app.window.findChild<JobStrip*>() == nullptr; }));
        QCOMPARE(app.files().filter("film").size(), 4);
        QCOMPARE(QImage(app.path("film-00003.png")).size(), QSize(480, 270));
        QCOMPARE(app.notice(), "Exported as “film-00000.png … film-00003.png”.");
    }

    void earlierFramesAreReplacedOnlyWhenAsked()
    {
        Driver app;
        app.openText(assignment);
        const QString earlier = app.write("film-00002.png", "earlier");
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            startExport(app, "exportAnimation", "format", 2,
                        {{"seconds", 1}, {"rate", 3}, {"width", 480}, {"height", 270}}, "film.png");
            const auto* question = app.dialog<QMessageBox>();
            QVERIFY(question != nullptr && question->text().contains("film-00002.png"));
            QCOMPARE(contentsOf(earlier), "earlier");
            question->button(answer)->click();
            QVERIFY(eventually([&] { return app.window.findChild<JobStrip*>() == nullptr; }));
            QCOMPARE(app.files().filter("film").size(), answer == QMessageBox::Yes ? 4 : 1);
        }
        QCOMPARE(QImage(earlier).size(), QSize(480, 270));
    }

    void everyWorksheetGivesItsSymbols()
    {
        QStringList missing;
        for (const ModelInfo& model : builtInCatalog().models) {
            int worksheets = 0;
            for (const MethodInfo& method : builtInCatalog().methods) {
                try {
                    missing << symbolsMissingFrom(
                        *makePlan({.model = model.id, .runs = {{.method = method.id}}}, builtInCatalog()));
                    ++worksheets;
                } catch (const Problem&) {
                    continue; // The method does not fit the model.
                }
            }
            QVERIFY2(worksheets > 0, model.id.c_str());
        }
        for (const Example& example : examples()) {
            if (const auto plan = makePlan(example.scenario, builtInCatalog()); plan->description().bytes < 2e7) {
                missing << symbolsMissingFrom(*plan);
            }
        }
        missing.removeDuplicates();
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join("; ")));

        const auto spring = makePlan({.model = "spring", .runs = {{.method = "euler"}}}, builtInCatalog());
        QCOMPARE(Legend(*spring, spring->runs[0], {{formula("z = k·q_3")}}).missing, std::set<std::string>{"q_3"});
    }

    void theWindowClosesWhileItExports()
    {
        const QTemporaryDir folder;
        {
            Driver app;
            app.openText(assignment);
            startExport(app, "exportAnimation", "format", 2, {{"seconds", 600}}, folder.filePath("film.png"));
            QVERIFY(eventually([&] { return QFile::exists(folder.filePath("film-00001.png")); }));
            app.window.close();
            app.answer("quitAnyway");
            QVERIFY(!app.window.isVisible());
        }
        // What the export had still asked of this thread must not be done any more.
        QTest::qWait(50);
        const QFileInfoList frames = QDir(folder.path()).entryInfoList(QDir::Files | QDir::Hidden);
        QCOMPARE_LT(frames.size(), 1000);
        QVERIFY(!QImage(frames.front().filePath()).isNull() && !QImage(frames.back().filePath()).isNull());
    }
};

KORAK_TEST(ClassroomTest)

} // namespace korak::test

#include "classroom_test.moc"
