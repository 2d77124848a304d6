// What saving and exporting may replace, and what a failure on the way leaves.

#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/course/homework_panel.h"
#include "ui/course/lessons.h"
#include "ui/document/recovery.h"
#include "ui/export/exporter.h"
#include "ui/look/job_strip.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace korak::test {
namespace {

constexpr const char* pulledMass = "model = 'force'\nduration = 4\nstep = 1\n[[run]]\nmethod = 'verlet'\n";
constexpr const char* byEuler = "t,x,v\n0,0,0\n1,0,10\n2,10,20\n3,30,30\n";

QString questionIn(Driver& app)
{
    const auto* question = app.dialog<QMessageBox>();
    return question == nullptr ? QString() : question->text();
}

void beginCsvExport(Driver& app)
{
    app.trigger("exportCsv");
    QTest::keyClick(app.dialog(), Qt::Key_Return);
}

void refusesToReplace(Driver& app, const QString& path)
{
    const QByteArray before = contentsOf(path);
    app.chooseFile(path);
    QVERIFY2(questionIn(app).contains("is open in Korak"), qPrintable(path));
    QVERIFY(app.dialog<QMessageBox>()->findChild<QPushButton*>("replace") == nullptr);
    app.answer(QMessageBox::Cancel);
    QCOMPARE(contentsOf(path), before);
}

} // namespace

class OverwritingTest : public QObject {
    Q_OBJECT
private slots:
    void aChangeFromOutsideIsAskedAbout()
    {
        Driver app;
        app.openText(pulledMass);
        app.type(app.field("parameterForm", "force"), "7");
        // Of the same length, and perhaps within the same second.
        const QByteArray outside = QByteArray(pulledMass).replace("4", "5");
        const QString path = app.write("scenario.toml", outside);
        app.trigger("save");
        QVERIFY(questionIn(app).contains("has changed"));
        app.answer("anotherName");
        app.chooseFile(app.path("mine.toml"));
        QCOMPARE(contentsOf(path), outside);
        QVERIFY(contentsOf(app.path("mine.toml")).contains("force = 7"));

        app.type(app.field("parameterForm", "force"), "8");
        app.trigger("save");
        QVERIFY(!app.showsDialog() && contentsOf(app.path("mine.toml")).contains("force = 8"));
    }

    void aChangeFromOutsideIsNoticedAfterACrash()
    {
        const QTemporaryDir root;
        Driver app;
        const QString path = app.write("own.toml", pulledMass);
        for (const bool changes : {false, true}) {
            {
                Document dying(builtInCatalog(), examples().front());
                const Recovery recovery(dying, root.path());
                dying.openFile(path);
                dying.edit([&](Scenario& scenario) { scenario.parameters.set("force", changes ? 7.0 : 8.0); });
            }
            if (changes) {
                app.write("own.toml", pulledMass);
            }
            Recovery recovery(app.document, root.path());
            QCOMPARE(recovery.restore(), 1);
            app.window.offerRecoveredWork(true);
            app.trigger("save");
            QCOMPARE(app.showsDialog(), changes);
        }
    }

    void commentsAreAskedAbout_data()
    {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<bool>("asks");
        QTest::newRow("own line") << QByteArray("# For week 3\n") << true;
        QTest::newRow("after a value") << QByteArray("title = 'Lab #1' # or #2\n") << true;
        QTest::newRow("in Windows-1251") << QByteArray("# \xF1\xE8\xEB\xE0\n") << true;
        QTest::newRow("inside a text") << QByteArray("title = 'Lab #1'\ndescription = '''\n# one\n'''\n") << false;
    }

    void commentsAreAskedAbout()
    {
        QFETCH(QByteArray, head);
        QFETCH(bool, asks);
        Driver app;
        app.openText(head + pulledMass);
        app.type(app.field("parameterForm", "force"), "7");
        app.trigger("save");
        QCOMPARE(app.showsDialog(), asks);
        if (asks) {
            QVERIFY(questionIn(app).contains("comments"));
            QCOMPARE(contentsOf(app.path("scenario.toml")), head + pulledMass);
            app.answer("replace");
        }
        QVERIFY(contentsOf(app.path("scenario.toml")).contains("force = 7"));
    }

    void aLessonIsNeverReplacedUnasked()
    {
        Driver app;
        const QByteArray lesson =
            QByteArray::fromStdString(resourceText("lessons/" + builtInLessons()[0].id + ".toml"));
        const QString path = app.write("lesson.toml", lesson);
        app.open(path);
        app.trigger("save");
        app.chooseFile(path);
        QVERIFY(questionIn(app).contains("is a lesson"));
        app.answer(QMessageBox::Cancel);
        QCOMPARE(contentsOf(path), lesson);

        askWhereToSave(&app.window, "Lessons", "toml", "lesson", [](const QString&) { QFAIL("It was allowed."); });
        refusesToReplace(app, path);
    }

