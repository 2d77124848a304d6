// Drawing scenes with the mouse and the keys.

#include "core/io/scenario_file.h"
#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/language/language.h"

#include <QMenu>
#include <QToolButton>

#include <numbers>

namespace korak::test {
namespace {

constexpr double g = 9.81;

class Drawer : public Driver {
public:
    Drawer()
    {
        document.startModel(document.catalog().model("sandbox"));
        settle();
    }

    QPoint at(Vec3 point) const { return viewport()->composition().projections[0].toScreen(point).toPoint(); }
    void use(const QString& tool) { click(buttonFor("tool-" + tool, &window)); }
    void clickAt(Vec3 point) { click(viewport(), at(point)); }
    void dragAt(Vec3 from, Vec3 to, Qt::KeyboardModifiers modifiers = {})
    {
        drag(viewport(), at(from), at(to), modifiers);
    }
    void enter(const QString& key, const QString& text) { type(field("thingForm", key), text); }
    const std::vector<Value>& table(const char* key) const { return document.plan().values[key].items(); }

    QString labels() const
    {
        QStringList all;
        for (const auto& tile : viewport()->composition().sketch.tiles) {
            std::ranges::for_each(tile.labels, [&](const Sketch::Label& label) { all << label.text; });
        }
        return all.join('\n');
    }
};

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void atwoodsMachineIsDrawnAndReadOff()
    {
        Drawer app;
        app.use("box");
        app.clickAt({-1, 2});
        app.enter("mass", "3");
        app.clickAt({1, 2});
        app.use("pulley");
        app.dragAt({-1.1, 2.1}, {0.8, 1.9});
        app.use("select");
        app.clickAt({-1.1, 1.9});
        app.goTo("0.5");
        COMPARE_WITHIN(app.value(0, "vy1"), -0.5 * g / 2, 1e-3);
        QVERIFY2(app.labels().contains("tension 14.7 N") && app.labels().contains("|a| = 4.9"),
                 qPrintable(app.labels()));

        auto* menu = app.find<QMenu>("thingChannels");
        emit menu->aboutToShow();
        menu->actions().back()->trigger();
        app.settle();
        QCOMPARE(app.document.view().charts[0].channel, "Box1.ay");
        app.saveAs(app.path("atwood.toml"));
        app.open("three-ways");
        app.open(app.path("atwood.toml"));
        COMPARE_WITHIN(app.value(0, "Box1.ay"), -g / 2, 1e-3);
    }

    void aSlopeTakesOneEntryAndCarriesItsBlock()
    {
        Drawer app;
        app.use("ground");
        app.dragAt({-2, 0}, {2, 1.5});
        app.use("box");
        app.clickAt({1, 1.2});
        app.use("select");
        app.clickAt({1, 0.5});
        app.enter("angle", "30");
        QVERIFY(printScenario(app.document.scenario()).find("angle = \"30°\"") != std::string::npos);
        QVERIFY(app.document.plan().warnings.empty());
        COMPARE_WITHIN(app.value(0, "angle1"), std::numbers::pi / 6, 1e-9);
        app.goTo("1");
        COMPARE_WITHIN(std::hypot(app.value(0, "vx1"), app.value(0, "vy1")), g * (0.5 - 0.25 * std::sqrt(3)), 2e-3);
    }

    void anotherToolKeepsTheLineAndEscapeDropsIt()
    {
        Drawer app;
        const std::size_t before = app.table("bodies").size();
        const auto clickCorners = [&](const QString& tool, double y) {
            app.use(tool);
            for (const Vec3 corner : {Vec3{-2, y}, Vec3{0, y + 1}, Vec3{2, y}}) {
                app.clickAt(corner);
            }
        };
        clickCorners("ground", 0.5);
        app.use("select");
        QCOMPARE(app.table("bodies").size(), before + 1);
        clickCorners("polygon", 2);
        QTest::keyClick(app.viewport(), Qt::Key_Escape);
        app.use("select");
        QCOMPARE(app.table("bodies").size(), before + 1);
        clickCorners("polygon", 2);
        app.use("disc");
        QCOMPARE(app.table("bodies").size(), before + 2);
    }

