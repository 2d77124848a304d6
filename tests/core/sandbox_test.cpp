// Textbook problems in the sandbox, under each of its solvers and a general method, and what it says of bad scenes.

#include "core/editing/charts.h"
#include "core/timeline/inspection.h"
#include "tests/core/sandbox_scene.h"

#include <numbers>

using namespace korak;
using namespace korak::test;

namespace {

constexpr double g = 9.81;
constexpr double degree = std::numbers::pi / 180;

std::string filled(const char* text, const auto&... numbers)
{
    return Text::verbatim(text).with(Value(numbers).spelling()...).render();
}

std::string onSlope(const char* shape, double angle, double height, double friction)
{
    return filled("friction = %1\nbodies = [{ shape = 'ground', angle = %2 }, { position = [%3, %4], angle = %2, %5 }]",
                  friction, angle, -height * std::sin(angle), height * std::cos(angle), shape);
}

std::string warningsOf(const Experiment& scene)
{
    return Text::list(scene.plan()->warnings).render();
}

} // namespace

class SandboxTest : public QObject {
    Q_OBJECT

private slots:
    void aBlockSlidesOrHolds()
    {
        const char* block = "shape = 'box', size = [1, 0.5], mass = 2";
        for (const char* method : sceneMethods) {
            const double a = 35 * degree;
            Run slides(sceneOf(method, 1, onSlope(block, a, 0.25, 0.5)));
            slides.at(1);
            KORAK_NEAR(std::hypot(slides["vx1"], slides["vy1"]), g * (std::sin(a) - 0.5 * std::cos(a)), 0.005, method);
            KORAK_NEAR(slides["normal1"], 2 * g * std::cos(a), 0.02, method);
            KORAK_NEAR(slides["friction1"], g * std::cos(a), 0.02, method);
            Run holds(sceneOf(method, 1, onSlope(block, 25 * degree, 0.25, 0.5)));
            KORAK_NEAR(holds.at(1)["vx1"], 0, 0.01, method);
            KORAK_NEAR(holds["friction1"], 2 * g * std::sin(25 * degree), 0.02, method);
        }
    }

    void theForcesAreRightAtTheStart()
    {
        for (const char* method : {"impulses", "soft-step", "xpbd"}) {
            const double a = 10 * degree;
            Run run(sceneOf(method, 1, onSlope("shape = 'box', size = [0.6, 0.4]", a, 0.2, 0.1)));
            KORAK_NEAR(run.at(0)["normal1"], g * std::cos(a), 0.004, method);
            // XPBD limits friction by a normal correction that in its first step is not yet the whole.
            const double allowed = method == std::string("xpbd") ? 0.005 : 0.001;
            KORAK_NEAR(run["friction1"], 0.1 * g * std::cos(a), allowed, method);
        }
    }

    void aDiscAndAHoopRoll()
    {
        for (const char* method : sceneMethods) {
            for (const auto& [shape, share] : {std::pair("shape = 'disc', radius = 0.5", 2.0 / 3),
                                               std::pair("shape = 'disc', radius = 0.5, inertia = 0.25", 0.5)}) {
                Run run(sceneOf(method, 1, onSlope(shape, 20 * degree, 0.5, 0.5)));
                KORAK_NEAR(0.5 * run.at(1)["omega1"], share * g * std::sin(20 * degree), 0.008, method);
            }
        }
    }

