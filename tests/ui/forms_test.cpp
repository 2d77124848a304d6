#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/language/language.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSlider>

namespace korak::test {
namespace {

QString textOf(const QWidget* field)
{
    return field->property("text").toString();
}

/// Opens the menu of methods, and returns the entry for one of them.
QAction* offerOf(Driver& app, const char* method)
{
    auto* menu = app.find<QMenu>("addRunMenu");
    menu->popup(app.window.pos());
    const QList<QAction*> offers = menu->actions();
    const auto found = std::ranges::find(offers, shown(builtInCatalog().method(method).name), &QAction::text);
    menu->hide();
    return found == offers.end() ? nullptr : *found;
}

} // namespace

// Most of these use "constant-force": 10 N on 1 kg, by Euler, semi-implicit Euler and Verlet.
// Verlet, the third run, follows x = F t² / 2m exactly.
class FormsTest : public QObject {
    Q_OBJECT
private slots:
    void numbersReadTheSameInEveryLanguage()
    {
        const std::vector<std::pair<QString, double>> spellings{
            {"0,01", 0.01}, {"1e-6", 1e-6}, {"0.01", 0.01}, {"1/60", 1.0 / 60}};
        Driver app;
        app.open("constant-force");
        app.press(Qt::Key_End);
        for (const Language& language : languages()) {
            app.trigger("language-" + language.code);
            for (const auto& [typed, force] : spellings) {
                app.type(app.field("parameterForm", "force"), typed);
                QCOMPARE(app.document.scenario().parameters["force"].number(), force);
                QCOMPARE(app.value(2, "x"), 50 * force);
            }
            QCOMPARE(textOf(app.field("parameterForm", "force")), "1/60");
        }
    }

    void aMistakeShowsBesideItsField()
    {
        Driver app;
        app.open("constant-force");
        app.press(Qt::Key_End);
        const auto good = app.document.sharedPlan();
        for (const QString typed : {"-2", "heavy", "1/0"}) {
            app.type(app.field("parameterForm", "mass"), typed);
            QVERIFY2(!app.mistake("parameterForm", "mass").isEmpty(), qPrintable(typed));
            QCOMPARE(app.mistake("parameterForm", "force"), "");
            QCOMPARE(textOf(app.field("parameterForm", "mass")), typed);
            QVERIFY(app.frame().plan == good);
            QCOMPARE(app.value(2, "x"), 500.0);
            QVERIFY(!app.showsDialog());
        }
        app.type(app.field("parameterForm", "mass"), "2");
        QCOMPARE(app.mistake("parameterForm", "mass"), "");
        QCOMPARE(app.value(2, "x"), 250.0);
    }

    void anEditKeepsTheCursorAndCanBeUndone()
    {
        Driver app;
        app.open("constant-force");
        app.goTo("4");
        app.type(app.field("parameterForm", "force"), "3");
        QCOMPARE(app.cursor(), 4.0);
        QCOMPARE(app.value(2, "x"), 24.0);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.value(2, "x"), 80.0);
        QCOMPARE(textOf(app.field("parameterForm", "force")), "10");
        app.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(app.value(2, "x"), 24.0);

        app.click(app.find<QAbstractButton>({}, app.field("parameterForm", "forceField")));
        QCOMPARE(app.value(2, "x"), 80.0);
        QCOMPARE(app.cursor(), 4.0);
    }

    void escapeChangesNothing()
    {
        Driver app;
        app.open("constant-force");
        app.type(app.field("runForm", "step"), "0.5", Qt::Key_Escape);
        QCOMPARE(textOf(app.field("runForm", "step")), "1");
        QVERIFY(!app.document.isModified());
    }