    void aLadderIsLeanedIntoACorner()
    {
        Drawer app;
        app.use("box");
        app.dragAt({2, 0}, {2.5, 4});
        app.click(app.field("thingForm", "fixed"));
        app.dragAt({-2.5, 0}, {0.5, 0.1});
        app.enter("angle", "60");
        app.use("select");
        app.dragAt({-1, 1.32}, {1.15, 1.4});
        COMPARE_WITHIN(app.value(0, "x1"), 2 - 0.75 - 0.025 * std::sqrt(3), 1e-9);
        COMPARE_WITHIN(app.value(0, "y1"), 0.75 * std::sqrt(3) + 0.025, 1e-9);
    }

    void manyAreMovedCopiedAndDeletedWithUndo()
    {
        Drawer app;
        app.use("rod");
        app.dragAt({-2, 4}, {-1, 3});
        app.press(Qt::Key_Escape);
        app.dragAt({-2.6, 4.5}, {-0.4, 2.4});
        app.trigger("duplicateThings");
        QCOMPARE(app.table("joints").size(), 2U);
        QCOMPARE(app.table("joints")[1]["a"], Value("Point2"));
        const double before = app.table("joints")[1]["to"].items()[1].number();
        app.press(Qt::Key_Down);
        QVERIFY(app.table("joints")[1]["to"].items()[1].number() < before);
        QCOMPARE(app.table("joints")[0]["to"].items()[1].number(), before);
        app.press(Qt::Key_Delete);
        QCOMPARE(app.table("bodies").size() + app.table("joints").size(), 3U);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.table("bodies").size() + app.table("joints").size(), 5U);
    }

    void aMotorJoinsAWheelToTheBodyThatItReachesInto()
    {
        Drawer app;
        // The warning takes its room from the table, for as long as that has any to spare.
        app.window.resize(1400, 950);
        app.settle();
        app.use("box");
        app.dragAt({-1, 2}, {1, 2.4});
        app.use("disc");
        const QPoint before = app.at({0, 0});
        app.dragAt({0, 1.5}, {0, 2.3}, Qt::AltModifier);
        QVERIFY(!app.document.plan().warnings.empty());
        QCOMPARE(app.at({0, 0}), before);
        QCOMPARE(app.document.view().charts[0].channel, "x2");
        app.use("motor");
        app.clickAt({0, 1.5});
        QCOMPARE(app.table("joints")[0]["b"], Value("Box1"));
    }

    void theKeysAloneDrawAScene()
    {
        Drawer app;
        app.press(Qt::Key_D, Qt::ShiftModifier);
        app.press(Qt::Key_Return);
        app.press(Qt::Key_S, Qt::ShiftModifier);
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Up, Qt::ShiftModifier);
        app.press(Qt::Key_Up, Qt::ShiftModifier);
        app.press(Qt::Key_Return);
        const double y = app.value(0, "y1");
        app.goTo("0.5");
        COMPARE_WITHIN(app.value(0, "y1"), y - g / 40 * (1 - std::cos(std::sqrt(40) / 2)), 2e-3);
    }

    void inputsStayWithTheirBodies()
    {
        Drawer app;
        app.use("box");
        app.clickAt({-2, 0});
        app.clickAt({1, 0});
        app.goTo("1");
        app.dragAt({1, 0.2}, {1.6, 0.2}, Qt::ShiftModifier);
        QCOMPARE(app.document.scenario().inputs[0]["push"]["body"], Value("Box2"));
        app.clickAt({1, 0.2});
        app.enter("name", "crate");
        app.clickAt({-2, 0.2});
        app.press(Qt::Key_Delete);
        QCOMPARE(app.document.scenario().inputs[0]["push"]["body"], Value("crate"));
        QVERIFY(app.value(0, "vx1") > 1);
        app.clickAt({1, 0.2});
        app.enter("size", "0; 1");
        QVERIFY(!app.mistake("thingForm", "size").isEmpty());
    }

    void aGeneralMethodComesWithAFittingStep()
    {
        Drawer app;
        app.use("box");
        app.clickAt({0, 0});
        auto* menu = app.find<QMenu>("addRunMenu");
        emit menu->aboutToShow();
        const QList<QAction*> offers = menu->actions();
        (*std::ranges::find(offers, shown(builtInCatalog().method("rk4").name), &QAction::text))->trigger();
        app.goTo("1");
        QVERIFY(app.document.plan().runs.back().recipe->setup.step < 1e-3);
        COMPARE_WITHIN(app.value(app.document.plan().runs.size() - 1, "normal1"), g, 1e-6);
    }
};

KORAK_TEST(BoardTest)

} // namespace korak::test

#include "board_test.moc"
