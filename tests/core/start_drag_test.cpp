// A drag at the start changes the initial values, and records no input.

#include "core/errors/reference.h"
#include "core/models/equations/system.h"
#include "core/plan/inputs.h"
#include "tests/core/experiment.h"

using namespace korak;
using namespace korak::test;

class StartDragTest : public QObject {
    Q_OBJECT

private slots:
    /// They are rounded to six digits.
    void aDragAtTheStartGivesTheInitialValuesOfItsInput()
    {
        for (const char* id : {"force", "spring", "ball", "pendulum", "double-pendulum", "orbits", "rigid", "box"}) {
            Experiment system = specimen(builtInCatalog().model(id), 10);
            if (system.model == "box") {
                system.parameters = {{"balls", Value::list({Value::record({{"position", listOf({2, 2, 2})}})})}};
            }
            system = system.underEveryMethod(Pace::Fixed).front();
            const auto plan = system.plan();
            const int dimensions = plan->description().scenery.dimensions;
            for (const Input::Kind kind : {Input::Kind::Push, Input::Kind::Move}) {
                if (kind == Input::Kind::Move && !plan->description().tools.has(Tool::Move)) {
                    continue;
                }
                const Input input{.kind = kind,
                                  .body = plan->description().tools.bodies,
                                  .vector = toVec3(toValue({0.3, 0.4, 0.5}, dimensions))};
                system.inputs = {toValue(input, dimensions)};
                // An input that is there already is taken in too.
                for (const auto& from : {plan, kind == Input::Kind::Move ? system.plan() : plan}) {
                    const Scenario edited = startingAfter(*from, 0, input).value_or(system.scenario());
                    QVERIFY2(edited.inputs.empty(), id);
                    Run run(makePlan(edited, builtInCatalog())->runs.front());
                    KORAK_NEAR(
                        distance(run.at(system.duration).positions(), Run(system).at(system.duration).positions()), 0,
                        1e-5, id);
                }
            }
        }
    }

    void aDragEditsTheValueThatItsRunSees()
    {
        const auto plan = planOf("model = 'spring'\n[parameters]\nx = 1\nv = 2\n[[run]]\nmethod = 'rk4'\n"
                                 "[[run]]\nmethod = 'rk4'\nparameters = { x = 5 }");
        const Input move{.kind = Input::Kind::Move, .vector = {3}};
        const Scenario common = startingAfter(*plan, 0, move).value_or(Scenario());
        QVERIFY(common.parameters == Value::record({{"x", 3}, {"v", 0}}));
        QCOMPARE(common.runs.at(1).parameters["x"].number(), 5.0);
        const Scenario own = startingAfter(*plan, 1, move).value_or(Scenario());
        QCOMPARE(own.parameters["x"].number(), 1.0);
        QCOMPARE(own.runs.at(1).parameters["x"].number(), 3.0);
    }

    void aDragAtTheStartMovesOnlyTheEndsOfARope()
    {
        const Experiment rope{.model = "rope",
                              .method = "verlet",
                              .parameters = {{"nodes", 3}},
                              .inputs = {act(0, "pin", {{"body", 3}, {"position", Value::list({7, 7})}})}};
        QVERIFY(!startingAfter(*rope.plan(), 0, {.kind = Input::Kind::Move, .body = 2}));
        const auto moved = startingAfter(*rope.plan(), 0, {.kind = Input::Kind::Move, .body = 3, .vector = {4, -2}});
        const Run run(makePlan(moved.value_or(Scenario()), builtInCatalog())->runs.front());
        QCOMPARE(run.positions(), std::vector<double>({0, 0, 2, -1, 4, -2}));
    }

    void aMovedStartRewritesTheTypedInitialValues()
    {
        const auto moved = [](const std::string& text, Vec3 place, std::size_t axes) {
            return equations::withStartAt(text, equations::System(text, {}), place, axes);
        };
        QCOMPARE(moved("x'' = -x\r\n  x(1/2) = 1 # far\r\nx'(1/2)＝0", {0.25, -3}, 2),
                 "x'' = -x\r\n  x(1/2) = 0.25 # far\r\nx'(1/2) = -3");
        QCOMPARE(moved("y' = y\ny(0) = 1", {9, 2}, 1), "y' = y\ny(0) = 2");
        QCOMPARE(moved("x' = y\ny' = x\ny(0) = 1\nx(0) = 1/2", {0.5, 2}, 2), "x' = y\ny' = x\ny(0) = 2\nx(0) = 1/2");
    }
};

KORAK_TEST(StartDragTest)
#include "start_drag_test.moc"