    void oneDragIsOneUndoStep()
    {
        Driver app;
        app.open("constant-force");
        app.press(Qt::Key_End);
        auto* slider = app.find<QSlider>("forceSlider");
        const int before = app.document.history().index();
        app.drag(slider, knobOf(slider), {slider->width() + 10, 7});
        QCOMPARE(app.value(2, "x"), 50.0 * 20);
        QCOMPARE(app.document.history().index(), before + 1);
        app.drag(slider, knobOf(slider), {-5, 7});
        QCOMPARE(app.value(2, "x"), 50.0 * -20);

        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.value(2, "x"), 50.0 * 20);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.value(2, "x"), 50.0 * 10);
    }

    void aRunHasItsOwnMethodStepAndParameters()
    {
        Driver app;
        app.open("constant-force");
        app.press(Qt::Key_End);
        app.selectRun(1);
        // Euler falls short by a h t / 2.
        app.choose(app.find<QWidget>("method"), "euler");
        QCOMPARE(app.value(1, "x"), 450.0);
        app.type(app.field("runForm", "step"), "0.5");
        QCOMPARE(app.value(1, "x"), 475.0);
        app.chooseRow(app.find<QWidget>("scope"), 1);
        app.type(app.field("parameterForm", "force"), "20");
        QCOMPARE(app.value(1, "x"), 950.0);
        QCOMPARE(app.value(0, "x"), 450.0);
        QCOMPARE(app.value(2, "x"), 500.0);
        app.selectRun(2);
        QCOMPARE(textOf(app.field("parameterForm", "force")), "10");
    }

    void aChangeFromNowOnKeepsThePast()
    {
        Driver app;
        app.open("constant-force");
        app.goTo("4");
        app.click(app.find<QWidget>("fromNowOn"), QPoint(8, 10));
        QVERIFY(!app.field("parameterForm", "x")->isEnabled());
        app.type(app.field("parameterForm", "force"), "0");
        QCOMPARE(app.document.scenario().inputs.size(), 1U);
        QCOMPARE(app.value(2, "x"), 80.0);
        // From there it coasts at 40 m/s.
        app.press(Qt::Key_End);
        QCOMPARE(app.value(2, "x"), 80.0 + 6 * 40);
        QCOMPARE(textOf(app.field("parameterForm", "force")), "0");
        app.goTo("2");
        QCOMPARE(textOf(app.field("parameterForm", "force")), "10");

        // A change in the past discards the future.
        app.type(app.field("parameterForm", "force"), "5");
        app.press(Qt::Key_End);
        QCOMPARE(app.document.scenario().inputs.size(), 1U);
        QCOMPARE(app.value(2, "x"), 20 + 8 * 20 + 5.0 * 8 * 8 / 2);
    }

    void thereAreUpToTwelveRuns()
    {
        Driver app;
        app.open("constant-force");
        app.press(Qt::Key_End);
        for (int count = 3; count < 12; ++count) {
            QVERIFY(app.find<QAction>("addRun")->isEnabled());
            offerOf(app, "rk4")->trigger();
        }
        app.settle();
        QCOMPARE(app.find<QListWidget>("runs")->count(), 12);
        QCOMPARE(app.chart(0)->content().lines.size(), 12U);
        QCOMPARE(app.value(11, "x"), 500.0);
        QVERIFY(!app.find<QAction>("addRun")->isEnabled());

        for (int count = 12; count > 1; --count) {
            app.trigger("removeRun");
        }
        QCOMPARE(app.frame().runs.size(), 1U);
        QCOMPARE(app.value(0, "x"), 450.0);
        QVERIFY(!app.find<QAction>("removeRun")->isEnabled());
    }

    void anUnfitMethodIsGreyAndSaysWhy()
    {
        Driver app;
        app.open("raindrop");
        const auto* box = app.find<QComboBox>("method");
        const QModelIndex formula = box->model()->index(box->findData("analytic"), 0);
        QVERIFY(!formula.flags().testFlag(Qt::ItemIsEnabled));
        QVERIFY(formula.data(Qt::ToolTipRole).toString().contains("quadratic drag"));
        QVERIFY(formula.siblingAtRow(box->findData("rk4")).flags().testFlag(Qt::ItemIsEnabled));
        QVERIFY(!offerOf(app, "analytic")->isEnabled());
        QVERIFY(offerOf(app, "analytic")->toolTip().contains("quadratic drag"));

        app.type(app.field("parameterForm", "drag_quadratic"), "0");
        QVERIFY(offerOf(app, "analytic")->isEnabled());
    }
};

KORAK_TEST(FormsTest)

} // namespace korak::test

#include "forms_test.moc"