    /// a = g (m2 - μ m1) / (m1 + m2), and T = m2 (g - a).
    void aWeightPullsABlockAlongATable()
    {
        for (const char* method : sceneMethods) {
            Run run(sceneOf(method, 1, R"(friction = 0.2
                bodies = [{ shape = 'ground', points = [[-9, 0], [0, 0]] },
                          { shape = 'box', size = [1, 0.4], position = [-5, 0.2], mass = 3 },
                          { shape = 'point', position = [1, -1], mass = 2 }]
                joints = [{ kind = 'pulley', a = 1, b = 2, over = [[1, 0.2], [1, 0.2]] }])"));
            const double a = g * (2 - 0.2 * 3) / 5;
            KORAK_NEAR(run.at(1)["vx1"], a, 0.005, method);
            KORAK_NEAR(run["force1"], 2 * (g - a), 0.02, method);
        }
    }

    /// A beam on a hinge, held level by a rope at 30°: T sin 30° = m g / 2.
    void aHingeAndARopeShareALoad()
    {
        for (const char* method : sceneMethods) {
            Run run(sceneOf(method, 1, R"(bodies = [{ shape = 'box', size = [2, 0.1], position = [1, 0], mass = 4 }]
                joints = [{ kind = 'hinge', a = 1, at = [0, 0] },
                          { kind = 'rope', a = 1, from = [2, 0], to = [0, 1.1547005384] }])"));
            KORAK_NEAR(run.at(1)["force2"], 4 * g, 0.05, method);
            KORAK_NEAR(run["force1"], 4 * g, 0.05, method);
        }
    }

    void xpbdCarriesAHundredTimesTheMass()
    {
        Experiment scene =
            sceneOf("xpbd", 5, R"(bodies = [{ shape = 'ground' }, { shape = 'box', size = [1, 1], position = [0, 0.5] },
            { shape = 'box', size = [1, 1], position = [0, 1.5], mass = 100 }])");
        scene.step = 1.0 / 60;
        KORAK_NEAR(Run(scene).at(5)["y2"], 1.5, 0.005, "height");
    }

    void aMotorGivesItsTorqueUntilItHasItsSpeed()
    {
        for (const char* method : sceneMethods) {
            Run run(sceneOf(method, 2, R"(bodies = [{ shape = 'disc', radius = 1, mass = 4 }]
                joints = [{ kind = 'hinge', a = 1, at = [0, 0], motor_speed = 3, motor_torque = 5 }])"));
            KORAK_NEAR(run.at(1)["omega1"], 2.5, 1e-3, method);
            KORAK_NEAR(run.at(2)["omega1"], 3, 1e-3, method);
            KORAK_NEAR(run["angle1"], 1.8 + 2.4, 0.01, method);
        }
    }

    void aBallBouncesAndARopeSnapsTaut()
    {
        for (const char* method : sceneMethods) {
            Run ball(sceneOf(method, 1, R"(gravity = 0
                restitution = 0.9
                bodies = [{ shape = 'ground' }, { shape = 'box', size = [1, 1], position = [0, 1], velocity = [0, -2] }])"));
            KORAK_NEAR(ball.at(1)["vy1"], 1.8, std::string(method) == "rk4" ? 0.12 : 0.02, method);
            // The jerk leaves the bob with the part of its velocity that is across the rope.
            Run bob(sceneOf(method, 1, R"(gravity = 0
                bodies = [{ shape = 'point', position = [0, -0.6], velocity = [2, 0] }]
                joints = [{ kind = 'rope', a = 1, to = [0, 0], length = 1 }])"));
            KORAK_NEAR(bob.at(1)["angular_momentum"], 1.2, 0.01, method);
            KORAK_NEAR(bob["kinetic"], 1.2 * 1.2 / 2, 0.02, method);
        }
    }

    /// Three unit squares in an L have their centroid at 5/6, and I = 3/6 + 4/3.
    void aConcavePolygonHasItsMomentsAndItsHollow()
    {
        for (const char* points : {"[[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]]",
                                   "[[0, 2], [1, 2], [1, 1], [2, 1], [2, 0], [1, 0], [0, 0], [0, 2]]"}) {
            Run alone(sceneOf("xpbd", 1,
                              filled("bodies = [{ shape = 'polygon', density = 1, omega = 1, points = %1 }]", points)));
            KORAK_NEAR(alone.at(0)["x1"], 5.0 / 6, 1e-12, points);
            KORAK_NEAR(alone["kinetic"], 11.0 / 12, 1e-12, points);
            for (const char* method : sceneMethods) {
                Run run(sceneOf(
                    method, 1,
                    filled(
                        "bodies = [{ shape = 'polygon', fixed = true, points = %1 }, { shape = 'box', size = [0.4, 0.4], position = [1.5, 1.6] }]",
                        points)));
                KORAK_NEAR(run.at(1)["y1"], 1.2, 0.002, method);
                KORAK_NEAR(run["x1"], 1.5, 0.002, method);
            }
        }
    }

    void aBlockDoesNotTripOverSeams()
    {
        for (const char* method : sceneMethods) {
            Run run(sceneOf(method, 1.5, R"(friction = 0
                bodies = [{ shape = 'box', size = [1, 0.5], position = [-1, 0.25], velocity = [4, 0] },
                          { shape = 'box', size = [2, 1], position = [-1, -0.5], fixed = true },
                          { shape = 'ground', points = [[0, 0], [2, 0], [12, 0.1]] }])"));
            run.at(1.5);
            KORAK_NEAR(run["energy"], 8 + 0.25 * g, 0.03, method);
        }
    }

    void aPushOffCentreAlsoTurnsTheNamedBody()
    {
        for (const char* method : sceneMethods) {
            Experiment scene = sceneOf(method, 1, R"(gravity = 0
                bodies = [{ shape = 'point', position = [9, 9] }, { name = 'wheel', shape = 'disc', radius = 0.5, mass = 2, angle = '90°' }])");
            scene.inputs = {act(
                0.5, "push", {{"body", "wheel"}, {"impulse", Value::list({1, 0})}, {"point", Value::list({0.5, 0})}})};
            Run run(scene);
            KORAK_NEAR(run.at(1)["vx2"], 0.5, 1e-9, method);
            KORAK_NEAR(run["omega2"], -2, 1e-9, method);
            scene.inputs = {act(0.5, "push", {{"body", "tyre"}, {"impulse", Value::list({1, 0})}})};
            KORAK_CONTAINS(refusalOf(scene), "tyre");
        }
    }

    void namedChannelsExistOnlyWhenAskedFor()
    {
        std::string bodies;
        for (int i = 1; i <= 12; ++i) {
            bodies += filled("{ name = 'b%1', shape = 'point', position = [%1, 0], mass = %1 },", i);
        }
        for (const char* method : sceneMethods) {
            Scenario scenario =
                sceneOf(method, 0.1,
                        filled("bodies = [%1]\njoints = [{ name = 'cable', kind = 'rod', a = 'b12', to = [12, 1] }]",
                               bodies.c_str()))
                    .scenario();
            QVERIFY(makePlan(scenario, builtInCatalog())->channel("b11.vy") == nullptr);
            scenario.view.charts = {{"b11.vy"}};
            scenario.channels.set("share", "cable.force / 12");
            const auto plan = makePlan(scenario, builtInCatalog());
            Run run(plan->runs[0]);
            KORAK_NEAR(run.at(0.1)["b11.vy"], -0.1 * g, 1e-9, method);
            KORAK_NEAR(run["share"], g, 0.01, method);
            QVERIFY(plan->channel("b12.x") == nullptr && plan->channel("x11") == nullptr);
        }
    }

    void theErrorEndsAtTheFirstContact()
    {
        Experiment scene =
            sceneOf("impulses", 1, "bodies = [{ shape = 'ground' }, { shape = 'point', position = [0, 1] }]");
        for (const Sample& sample : scene.steps()) {
            if (sample.t < std::sqrt(2 / g) - scene.step) {
                KORAK_NEAR(sample["error"], g * scene.step * sample.t / 2, 1e-9, "semi-implicit Euler");
            } else {
                QVERIFY(sample.t < std::sqrt(2 / g) || std::isnan(sample["error"]));
            }
        }
    }

    void theForcesOfADiagramSumToMassTimesAcceleration()
    {
        for (const char* method : sceneMethods) {
            Run run(sceneOf(method, 1, R"(drag = 0.3
                bodies = [{ shape = 'ground', angle = 0.3 }, { shape = 'box', size = [1, 0.5], position = [0, 0.4], mass = 2 },
                          { shape = 'disc', radius = 0.3, position = [2, 2] }]
                joints = [{ kind = 'spring', a = 1, b = 2, stiffness = 30, damping = 1 }, { kind = 'rod', a = 2, to = [1, 3] }])"));
            for (const double t : {0.0, 0.3, 0.55, 0.9}) {
                Scene scene;
                run.at(t).simulation().draw(scene);
                for (const Scene::Figure& figure : std::span(scene.figures).subspan(1)) {
                    Vec3 sum;
                    for (const Scene::Force& force : scene.forces) {
                        sum += force.body == figure.body ? force.vector : Vec3();
                    }
                    QVERIFY(length(figure.acceleration) > 0);
                    KORAK_NEAR(length(sum - figure.mass * figure.acceleration), 0, 0.02, method);
                }
            }
        }
    }

    void theForcesOnASwingingBodyAddUpToMassTimesAcceleration()
    {
        for (const char* method : {"impulses", "soft-step", "xpbd"}) {
            Run run(sceneOf(method, 1,
                            "bodies = [{ name = 'bob', shape = 'disc', radius = 0.1, mass = 2, position = [1, 0] }]\n"
                            "joints = [{ kind = 'rod', a = 'bob', to = [0, 0] }]"));
            Scene scene;
            run.at(0.5).simulation().draw(scene);
            Vec3 sum;
            for (const Scene::Force& force : scene.forces) {
                sum += force.body == 1 ? force.vector : Vec3();
            }
            QVERIFY(length(sum) > g);
            KORAK_NEAR(length(sum - 2 * scene.figures.at(0).acceleration), 0, 1e-6, method);
        }
    }

    void theInspectorShowsTheClampAndTheResidualFalling()
    {
        const auto plan =
            sceneOf("impulses", 1, onSlope("shape = 'box', size = [1, 0.5]", 35 * degree, 0.25, 0.5)).plan();
        Runner runner(plan->runs[0].recipe);
        Slice slice;
        StepTrace trace;
        runner.seekStep(0, slice);
        runner.stepForward(slice, {.trace = &trace});
        const std::string text = Inspection{.sections = trace.sections}.print({}, 6);
        for (const char* part : {"Candidate pairs", "Contacts", "Sweep 10", "Ground, point 1: friction, clamped"}) {
            KORAK_CONTAINS(text, part);
        }
        std::vector<double> residuals;
        for (const TraceLine& line : trace.sections.back().lines) {
            collectNumbers(line.formula, residuals);
        }
        QCOMPARE(residuals.size(), 10U);
        QVERIFY(residuals.back() < 1e-2 * residuals.front());
    }

    void badScenesAreRefusedByName()
    {
        const std::vector<std::pair<const char*, const char*>> scenes{
            {"bodies = [{ name = 'crate', shape = 'point' }, { name = 'crate', shape = 'point' }]", "twice"},
            {"bodies = [{ name = 'crate', shape = 'box', size = [1, 0] }]", "size"},
            {"bodies = [{ name = 'crate', shape = 'disc', radius = -1 }]", "radius"},
            {"bodies = [{ name = 'crate', shape = 'disc' }]", "radius"},
            {"bodies = [{ name = 'crate', shape = 'box', size = [1, 1], radius = 1 }]", "radius"},
            {"bodies = [{ name = 'crate', shape = 'disc', radius = 1, mass = 1, density = 1 }]", "density"},
            {"bodies = [{ name = 'crate', shape = 'polygon', points = [[0, 0], [3, 2], [3, 0], [0, 1]] }]", "crosses"},
            {"bodies = [{ name = 'crate', shape = 'polygon', points = [[0, 0], [1, 1], [2, 2]] }]", "area"},
            {"bodies = [{ name = 'crate', shape = 'ground', points = [[1, 0], [0, 0]] }]", "left to right"},
            {"bodies = [{ shape = 'point' }]\njoints = [{ kind = 'rod', a = 1, b = 'crate' }]", "No body"},
            {"bodies = [{ shape = 'point' }]\njoints = [{ name = 'crate', kind = 'rod', a = 1, b = 1 }]", "itself"},
            {"bodies = [{ shape = 'point' }]\njoints = [{ name = 'crate', kind = 'spring', a = 1, to = [0, 1] }]",
             "stiffness"}};
        for (const auto& [text, cause] : scenes) {
            KORAK_CONTAINS(refusalOf(sceneOf("xpbd", 1, text)), "crate");
            KORAK_CONTAINS(refusalOf(sceneOf("xpbd", 1, text)), cause);
        }
    }

    void bodiesDrawnIntoEachOtherPartGently()
    {
        for (const char* method : sceneMethods) {
            const Experiment scene = sceneOf(method, 2, R"(gravity = 0
                bodies = [{ name = 'a', shape = 'box', size = [1, 1] }, { name = 'b', shape = 'disc', radius = 0.5, position = [0.4, 0] }])");
            KORAK_CONTAINS(warningsOf(scene), "“a” and “b” overlap");
            Run run(scene);
            while (run.advance()) {
                QVERIFY2(std::abs(run["vx2"]) < 0.5, method);
            }
            QVERIFY2(run["x2"] - run["x1"] > 0.99, method);
        }
    }

    void contradictionsAndHugeRatiosRunToTheEnd()
    {
        for (const char* method : sceneMethods) {
            const Experiment torn = sceneOf(method, 0.5, R"(bodies = [{ shape = 'point' }]
                joints = [{ name = 'short', kind = 'rod', a = 1, to = [-2, 0], length = 1 }, { kind = 'rod', a = 1, to = [2, 0], length = 1 }])");
            KORAK_CONTAINS(warningsOf(torn), "contradict");
            QCOMPARE(torn.halt(), "");
            // Two rods that say the same thing bear the weight together.
            Run twice(sceneOf(
                method, 0.5,
                R"(bodies = [{ shape = 'point', mass = 1e-3 }, { shape = 'point', position = [0, -1], mass = 1e3 }]
                joints = [{ kind = 'rod', a = 1, to = [0, 1] }, { kind = 'rod', a = 1, to = [0, 1] }, { kind = 'rod', a = 1, b = 2 }])"));
            QVERIFY2(!twice.at(0.5).stopped(), method);
            if (std::string(method) == "rk4") {
                KORAK_NEAR(twice["force1"], (1e3 + 1e-3) * g / 2, 1e-3, method);
            }
        }
    }

    void aPassageThroughAThinWallIsTold()
    {
        const char* shot = R"(gravity = 0
            bodies = [{ name = 'wall', shape = 'box', size = [0.01, 2], position = [1.03, 0], fixed = true },
                      { name = 'bullet', shape = 'disc', radius = 0.005, velocity = [900, 0] }])";
        for (const char* method : sceneMethods) {
            Run run(sceneOf(method, 0.05, shot));
            const std::string caution = run.at(0.05).simulation().caution().render();
            QCOMPARE(contains(caution, "“bullet” passed through “wall”"), run["x1"] > 1.03);
            QCOMPARE(run["x1"] > 1.03, std::string(method) == "xpbd" || std::string(method) == "rk4");
        }
    }

    /// Longuet-Higgins (1954): a stair takes the time of a wave along the spring, √(M/K).
    void theSlinkyTakesAStairForEachWave()
    {
        for (const double stiffness : {0.5, 0.8}) {
            Run run({.model = "slinky",
                     .method = "symplectic-euler",
                     .step = 1e-4,
                     .duration = 6,
                     .parameters = {{"stiffness", stiffness}}});
            std::vector<double> arrivals;
            for (int i = 0; i < 600; ++i) {
                arrivals.resize(static_cast<std::size_t>(run.at(i / 100.0)["stair"]), i / 100.0);
            }
            QVERIFY(arrivals.size() > 7);
            KORAK_NEAR((arrivals[7] - arrivals[3]) / 4, std::sqrt(0.2 / stiffness), 0.06, "time for a stair");
        }
    }
};

KORAK_TEST(SandboxTest)
#include "sandbox_test.moc"
