#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_panel.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

namespace korak::test {
namespace {

/// 10 N on 1 kg.
const QByteArray pulled =
    "model = 'force'\nduration = 10\nstep = 1\nrun = [{ method = 'euler' }, { method = 'verlet' }]\n";

void confirm(Driver& app)
{
    app.click(app.find<QDialogButtonBox>({}, app.dialog())->button(QDialogButtonBox::Ok));
    app.settle();
}

void enter(Driver& app, const QString& key, const QString& text)
{
    app.type(app.find<QWidget>(key, app.dialog()), text, Qt::Key_Tab);
}

void fromChartMenu(Driver& app, const QString& entry)
{
    auto* menu = app.find<QMenu>({}, app.chart(0)->parentWidget());
    emit menu->aboutToShow();
    app.find<QAction>(entry, menu)->trigger();
    app.settle();
}

Point lastPoint(const Driver& app, std::size_t line)
{
    return app.chart(0)->content().lines.at(line).curve->pieces.at(0).back();
}

bool showsWhole(const Driver& app, const Text& label)
{
    return eventually([&] {
        return !qobject_cast<ChartPanel*>(app.chart(0)->parentWidget())->isStudying() &&
               app.chart(0)->content().y.label == label;
    });
}

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void anEquationIsTypesetAndCompleted()
    {
        Driver app;
        app.trigger("new-equations");
        app.type(app.field("parameterForm", "equations"), "2y' + ky = 0", Qt::Key_Escape);
        QVERIFY(eventually(
            [&] { return app.find<QPushButton>("remedy", app.find<QWidget>("equationsField"))->isVisible(); }));
        app.click(app.find<QPushButton>("remedy", app.find<QWidget>("equationsField")));
        QCOMPARE(app.document.plan().values["equations"].text(), "2y' + ky = 0\nk = 1\ny(0) = 1\n");
        QVERIFY(eventually(
            [&] { return app.sectionsIn("equationsField").at(0).lines.at(0).formula.print(3) == "2·y′ + k·y = 0"; }));
    }

    void aFieldIsVariedAndAPointIsLoaded()
    {
        Driver app;
        app.openText(pulled);
        app.click(app.buttonFor("vary", app.find<QWidget>("massField")));
        enter(app, "from", "1");
        enter(app, "to", "5");
        enter(app, "count", "1001");
        QVERIFY(app.mistake("questionForm", "count").contains("1000"));
        enter(app, "count", "5");
        app.click(app.find<QWidget>("family", app.dialog()));
        confirm(app);
        QVERIFY(showsWhole(app, Text::verbatim("max(x)")));
        QVERIFY(lastPoint(app, 1) == (Point{5, 100}));
        app.click(app.chart(0), app.chart(0)->chartGeometry().pixelOf({3.3, 200}).toPoint());
        // A mass is swept on a log scale, as its slider is.
        COMPARE_WITHIN(app.document.plan().values["mass"].number(), std::pow(5, 0.75), 1e-3);
        QVERIFY(app.document.view().family);
    }

    void anOwnChannelIsChartedBesideAnother()
    {
        Driver app;
        app.openText(pulled);
        fromChartMenu(app, "newChannel");
        enter(app, "name", "<p>");
        enter(app, "formula", "2 mas v");
        confirm(app);
        QVERIFY(app.find<QLabel>("refusal")->text().contains("“mass”"));
        enter(app, "formula", "2 mass v");
        confirm(app);
        fromChartMenu(app, "also-x");
        QVERIFY(eventually([&] { return app.chart(0)->content().lines.size() == 4; }));
        QCOMPARE(lastPoint(app, 0).y, 200);
        QCOMPARE(lastPoint(app, 3).y, 500);
        fromChartMenu(app, "chartTitles");
        enter(app, "title", "<b>A & B");
        confirm(app);
        app.exportPicture("exportChart", "named.svg");
        QVERIFY(contentsOf(app.path("named.svg")).contains("&lt;b&gt;A &amp; B"));
    }

    void cursorsReadASlopeAndAFrozenRunStays()
    {
        Driver app;
        app.openText(pulled + "view = { selected_run = 2 }");
        fromChartMenu(app, "rulers");
        ChartWidget* chart = app.chart(0);
        app.click(chart, chart->chartGeometry().pixelOf({2, 100}).toPoint());
        app.click(chart, chart->chartGeometry().pixelOf({8, 100}).toPoint());
        QVERIFY(chart->rulers()->points(chart->content(), 1) == (std::array<Point, 2>{{{2, 20}, {8, 320}}}));
        fromChartMenu(app, "freeze");
        app.type(app.field("parameterForm", "mass"), "2");
        QVERIFY(eventually([&] { return chart->content().lines.size() == 3 && lastPoint(app, 2).y == 250; }));
        QVERIFY(chart->content().lines[0].isGrey() && lastPoint(app, 0).y == 500);
    }

    void theScoreboardLeadsToTheDifferences()
    {
        Driver app;
        app.openText(pulled);
        app.find<QTabWidget>()->setCurrentIndex(2);
        auto* scores = app.find<QTableWidget>("scores");
        QVERIFY(eventually([&] { return scores->item(0, 1)->text() == "50"; }));
        QVERIFY(!scores->isColumnHidden(2));
        app.trigger("chartDifferences");
        QVERIFY(eventually([&] { return app.chart(0)->content().lines.size() == 1; }));
        QVERIFY(lastPoint(app, 0) == (Point{10, 50}));

        app.openText(
            "model = 'equations'\n[parameters]\nequations = \"y' = -y; y(0) = 1\"\n[[run]]\nmethod = 'euler'\n");
        QVERIFY(eventually([&] { return scores->isColumnHidden(2); }));
    }

    void theScoresGetRoomForEveryRunWhileTheyAreShown()
    {
        Driver app;
        app.open("four-floors");
        const int usual = app.viewport()->height();
        app.find<QTabWidget>()->setCurrentIndex(2);
        const auto* scores = app.find<QTableWidget>("scores");
        QVERIFY(scores->rowCount() >= 4);
        QTRY_VERIFY(scores->verticalHeader()->length() <= scores->viewport()->height());
        app.find<QTabWidget>()->setCurrentIndex(0);
        QTRY_COMPARE(app.viewport()->height(), usual);
    }

    void aDroppedTableIsFittedAndSaved()
    {
        Driver app;
        app.openText(pulled);
        app.drop(app.write("video.csv", "t;x (cm)\n0;0\n1;125\n2;500\n3;1125\n"));
        app.answer("asMeasurements");
        QVERIFY(eventually([&] { return app.window.findChild<QDialog*>("columnsDialog") != nullptr; }));
        confirm(app);
        auto* keys = app.find<QListWidget>("freeKeys");
        app.click(keys->viewport(), keys->visualItemRect(keys->findItems("Mass", Qt::MatchExactly).at(0)).center());
        app.click(app.find<QPushButton>("fit"));
        QVERIFY(eventually([&] { return app.find<QLabel>("fitResult")->text().contains("Points: 4"); }));
        COMPARE_WITHIN(app.document.plan().values["mass"].number(), 4, 1e-8);
        app.saveAs(app.path("with-data.toml"));
        app.open(app.path("with-data.toml"));
        QVERIFY(app.document.plan().measurements.at(0).line.curve.steps.back() == (Point{3, 11.25}));
    }
};

KORAK_TEST(QuestionsTest)

} // namespace korak::test

#include "questions_test.moc"
