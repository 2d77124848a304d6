#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_panel.h"
#include "ui/language/language.h"
#include "ui/look/stages_view.h"
#include "ui/look/theme.h"

#include <QClipboard>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

namespace korak::test {
namespace {

/// y' = k y from y = 1, in two Euler steps: y(1) = (1 + k/2)².
constexpr const char* growth = R"(model = 'equations'
duration = 1
step = 0.5
parameters = { equations = "y' = k y\nk = 1\ny(0) = 1" }
[[run]]
method = 'euler'
)";

/// The circle x' = -y, y' = x from (1, 0), by Euler and by the midpoint method, with one chart.
QByteArray circleWith(const QByteArray& chart)
{
    return "model = 'field'\nduration = 1\nstep = 0.25\n[[run]]\nmethod = 'euler'\n[[run]]\nmethod = 'midpoint'\n"
           "[view]\ncharts = [{ channel = '" +
           chart + "' }]\n";
}

/// Masses of 1, 2 and 6 at rest at x = 0, 1 and 2, with G = 1.
constexpr const char* threeBodies = R"(model = 'orbits'
duration = 0.2
step = 0.1
[parameters]
gravity_constant = 1
softening = 0
bodies = [
  { mass = 1, position = [0, 0], velocity = [0, 0] },
  { mass = 2, position = [1, 0], velocity = [0, 0] },
  { mass = 6, position = [2, 0], velocity = [0, 0] },
]
[[run]]
method = 'euler'
)";

void openInspector(Driver& app)
{
    auto* tabs = app.find<QTabBar>();
    app.click(tabs, tabs->tabRect(1).center());
    QVERIFY(app.find<QWidget>("inspector")->isVisible());
}

const std::vector<TraceStage>& stagesIn(const Driver& app, const QString& panel)
{
    return app.find<StagesView>({}, app.find<QWidget>(panel))->stages();
}

/// The inspector's highlighted lines, to six digits.
QString inspectedResult(const Driver& app)
{
    QString text;
    for (const TraceStage& stage : stagesIn(app, "inspector")) {
        for (const TraceLine& line : stage.lines) {
            text += line.marked ? QString::fromStdString(line.formula.print(6)) : QString();
        }
    }
    return text.simplified();
}

/// Types line after line, and waits until the pause in typing has had an effect.
void typeEquations(Driver& app, const QStringList& lines)
{
    auto* editor = app.find<QPlainTextEdit>("equations");
    const auto before = app.document.sharedPlan();
    const QString mistake = app.mistake("parameterForm", "equations");
    app.click(editor);
    QVERIFY(editor->hasFocus());
    QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
    // These keys come without a turn of the event loop between them, so no half-typed text is ever applied.
    QKeyEvent erase(QEvent::KeyPress, Qt::Key_Delete, {});
    QApplication::sendEvent(editor, &erase);
    for (const QChar letter : lines.join('\n')) {
        QKeyEvent key(QEvent::KeyPress, letter == '\n' ? Qt::Key_Return : Qt::Key_unknown, {}, letter);
        QApplication::sendEvent(editor, &key);
    }
    QVERIFY(eventually(
        [&] { return app.document.sharedPlan() != before || app.mistake("parameterForm", "equations") != mistake; }));
    app.settle();
}

ChartPanel* topPanel(const Driver& app)
{
    return qobject_cast<ChartPanel*>(app.chart(0)->parentWidget());
}

