#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_panel.h"
#include "ui/language/language.h"
#include "ui/look/theme.h"

#include <QListWidget>

namespace korak::test {
namespace {

/// The circle x' = -y, y' = x from (1, 0), by Euler and by the midpoint method, with one chart.
QByteArray circleWith(const QByteArray& chart)
{
    return "model = 'field'\nduration = 1\nstep = 0.25\n[[run]]\nmethod = 'euler'\n[[run]]\nmethod = 'midpoint'\n"
           "[view]\ncharts = [{ channel = '" +
           chart + "' }]\n";
}

ChartPanel* topPanel(const Driver& app)
{
    return qobject_cast<ChartPanel*>(app.chart(0)->parentWidget());
}

void awaitStudy(const Driver& app)
{
    const ChartPanel* panel = topPanel(app);
    QVERIFY(eventually([&] { return !panel->isStudying(); }));
}

/// A run's points in the top chart.
std::vector<Point> studiedPoints(const Driver& app, std::size_t run)
{
    for (const ChartLine& line : app.chart(0)->content().lines) {
        if (line.run == run && !line.isGrey() && !line.dimmed) {
            return line.curve->steps;
        }
    }
    return {};
}

/// As complex numbers, Euler multiplies by 1 + ih and the circle by exp(ih).
double eulersErrorOnTheCircle(int steps)
{
    return std::abs(std::pow(std::complex(1.0, 1.0 / steps), steps) - std::polar(1.0, 1.0));
}

} // namespace

/// Comparing methods: their errors, stability, clocks and costs.
class StudiesTest : public QObject {
    Q_OBJECT
private slots:
    void aStudyIsAChartThatFollowsEdits()
    {
        Driver app;
        app.openText(circleWith("y"));
        app.choose(app.find<QWidget>("channel", topPanel(app)), "convergence");
        awaitStudy(app);
        QVERIFY(app.chart(0)->content().x.log && app.chart(0)->content().y.log);
        QCOMPARE_GE(studiedPoints(app, 0).size(), 8U);
        QCOMPARE(studiedPoints(app, 0)[1].x, 0.125);
        COMPARE_WITHIN(studiedPoints(app, 0)[1].y, eulersErrorOnTheCircle(8), 1e-12);
        QCOMPARE(shown(app.chart(0)->content().lines.at(0).study->tag), "slope 1");
        QCOMPARE(shown(app.chart(0)->content().lines.at(1).study->tag), "slope 2");

        // A circle three times as large has three times the error.
        app.type(app.field("parameterForm", "x"), "3");
        awaitStudy(app);
        COMPARE_WITHIN(studiedPoints(app, 0).at(1).y, 3 * eulersErrorOnTheCircle(8), 1e-12);

        app.exportPicture("exportChart", "study.png");
        for (std::size_t run = 0; run < 2; ++run) {
            QCOMPARE_GT(countPixels(QImage(app.path("study.png")), lightTheme().runColour(run)), 200);
        }
    }

    void aStudyCanBeCancelledAndRepeated()
    {
        Driver app;
        app.openText(circleWith("y"));
        const ChartPanel* panel = topPanel(app);
        QToolButton* cancel = app.buttonFor("cancelStudy", panel);
        QToolButton* repeat = app.buttonFor("repeatStudy", panel);
        // No events are handled before the click, so the result cannot come first.
        app.document.changeView([](View& view) { view.charts[0].channel = "local-convergence"; });
        QVERIFY(cancel->isVisible() && !repeat->isVisible());
        cancel->click();
        app.settle();
        QVERIFY(!panel->isStudying() && !cancel->isVisible());
        QVERIFY(panel->content().lines.empty());

        app.click(repeat);
        awaitStudy(app);
        COMPARE_WITHIN(studiedPoints(app, 0).at(0).y, std::hypot(1 - std::cos(0.25), 0.25 - std::sin(0.25)), 1e-9);
        QVERIFY(!cancel->isVisible() && !repeat->isVisible());
    }

    void eigenvaluesMoveWithTheStep()
    {
        Driver app;
        app.openText(circleWith("stability"));
        app.type(app.field("runForm", "step"), "0.5");
        awaitStudy(app);
        QVERIFY(!app.chart(0)->content().lines.empty());
        // The circle's are i and -i.
        QCOMPARE(app.chart(0)->marks().size(), 4U);
        for (const ChartWidget::Mark& mark : app.chart(0)->marks()) {
            COMPARE_WITHIN(mark.point.x, 0, 1e-6);
            COMPARE_WITHIN(std::abs(mark.point.y), mark.run == 0 ? 0.5 : 0.25, 1e-6);
        }
    }

    void theFramesPanelSetsAllRuns()
    {
        Driver app;
        QVERIFY(!app.find<QWidget>("framesForm")->isVisible());
        app.open("three-clocks");
        app.type(app.field("framesForm", "frame_rate"), "30");
        for (const RunPlan& run : app.document.plan().runs) {
            QCOMPARE(run.recipe->clock.frameRate(), 30.0);
        }
        // In a second the fixed clock ticks 60 times, and the other two once a frame.
        app.goTo("1.001");
        QCOMPARE(app.step(0), 60);
        QCOMPARE(app.step(1), 30);
        QCOMPARE(app.step(2), 30);
    }

    void runsCanBeGivenEqualCost()
    {
        Driver app;
        app.openText(circleWith("y"));
        const auto cost = [&](int run) { return app.find<QListWidget>("runs")->item(run)->data(Qt::UserRole).toInt(); };
        QCOMPARE(cost(0), 4);
        QCOMPARE(cost(1), 8);
        app.selectRun(1);
        app.trigger("equalCost");
        QVERIFY(eventually([&] { return cost(0) == 8; }));
        QCOMPARE(cost(1), 8);
        app.press(Qt::Key_End);
        COMPARE_WITHIN(app.value(0, "x"), std::pow(std::complex(1.0, 0.125), 8).real(), 1e-12);
    }

    void theWindowClosesWhileAStudyRuns()
    {
        Driver app;
        app.window.open(app.write("long.toml", "model = 'orbits'\nduration = 1\nstep = 0.001\n"
                                               "parameters = { count = 200 }\n[[run]]\nmethod = 'rk4'\n"
                                               "[view]\ncharts = [{ channel = 'convergence' }]\n"));
        QVERIFY(eventually([&] { return app.frame().plan == app.document.sharedPlan(); }));
        QVERIFY(topPanel(app)->isStudying());
        QVERIFY(app.window.close());
    }
};

KORAK_TEST(StudiesTest)

} // namespace korak::test

#include "studies_test.moc"