    void noExportReplacesAnInput()
    {
        Driver app;
        app.open(app.write("scenario.txt", pulledMass));
        beginCsvExport(app);
        refusesToReplace(app, app.path("scenario.txt"));

        auto* panel = app.find<HomeworkPanel>();
        QVERIFY(QDir().mkdir(app.path("class")));
        const QString homework = app.write("class/ana.csv", byEuler);
        for (const QString& checked : {homework, app.path("class")}) {
            panel->checkPath(checked);
            QVERIFY(eventually([&] { return !panel->isComputing(); }));
            for (const QString& input : {app.path("class/../class/ana.csv"), app.path("scenario.txt")}) {
                askWhereToSave(panel, "CSV", "csv", "homework", [](const QString&) { QFAIL("It was allowed."); });
                refusesToReplace(app, input);
            }
        }
    }

    void aNameWithADotGetsItsSuffix()
    {
        Driver app;
        app.openText(pulledMass);
        app.saveAs(app.path("lab 1.2"));
        QCOMPARE(app.document.path(), app.path("lab 1.2.toml"));

        const QString old = app.write("lab 1.2.csv", "last year's");
        beginCsvExport(app);
        app.chooseFile(app.path("lab 1.2"));
        QVERIFY(questionIn(app).contains("lab 1.2.csv"));
        QCOMPARE(contentsOf(old), "last year's");
        app.answer("replace");
        QVERIFY(eventually([&] { return contentsOf(old).contains("verlet"); }));
        QVERIFY(!QFile::exists(app.path("lab 1.2")));
    }

    void aLaterSaveWithdrawsTheFailure()
    {
        Driver app;
        app.openText(pulledMass);
        for (const bool exports : {false, true}) {
            QVERIFY(QFile::remove(app.document.path()) && QDir().mkdir(app.document.path()));
            app.trigger("save");
            QVERIFY(app.notice().contains("Cannot write"));
            exports ? void(app.exportCsv()) : app.saveAs(app.path("elsewhere.toml"));
            QTRY_COMPARE(app.notice(), exports ? "Exported as “export.csv”." : "");
        }
    }

    void aRunningExportIsAskedAbout()
    {
        Driver app;
        emit app.find<Exporter>()->started(new JobStrip({},
                                                        [](const Progress& progress) -> std::function<void()> {
                                                            for (;; QThread::msleep(1)) {
                                                                progress.stop.poll();
                                                            }
                                                        },
                                                        {}));
        app.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(questionIn(app).contains("export"));
        app.answer(QMessageBox::Cancel);
        QVERIFY(app.window.isVisible() && app.find<JobStrip>()->isRunning());
        app.window.close();
        app.answer("quitAnyway");
        QVERIFY(!app.window.isVisible());
    }
};

class FailureTest : public QObject {
    Q_OBJECT
private slots:
    void anExportThatThrowsTellsWhy()
    {
        for (const bool isMemory : {true, false}) {
            std::vector<Text> told;
            new JobStrip(
                {},
                [isMemory](const Progress& /*progress*/) -> std::function<void()> {
                    isMemory ? throw std::bad_alloc() : throw std::length_error("too long");
                },
                [&](const Text& message) { told = {message}; });
            QVERIFY(eventually([&] { return !told.empty(); }));
            QVERIFY(QString::fromStdString(told[0].render()).contains(isMemory ? "not enough memory" : "too long"));
        }
    }

    void withoutMemoryTheDocumentStaysAsItWas()
    {
        Catalog catalog = builtInCatalog();
        static bool isFull = false;
        const auto force = std::ranges::find(catalog.models, "force", &ModelInfo::id);
        static const auto build = force->build;
        force->build = [](const Value& values, std::uint64_t seed) {
            return isFull ? throw std::bad_alloc() : build(values, seed);
        };
        Driver app(catalog);
        app.openText(pulledMass);
        app.type(app.field("parameterForm", "force"), "7");
        const auto good = app.document.sharedPlan();

        isFull = true;
        const auto freed = qScopeGuard([] { isFull = false; });
        app.type(app.field("parameterForm", "force"), "8");
        QVERIFY(app.mistake("parameterForm", "force").contains("not enough memory"));
        const QByteArray lesson = "lesson = 'A'\n[[page]]\nkind = 'run'\ntext = 'B'\nexample = 'constant-force'\n";
        for (const QString& name :
             {app.write("b.toml", pulledMass), app.write("c.toml", lesson), QString("constant-force"), QString()}) {
            app.window.report({});
            name.isEmpty() ? app.trigger("new-force") : app.open(name);
            QVERIFY2(app.notice().contains("not enough memory"), qPrintable(name + ": " + app.notice()));
        }
        QVERIFY(app.document.sharedPlan() == good && app.document.isModified());
    }
};

KORAK_TEST(OverwritingTest)
KORAK_TEST(FailureTest)

} // namespace korak::test

#include "overwriting_test.moc"