QToolButton* buttonFor(const Driver& app, const QString& action, const QWidget* parent)
{
    const QList<QToolButton*> buttons = parent->findChildren<QToolButton*>();
    return *std::ranges::find(buttons, app.find<QAction>(action, parent), &QToolButton::defaultAction);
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

/// What a class does to look inside a method.
class LessonsTest : public QObject {
    Q_OBJECT
private slots:
    // In "midpoint-step" the field is (-y, x), the start is (1, 0) and h = 1.
    void theInspectorShowsTheMidpointStep()
    {
        Driver app;
        app.open("midpoint-step");
        QVERIFY(app.find<QWidget>("inspector")->isVisible());
        QCOMPARE(inspectedResult(app), "x = 0.5; y = 1");
        app.trigger("copyStep");
        const QString text = QApplication::clipboard()->text();
        for (const char* line : {"y = 0 + 1·1/2·1 = 0.5", "x′ = -0.5", "x = 1 + 1·(-0.5) = 0.5"}) {
            QVERIFY2(text.contains(line), line);
        }
        for (const double number : {std::cos(1.0), std::sin(1.0), std::hypot(0.5 - std::cos(1.0), 1 - std::sin(1.0))}) {
            QVERIFY2(text.contains(QString::number(number, 'g', 10)), qPrintable(text));
        }
    }

    void theConstructionGrowsWithTheStages()
    {
        Driver app;
        app.open("midpoint-step");
        const auto drawn = [&] { return app.viewport()->composition().sketch.tiles.back().shapes.size(); };
        const std::size_t whole = drawn();
        // The state, the first slope, the trial step, the second slope, and the step itself.
        std::vector<std::size_t> shapes;
        for (std::size_t stage = 0; stage < 5; ++stage) {
            app.press(Qt::Key_Down);
            QVERIFY(app.viewport()->stage() == stage);
            QVERIFY(shapes.empty() || drawn() > shapes.back());
            shapes.push_back(drawn());
        }
        QCOMPARE(drawn(), whole);
        for (std::size_t stage = 4; stage > 0; --stage) {
            app.press(Qt::Key_Up);
            QCOMPARE(drawn(), shapes[stage - 1]);
        }
        app.press(Qt::Key_Up);
        QVERIFY(!app.viewport()->stage());
        QCOMPARE(drawn(), whole);
        QCOMPARE(app.cursor(), 1.0);
    }

    void theInspectorFollowsTheCursorAndTheRun()
    {
        Driver app;
        app.open("midpoint-step");
        // A step multiplies x + iy by 1/2 + i for the midpoint method, 1 + i for Euler, 1/(1 - i) for implicit Euler.
        app.goTo("2.5");
        QCOMPARE(inspectedResult(app), "x = -0.75; y = 1");
        QCOMPARE(app.find<QLabel>("stepHeading")->text(), "Midpoint, step 2: from t = 1 to t = 2");
        app.selectRun(1);
        QCOMPARE(inspectedResult(app), "x = 0; y = 2");
        app.goTo("3");
        QCOMPARE(inspectedResult(app), "x = -2; y = 2");
        app.selectRun(3);
        QCOMPARE(inspectedResult(app), "x = -0.25; y = 0.25");
        QVERIFY(!app.find<QWidget>("inspectedBody")->isVisible());
    }

    void theInspectorFollowsThePickedBody()
    {
        Driver app;
        app.openText(threeBodies);
        openInspector(app);
        app.goTo("0.1");
        // The accelerations are 2 + 6/4, 6 - 1 and -2 - 1/4.
        int body = 0;
        for (const QString speed : {"= 0.35;", "= 0.5;", "= -0.225;"}) {
            app.type(app.find<QSpinBox>("inspectedBody"), QString::number(++body));
            QVERIFY2(inspectedResult(app).contains(speed), qPrintable(inspectedResult(app)));
        }
    }

    void theInspectorOpensForEveryRunOfEveryExample()
    {
        Driver app;
        for (const Example& example : examples()) {
            app.window.open(QString::fromStdString(example.id));
            const Plan& plan = app.document.plan();
            app.window.solver().seek(plan.span.low + 0.02 * plan.span.span());
            for (std::size_t run = 0; run < plan.runs.size(); ++run) {
                app.document.changeView([run](View& view) {
                    view.inspector = true;
                    view.selectedRun = run;
                });
                // The charts of a long example need not be complete for this.
                const auto isInspected = [&] {
                    const Frame& frame = app.frame();
                    return frame.plan.get() == &plan && frame.cursor > plan.span.low && !frame.runs.empty() &&
                           frame.runs[run].inspection;
                };
                QVERIFY2(eventually(isInspected), example.id.c_str());
                QCOMPARE(app.find<QLabel>("stepHeading")->text(), shown(app.frame().runs[run].inspection->heading));
                QVERIFY2(!stagesIn(app, "inspector").empty(), example.id.c_str());
                app.find<StagesView>({}, app.find<QWidget>("inspector"))->grab();
            }
        }
    }

    void aChoiceShowsItsLabels()
    {
        Driver app;
        app.openText(circleWith("y"));
        auto* kind = app.find<QComboBox>("kind");
        QCOMPARE(kind->currentText(), "Circle");
        app.choose(kind, "feather");
        QCOMPARE(kind->currentText(), "Feather");
        // The feather carries everything along x at unit speed.
        app.press(Qt::Key_End);
        QCOMPARE(app.value(0, "x"), 2.0);
    }

    void typedEquationsApplyAndMistakesAreMarked()
    {
        Driver app;
        app.openText(growth);
        app.press(Qt::Key_End);
        typeEquations(app, {"y' = -y", "y(0) = 8"});
        QCOMPARE(app.value(0, "y"), 2.0);

        const auto good = app.document.sharedPlan();
        const auto* editor = app.find<QPlainTextEdit>("equations");
        typeEquations(app, {"y(0) = 8", "y' = 2 + oops"});
        const QString mistake = app.mistake("parameterForm", "equations");
        QVERIFY2(mistake.contains("line 2 of the text, column 10"), qPrintable(mistake));
        QCOMPARE(editor->extraSelections().size(), 1);
        const QTextCursor mark = editor->extraSelections().constFirst().cursor;
        QCOMPARE(mark.blockNumber(), 1);
        QCOMPARE(mark.selectedText(), "oops");
        QVERIFY(app.frame().plan == good);
        QCOMPARE(app.value(0, "y"), 2.0);

        typeEquations(app, {"y(0) = 8", "y' = 2"});
        QCOMPARE(app.value(0, "y"), 10.0);
        QCOMPARE(app.mistake("parameterForm", "equations"), "");
        QVERIFY(editor->extraSelections().isEmpty());
    }

    void aConstantsSliderRewritesTheText()
    {
        Driver app;
        app.openText(growth);
        app.press(Qt::Key_End);
        const auto* editor = app.find<QPlainTextEdit>("equations");
        auto* slider = app.find<QSlider>("kSlider");
        const int before = app.document.history().index();
        // It reaches from 0 to twice the constant.
        app.drag(slider, knobOf(slider), {slider->width() + 10, 7});
        QCOMPARE(editor->toPlainText(), "y' = k y\nk = 2\ny(0) = 1");
        QCOMPARE(app.value(0, "y"), 4.0);
        QCOMPARE(app.document.history().index(), before + 1);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor->toPlainText(), "y' = k y\nk = 1\ny(0) = 1");
        QCOMPARE(app.value(0, "y"), 2.25);
    }

    void aWrongExactSolutionGivesANotice()
    {
        Driver app;
        app.openText(growth);
        typeEquations(app, {"y' = y", "y(0) = 1", "exact y = 1 + t"});
        QVERIFY2(app.notice().contains("does not satisfy"), qPrintable(app.notice()));
        typeEquations(app, {"y' = y", "y(0) = 1", "exact y = exp(t)"});
        QCOMPARE(app.notice(), "");
    }

    void theGridMakesAMethodAndShowsItsOrder()
    {
        Driver app;
        app.openText(growth);
        app.press(Qt::Key_End);
        auto* grid = app.find<QWidget>("methodGrid");
        const auto order = [&] { return shown(stagesIn(app, "methodGrid").at(0).title); };
        const auto fill = [&](const QString& name, const QString& text) {
            // The cells of the table before may still be waiting to be deleted.
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            app.type(app.find<QWidget>(name, grid), text);
        };
        QVERIFY(!grid->isVisible());
        app.choose(app.find<QWidget>("method"), "tableau");
        auto* presets = app.find<QComboBox>("preset");
        // On y' = y a step of p stages and order p multiplies by the series of exp(h) up to hᵖ.
        app.chooseRow(presets, presets->findText("RK4"));
        QCOMPARE(order(), "Order 4 or higher");
        QCOMPARE(app.value(0, "y"), square(1 + 1.0 / 2 + 1.0 / 8 + 1.0 / 48 + 1.0 / 384));
        app.chooseRow(presets, presets->findText("Euler"));
        QCOMPARE(order(), "Order 1");

        app.click(buttonFor(app, "addStage", grid));
        QCOMPARE(app.value(0, "y"), 2.25);
        fill("a21", "1/3");
        QCOMPARE(app.find<QWidget>("a21", grid)->property("text").toString(), "1/3");
        fill("b1", "-1/2");
        QCOMPARE(order(), "Order 0");
        fill("b2", "3/2");
        QCOMPARE(order(), "Order 2");
        QCOMPARE(app.value(0, "y"), square(1 + 1.0 / 2 + 1.0 / 8));

        fill("b2", "half");
        const auto isComplaint = [](const QLabel* label) {
            return label->isVisible() && label->property("role") == "mistake" && !label->text().isEmpty();
        };
        QVERIFY(std::ranges::any_of(grid->findChildren<QLabel*>(), isComplaint));
        QCOMPARE(app.value(0, "y"), square(1 + 1.0 / 2 + 1.0 / 8));
    }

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
        QToolButton* cancel = buttonFor(app, "cancelStudy", panel);
        QToolButton* repeat = buttonFor(app, "repeatStudy", panel);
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

    void aClickMovesTheStartInAField()
    {
        Driver app;
        app.openText(circleWith("y"));
        const Projection projection = app.viewport()->composition().projections.at(0);
        const QPoint pixel(60, 70);
        const Vec3 start = projection.toWorld(pixel);
        app.click(app.viewport(), pixel);
        COMPARE_WITHIN(app.value(0, "x"), start.x, 1 / projection.pixelsPerUnit());
        COMPARE_WITHIN(app.value(0, "y"), start.y, 1 / projection.pixelsPerUnit());
        QVERIFY(app.document.scenario().inputs.empty());
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.value(0, "x"), 1.0);
    }

    void draggingABodyAtTheStartEditsTheTable()
    {
        Driver app;
        app.openText(threeBodies);
        const Projection projection = app.viewport()->composition().projections.at(0);
        const QAbstractItemModel* table = app.find<QTableView>("bodies")->model();
        const auto row = [&](int body) {
            QStringList cells;
            for (int column = 0; column < table->columnCount(); ++column) {
                cells << table->index(body, column).data().toString();
            }
            return cells;
        };
        const int before = app.document.history().index();
        const QPoint body = projection.toScreen({1, 0}).toPoint();
        app.drag(app.viewport(), body, body - QPoint(0, 40));
        COMPARE_WITHIN(app.value(0, "y2") * projection.pixelsPerUnit(), 40, 0.5);
        QVERIFY2(row(1).contains("1; " + QString::number(app.value(0, "y2"))), qPrintable(row(1).join('|')));
        QVERIFY(row(2).contains("2; 0"));
        QVERIFY(app.document.scenario().inputs.empty());
        QCOMPARE(app.document.history().index(), before + 1);
    }

    void draggingTurnsASpatialView()
    {
        Driver app;
        app.openText(QByteArray(threeBodies).replace(", 0]", ", 0, 0]"));
        const auto projection = [&] { return app.viewport()->composition().projections.at(0); };
        const Projection before = projection();
        app.drag(app.viewport(), {20, 20}, {80, 20});
        QCOMPARE_NE(projection().camera().yaw, before.camera().yaw);
        QCOMPARE(projection().camera().pitch, before.camera().pitch);
        app.drag(app.viewport(), {20, 20}, {20, 60});
        QCOMPARE_GT(projection().camera().pitch, before.camera().pitch);
        QVERIFY(!app.document.isModified());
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

KORAK_TEST(LessonsTest)

} // namespace korak::test

#include "lessons_test.moc"
