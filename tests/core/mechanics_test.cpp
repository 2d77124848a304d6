// Ropes, cloth and rigid bodies against theory.

#include "core/base/random.h"
#include "core/io/scenario_file.h"
#include "core/methods/ode_model.h"
#include "core/run/comparison.h"
#include "tests/core/experiment.h"

#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

#include <array>
#include <numbers>

using namespace korak;
using namespace korak::test;
using std::numbers::pi;

namespace {

constexpr double g = 9.81;

Value listOf(Vec3 v)
{
    return Value::list({v.x, v.y, v.z});
}

Vec3 randomVector(Random& random, double low, double high)
{
    return {random.between(low, high), random.between(low, high), random.between(low, high)};
}

Experiment with(Experiment experiment, const Fields& parameters)
{
    for (const auto& field : parameters) {
        std::erase_if(experiment.parameters, [&](const auto& old) { return old.first == field.first; });
        experiment.parameters.push_back(field);
    }
    return experiment;
}

Experiment by(const std::string& method, Experiment experiment)
{
    experiment.method = method;
    return experiment;
}

Value act(double time, const char* action, const Fields& fields)
{
    return Value::record({{"time", time}, {action, Value::record(fields)}});
}

std::shared_ptr<const OdeModel> modelOf(const Experiment& experiment)
{
    return std::dynamic_pointer_cast<const OdeModel>(experiment.plan()->runs.front().recipe->model);
}

/// A run that is looked at as it goes. Unlike Experiment::steps, it computes no error.
class Run {
public:
    explicit Run(const Experiment& experiment) : plan_(experiment.plan()->runs.front()), runner_(plan_.recipe)
    {
        runner_.seekStep(0, slice_);
    }

    Run& at(double t)
    {
        runner_.seek(t, slice_);
        return *this;
    }

    /// False at the end.
    bool advance()
    {
        if (runner_.isFinished() || stopped()) {
            return false;
        }
        runner_.stepForward(slice_);
        return true;
    }

    bool stopped() const { return runner_.halt().has_value(); }
    double time() const { return runner_.time(); }

    double operator[](const char* channel) const
    {
        std::vector<double> values(plan_.channels.size());
        runner_.sample(values, Detail::All);
        return values.at(plan_.indexOf(channel).value_or(values.size()));
    }

    /// The coordinates of the nodes, or of the corners of the box around a rigid body.
    std::vector<double> positions() const
    {
        std::vector<double> numbers;
        runner_.simulation().positions(numbers);
        return numbers;
    }

    std::vector<double> state() const
    {
        const ConstNumbers numbers = runner_.simulation().state();
        return {numbers.begin(), numbers.end()};
    }

private:
    RunPlan plan_;
    Runner runner_;
    Slice slice_;
};

template <class State, class System>
State integrated(const System& system, State state, double duration, int steps)
{
    boost::numeric::odeint::runge_kutta_fehlberg78<State> stepper;
    for (int n = 0; n < steps; ++n) {
        stepper.do_step(system, state, 0.0, duration / steps);
    }
    return state;
}

/// Five nodes on a level line of 1 m, pinned at the first.
Experiment swingingRope()
{
    return {.model = "rope",
            .method = "verlet",
            .step = 0.001,
            .duration = 2,
            .parameters = {{"nodes", 5}, {"end", Value::list({1, 0})}, {"node_mass", 0.1}, {"stiffness", 200}}};
}

Experiment smallCloth()
{
    return {.model = "cloth",
            .method = "verlet",
            .step = 0.001,
            .duration = 0.05,
            .parameters = {{"rows", 3},
                           {"columns", 4},
                           {"start", listOf({-1, 1, -1})},
                           {"end", listOf({1, 1, 1})},
                           {"node_mass", 0.1},
                           {"stiffness", 200}}};
}

/// The distance between a model's Jacobian and central differences, at a state shaken by this much.
double jacobianMiss(const OdeModel& model, Random& random, double shake)
{
    Motion motion = model.start(false);
    for (double& number : motion.y) {
        number += random.between(-shake, shake);
    }
    std::vector<MatrixEntry> entries;
    if (!model.hasSparseJacobian() || !model.jacobian(0, motion.y, motion.modes, entries)) {
        return infinity;
    }
    const std::size_t size = motion.y.size();
    std::vector<std::vector<double>> columns(size, std::vector<double>(size));
    for (const MatrixEntry& entry : entries) {
        columns.at(static_cast<std::size_t>(entry.column)).at(static_cast<std::size_t>(entry.row)) += entry.value;
    }
    constexpr double delta = 1e-6;
    double squared = 0;
    std::vector<double> above(size);
    std::vector<double> below(size);
    for (std::size_t column = 0; column < size; ++column) {
        std::vector<double> y = motion.y;
        y[column] += delta;
        model.derivative(0, y, motion.modes, above);
        y[column] -= 2 * delta;
        model.derivative(0, y, motion.modes, below);
        for (std::size_t row = 0; row < size; ++row) {
            squared += square(columns[column][row] - (above[row] - below[row]) / (2 * delta));
        }
    }
    return std::sqrt(squared);
}

Vec3 cornerOf(const std::vector<double>& corners, std::size_t index)
{
    return {corners.at(3 * index), corners.at(3 * index + 1), corners.at(3 * index + 2)};
}

/// The body's x, y and z in the world: the edges that leave its first corner.
std::array<Vec3, 3> axesOf(const std::vector<double>& corners)
{
    const auto edge = [&](std::size_t to) {
        const Vec3 d = cornerOf(corners, to) - cornerOf(corners, 0);
        return d / length(d);
    };
    return {edge(1), edge(2), edge(4)};
}

/// A body on which nothing acts.
struct Top {
    Vec3 inertia;
    Vec3 omega;
    /// Near the middle axis a rounding error grows as fast as the flip does.
    double tolerance = 1e-9;

    Experiment experiment() const
    {
        return {.model = "rigid",
                .method = "analytic",
                .duration = 5,
                .parameters = {
                    {"inertia", listOf(inertia)}, {"omega", listOf(omega)}, {"orientation", listOf({0.3, -1.1, 0.7})}}};
    }

    /// Euler's equations for the spin, followed by the three axes, each of which turns by e' = w x e.
    std::array<Vec3, 4> after(double t, const std::array<Vec3, 3>& axes) const
    {
        using State = std::array<double, 12>;
        const auto unpacked = [](const State& y) {
            return std::array<Vec3, 4>{
                {{y[0], y[1], y[2]}, {y[3], y[4], y[5]}, {y[6], y[7], y[8]}, {y[9], y[10], y[11]}}};
        };
        const auto packed = [](Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
            return State{a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, d.x, d.y, d.z};
        };
        const auto system = [&](const State& y, State& slope, double /*t*/) {
            const auto [w, ex, ey, ez] = unpacked(y);
            const Vec3 spin = w.x * ex + w.y * ey + w.z * ez;
            slope = packed({(inertia.y - inertia.z) / inertia.x * w.y * w.z,
                            (inertia.z - inertia.x) / inertia.y * w.z * w.x,
                            (inertia.x - inertia.y) / inertia.z * w.x * w.y},
                           cross(spin, ex), cross(spin, ey), cross(spin, ez));
        };
        return unpacked(integrated(system, packed(omega, axes[0], axes[1], axes[2]), t, 1000));
    }
};

std::vector<Top> manyTops()
{
    std::vector<Top> tops;
    tops.reserve(400);
    Random random(1849);
    for (int i = 0; i < 60; ++i) {
        const Vec3 s = randomVector(random, 0.05, 1);
        tops.push_back({{s.y + s.z, s.x + s.z, s.x + s.y}, randomVector(random, -3, 3)});
    }
    // Oblate, prolate, spherical and nearly symmetric tops, and each order of three different moments.
    const std::vector<Vec3> moments{{2, 2, 3}, {2, 3, 2}, {3, 2, 2},         {3, 3, 1},        {3, 1, 3}, {1, 3, 3},
                                    {2, 2, 2}, {2, 3, 4}, {2, 4, 3},         {3, 2, 4},        {3, 4, 2}, {4, 2, 3},
                                    {4, 3, 2}, {3, 4, 6}, {2, 2 + 1e-10, 3}, {2, 3 - 1e-13, 3}};
    const std::vector<Vec3> spins{{0, 0, 0},  {2, 0, 0},  {0, -2, 0},  {0, 0, 2},   {1, 2, 0},
                                  {-1, 0, 2}, {0, 2, -1}, {1, -2, -3}, {-2, 1, 0.5}};
    for (const Vec3 inertia : moments) {
        for (const Vec3 omega : spins) {
            tops.push_back({inertia, omega});
        }
        for (const double tilt : {1e-3, -1e-6, 1e-10}) {
            for (const Vec3 omega : {Vec3{3, tilt, 0}, Vec3{tilt, 3, -2 * tilt}, Vec3{0, tilt, -3}}) {
                tops.push_back({inertia, omega, 1e-8});
            }
        }
    }
    // With these moments wx = ±2 wz is the separatrix itself, which creeps up to the middle axis for ever.
    for (const Vec3 omega : {Vec3{2, 0, 1}, Vec3{-2, 1, 1}, Vec3{2, -1, -1}, Vec3{-2, -0.5, -1}}) {
        tops.push_back({{3, 4, 6}, omega, 1e-8});
    }
    return tops;
}

Experiment onTheFloor(const Fields& parameters, double duration)
{
    return with({.model = "rigid",
                 .step = 0.002,
                 .duration = duration,
                 .parameters = {{"gravity", g}, {"floor", Value::flag(true)}, {"restitution", 0.3}, {"friction", 0.4}}},
                parameters);
}

constexpr std::array floorMethods{"symplectic-euler", "verlet", "position-verlet", "midpoint", "rk4"};

void addFloorMethods()
{
    QTest::addColumn<QByteArray>("method");
    for (const char* method : floorMethods) {
        QTest::newRow(method) << QByteArray(method);
    }
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    /// The spring above j nodes is longer by j m g / k, and j runs from 1 to 4.
    void aHangingRopeStretchesUnderItsWeight()
    {
        const double extension = (1 + 2 + 3 + 4) * 0.1 * g / 200;
        Experiment rope = with(swingingRope(), {{"end", Value::list({0, -1})}, {"drag", 2}});
        rope.duration = 3;
        for (const char* method : {"euler", "symplectic-euler", "verlet", "position-verlet", "rk4", "yoshida4",
                                   "implicit-euler", "trapezoid"}) {
            const Sample end = by(method, rope).last();
            KORAK_NEAR(end["stretch"], extension, 1e-10, method);
            KORAK_NEAR(end["tip_y"], -1 - extension, 1e-10, method);
            QCOMPARE(end["tip_x"], 0.0);
        }
        Run hanging(with(swingingRope(), {{"hanging", Value::flag(true)}}));
        do {
            KORAK_NEAR(hanging["tip_y"], -1 - extension, 1e-12, "it starts at rest");
        } while (hanging.advance());
    }

    /// Between fixed ends, mode p of n springs is sin(j p pi / n), at the frequency 2 sqrt(k / m) sin(p pi / 2n).
    void aChainSwingsInItsNormalModes()
    {
        constexpr int springs = 6;
        constexpr double speed = 0.3;
        for (int mode = 1; mode < springs; ++mode) {
            Experiment chain = with(
                swingingRope(),
                {{"nodes", springs + 1}, {"pinned", Value::list({1, springs + 1})}, {"gravity", 0}, {"stiffness", 10}});
            const auto shape = [&](int node) { return std::sin(pi * node * mode / springs); };
            chain.inputs.reserve(springs);
            for (int node = 1; node < springs; ++node) {
                chain.inputs.push_back(
                    act(0, "push", {{"body", node + 1}, {"impulse", Value::list({0.1 * speed * shape(node), 0})}}));
            }
            const double omega = 2 * std::sqrt(10 / 0.1) * std::sin(pi * mode / (2 * springs));
            for (const auto& [method, tolerance] : {std::pair{"rk4", 1e-9}, {"verlet", 2e-5}, {"trapezoid", 2e-5}}) {
                Run run(by(method, chain));
                for (const double t : {0.1, 0.37, 1.0}) {
                    const std::vector<double> x = run.at(t).positions();
                    for (int node = 0; node <= springs; ++node) {
                        KORAK_NEAR(x.at(2 * static_cast<std::size_t>(node)) - static_cast<double>(node) / springs,
                                   speed / omega * shape(node) * std::sin(omega * t), tolerance, method);
                    }
                }
            }
        }
    }

    void jacobiansAgreeWithDifferences()
    {
        const Experiment pointRope = with(swingingRope(), {{"end", Value::list({0, 0})}});
        const std::map<std::string, Experiment> systems{
            {"rope", swingingRope()},
            {"free rope in space", with(swingingRope(), {{"end", listOf({1, 1, 1})}, {"pinned", Value::list()}})},
            {"pins and drag", with(swingingRope(), {{"pinned", Value::list({2, 3, 5})}, {"drag", 0.7}})},
            {"zero-length springs", pointRope},
            {"cloth", smallCloth()},
            {"cloth in the wind", with(smallCloth(), {{"pinned", Value::list({1, 4})}, {"drag", 0.7}, {"wind", 3}})},
            {"cloth in a sphere", with(smallCloth(), {{"sphere_radius", 1.4}, {"pinned", Value::list({6})}})},
            {"cloth on a line", with(smallCloth(), {{"end", listOf({-1, 1, 1})}})}};
        Random random(7);
        for (const auto& [name, experiment] : systems) {
            const auto model = modelOf(experiment);
            // The elements are about k / m = 2000.
            for (const double shake : {0.0, 0.01, 0.1, 0.1}) {
                KORAK_NEAR(jacobianMiss(*model, random, shake), 0, 1e-4, name);
            }
        }
    }

    /// With no pin the springs cancel, and the mean velocity relaxes to the wind's at the rate c / m.
    void theWindCarriesAFreeCloth()
    {
        Experiment cloth = with(smallCloth(), {{"pinned", Value::list()}, {"drag", 0.2}, {"wind", 3}});
        cloth.duration = 1;
        const double lag = (1 - std::exp(-2.0)) / 2;
        for (const char* method : {"verlet", "yoshida4", "rk4"}) {
            const Vec3 first = cornerOf(Run(by(method, cloth)).at(1).positions(), 0);
            KORAK_NEAR(first.y, 1 - g / 2 * (1 - lag), 1e-5, method);
            KORAK_NEAR(first.z, -1 + 3 * (1 - lag), 1e-5, method);
        }
    }

    void constraintsHoldTheLengthAndLoseEnergy()
    {
        Experiment rope = by("constraints", swingingRope());
        rope.step = 0.005;
        rope.settings = {{"iterations", 200}};
        Run soft(with(rope, {{"stiffness", 1}}));
        Run stiff(with(rope, {{"stiffness", 1e9}}));
        for (double energy = soft["energy"]; soft.advance() && stiff.advance(); energy = soft["energy"]) {
            QVERIFY(sameBits(soft.state(), stiff.state()));
            KORAK_NEAR(soft["stretch"], 0, 1e-7, "the length");
            QCOMPARE(soft["energy"], stiff["energy"]);
            QCOMPARE_LE(soft["energy"], energy + 1e-4);
        }
        QCOMPARE(soft.time(), rope.duration);
        QCOMPARE_LT(soft["energy"], -0.01);

        rope.settings = {{"iterations", 1}};
        QCOMPARE_GT(rope.at(0.5)["stretch"], 1e-4);
    }

    /// One link is a pendulum, which at a small swing has the frequency sqrt(g / L).
    void oneConstraintIsAPendulum()
    {
        const double swing = 0.01;
        const Experiment pendulum = with(by("constraints", swingingRope()),
                                         {{"nodes", 2}, {"end", Value::list({std::sin(swing), -std::cos(swing)})}});
        for (const double t : {0.3, 1.0, 2.0}) {
            KORAK_NEAR(pendulum.at(t)["tip_x"], swing * std::cos(std::sqrt(g) * t), 0.01 * swing, "the swing");
        }
    }

    /// The news passes sqrt(k / m) = 50 nodes a second, while the centre of mass falls freely from the first moment.
    void theBottomOfASlinkyWaits()
    {
        Experiment slinky = with(swingingRope(), {{"nodes", 30},
                                                  {"end", Value::list({0, 0})},
                                                  {"hanging", Value::flag(true)},
                                                  {"node_mass", 0.008},
                                                  {"stiffness", 20}});
        slinky.inputs = {act(0.1, "release", {{"body", 1}})};
        Run run(slinky);
        const auto centre = [&] {
            const std::vector<double> x = run.positions();
            double sum = 0;
            for (std::size_t i = 1; i < x.size(); i += 2) {
                sum += x[i];
            }
            return sum / 30;
        };
        const double bottom = -0.008 * g / 20 * (29.0 * 30 / 2);
        const double centreAtStart = centre();
        const double freeFall = g * square(0.3) / 2;
        run.at(0.4);
        KORAK_NEAR(run["tip_y"], bottom, 1e-9, "the bottom");
        KORAK_NEAR(centre(), centreAtStart - freeFall, 1e-10, "the centre of mass");
        QCOMPARE_LT(run["first_y"], -2 * freeFall);
        QCOMPARE_LT(run.at(0.9)["tip_y"], bottom - 0.5);
    }

    void pinsHoldAndLetGoAndReplay()
    {
        Experiment rope = swingingRope();
        rope.duration = 0.4;
        rope.inputs = {act(0.1, "pin", {{"body", 5}}),
                       act(0.15, "push", {{"body", 5}, {"impulse", Value::list({1, 1})}}),
                       act(0.2, "pin", {{"body", 5}, {"position", Value::list({0.75, 0.25})}}),
                       act(0.3, "release", {{"body", 5}})};
        for (const Experiment& experiment : rope.underEveryMethod()) {
            const std::string& method = experiment.method;
            Run run(experiment);
            const double held = run.at(0.1)["tip_y"];
            QVERIFY2(held < -0.04, method.c_str());
            KORAK_NEAR(run.at(0.19)["tip_y"], held, 1e-13, method);
            KORAK_NEAR(run.at(0.29)["tip_x"], 0.75, 1e-13, method);
            KORAK_NEAR(run["tip_y"], 0.25, 1e-13, method);
            run.at(0.4);
            QVERIFY2(std::hypot(run["tip_x"] - 0.75, run["tip_y"] - 0.25) > 1e-3, method.c_str());
            KORAK_NEAR(run["first_y"], 0, 1e-13, method);

            // Saved, read again, and scrubbed backwards.
            const auto plan = planOf(printScenario(experiment.scenario()));
            Comparison comparison;
            comparison.setPlan(plan);
            for (const double t : {0.4, 0.31, 0.25, 0.12, 0.05}) {
                comparison.setCursor(t);
                comparison.seek(Slice());
                const std::vector<double> channels = comparison.frame(nullptr).runs.at(0).channels;
                run.at(t);
                QVERIFY2(sameBits({channels.at(0), channels.at(1), channels.at(3)},
                                  {run["tip_x"], run["tip_y"], run["energy"]}),
                         method.c_str());
            }
        }
    }

    void coincidentNodesGiveADefinedMotion()
    {
        Experiment rope = swingingRope();
        rope.duration = 0.05;
        Experiment folded = rope;
        folded.inputs = {act(0, "move", {{"body", 2}, {"position", Value::list({0, 0})}})};
        const Experiment point = with(rope, {{"end", Value::list({0, 0})}});
        const std::vector<Experiment> awkward{
            point, folded, with(smallCloth(), {{"end", listOf({-1, 1, -1})}}),
            with(smallCloth(), {{"sphere_radius", 0.1}, {"sphere_centre", listOf({1, 1, 1})}}),
            with(rope, {{"stiffness", 0}, {"gravity", 0}})};
        for (const Experiment& base : awkward) {
            for (const char* method : {"verlet", "rk4", "implicit-euler", "dopri5", "constraints"}) {
                Run run(by(method, base));
                run.at(base.duration);
                QVERIFY2(!run.stopped(), by(method, base).halt().c_str());
                QVERIFY2(std::ranges::all_of(run.state(), [](double x) { return std::isfinite(x); }), method);
                QVERIFY2(std::isfinite(run["energy"]), method);
            }
        }
        KORAK_NEAR(with(point, {{"pinned", Value::list()}}).last()["tip_y"], -g * square(0.05) / 2, 1e-14, "free fall");
    }

    void badInputIsRefusedWithItsCause()
    {
        const auto messageOf = [](const Experiment& experiment) {
            const auto problem = problemOf([&] { experiment.plan(); });
            return problem ? problem->message().render().append(" ").append(problem->place.key) : "accepted";
        };
        const Experiment rope = swingingRope();
        KORAK_CONTAINS(messageOf(with(rope, {{"pinned", Value::list({1, 6})}})), "no node 6");
        KORAK_CONTAINS(messageOf(with(rope, {{"pinned", Value::list({0})}})), "pinned");
        KORAK_CONTAINS(messageOf(with(smallCloth(), {{"pinned", Value::list({13})}})), "from 1 to 12");
        KORAK_CONTAINS(messageOf(with(rope, {{"nodes", 1}})), "nodes");
        KORAK_CONTAINS(messageOf(with(rope, {{"nodes", 100'001}})), "nodes");
        KORAK_CONTAINS(messageOf(with(smallCloth(), {{"rows", 100'000}, {"columns", 100'000}})), "limit");
        KORAK_CONTAINS(messageOf(with(rope, {{"hanging", Value::flag(true)}, {"stiffness", 0}})), "too weak");

        Experiment pinned = rope;
        pinned.inputs = {act(1, "pin", {{"body", 6}})};
        KORAK_CONTAINS(messageOf(pinned), "body");
        const Experiment body{.model = "rigid", .method = "rk4"};
        pinned = body;
        pinned.inputs = {act(0.5, "pin", {{"body", 1}})};
        KORAK_CONTAINS(messageOf(pinned), "nothing to pin");
        KORAK_CONTAINS(messageOf(with(body, {{"inertia", listOf({1, 1, 3})}})), "sum of the other two");
        KORAK_CONTAINS(messageOf(with(body, {{"inertia", listOf({0, 1, 1})}})), "inertia");
        KORAK_CONTAINS(messageOf(with(body, {{"size", listOf({1, 0, 1})}})), "size");
        KORAK_CONTAINS(messageOf(with(body, {{"orientation", Value::list({0, 0, 0, 0})}})), "four zeros");
        KORAK_CONTAINS(messageOf(by("rk4", onTheFloor({{"position", listOf({0, 0.1, 0})}}, 1))), "in the floor");
        KORAK_CONTAINS(messageOf(by("dopri5", onTheFloor({}, 1))), "fixed step");
        KORAK_CONTAINS(messageOf(by("analytic", onTheFloor({}, 1))), "no floor");
    }
};

class RigidTest : public QObject {
    Q_OBJECT

private slots:
    void eachShapeHasItsVolumeCentreAndInertia()
    {
        struct Solid {
            const char* shape;
            Value size;
            double volume;
            double centreY;
            Vec3 inertiaPerMass;
        };
        // The T-handle: a bar 3 long and a stem 1 long, of radius 0.1, with centres 0.6 apart.
        const auto across = [](double r, double l) { return (3 * r * r + l * l) / 12; };
        const double along = square(0.1) / 2;
        const double shift = 0.75 * square(0.15) + 0.25 * square(0.45);
        const std::vector<Solid> solids{
            {"box", listOf({1, 2, 3}), 6, 0, Vec3{4 + 9, 1 + 9, 1 + 4} / 12},
            {"cylinder", Value::list({1, 3}), pi * 0.25 * 3, 0, {across(0.5, 3), 0.25 / 2, across(0.5, 3)}},
            {"sphere", Value::list({3}), 4 * pi / 3 * std::pow(1.5, 3), 0, 0.4 * square(1.5) * Vec3{1, 1, 1}},
            {"t-handle",
             listOf({3, 1, 0.2}),
             pi * square(0.1) * 4,
             -0.15,
             {0.75 * along + 0.25 * across(0.1, 1) + shift, 0.75 * across(0.1, 3) + 0.25 * along,
              0.75 * across(0.1, 3) + 0.25 * across(0.1, 1) + shift}}};
        for (const Solid& solid : solids) {
            const Experiment body{.model = "rigid",
                                  .method = "rk4",
                                  .parameters = {{"shape", solid.shape}, {"size", solid.size}, {"density", 7}}};
            const double mass = 7 * solid.volume;
            const Vec3 inertia = mass * solid.inertiaPerMass;
            const std::vector<double> expected{solid.volume, mass,      0,        solid.centreY, 0,
                                               inertia.x,    inertia.y, inertia.z};
            const auto model = modelOf(body);
            std::vector<double> shown;
            for (const TraceLine& line : model->description().facts.lines) {
                collectNumbers(line.formula, shown);
            }
            QCOMPARE(shown.size(), expected.size());
            for (std::size_t i = 0; i < shown.size(); ++i) {
                KORAK_NEAR(shown[i], expected[i], 1e-11, solid.shape);
            }
            const Sample moving = with(body, {{"omega", listOf({1, 2, 3})}, {"velocity", listOf({0, 0, 1})}}).at(0);
            KORAK_NEAR(moving["kinetic"], (mass + dot(inertia, {1, 4, 9})) / 2, 1e-10, solid.shape);
        }
    }

    void theAngularMomentumStandsStillInTheWorld()
    {
        const Top top{{2, 3, 4}, {0.3, 3, -0.2}};
        for (const auto& [method, tolerance] :
             {std::pair{"analytic", 1e-11}, {"rk4", 1e-6}, {"yoshida4", 1e-5}, {"verlet", 5e-3}}) {
            // Gravity acts at the centre of mass, and so changes nothing.
            Run run(with(by(method, top.experiment()), {{"gravity", g}}));
            const auto momentum = [&] {
                const auto [ex, ey, ez] = axesOf(run.positions());
                return 2 * run["wx"] * ex + 3 * run["wy"] * ey + 4 * run["wz"] * ez;
            };
            const Vec3 start = momentum();
            double lowestSpin = 3;
            while (run.advance()) {
                KORAK_NEAR(length(momentum() - start), 0, tolerance, method);
                KORAK_NEAR(run["angular_momentum"], length(Vec3{0.6, 9, -0.8}), tolerance, method);
                lowestSpin = std::min(lowestSpin, run["wy"]);
            }
            QVERIFY2(lowestSpin < -2, "It flips about its middle axis.");
            KORAK_NEAR(run["y"], -g * 25 / 2, 1e-9, method);
        }
    }

    void theFreeRotationAgreesWithOdeint()
    {
        std::string misses;
        for (const Top& top : manyTops()) {
            const auto model = modelOf(top.experiment());
            const Motion start = model->start(true);
            const auto solution = model->solve(start);
            std::vector<double> corners;
            model->positions(start, corners);
            const std::array<Vec3, 3> axesAtStart = axesOf(corners);
            std::vector<double> channels(model->description().channels.size());
            for (const double t : {0.01, 1.3, 9.0, -4.0}) {
                Motion motion = start;
                motion.t = t;
                solution->evaluate(motion, nullptr);
                model->positions(motion, corners);
                model->sample(motion, channels, Detail::All);
                const auto [ex, ey, ez] = axesOf(corners);
                const std::array<Vec3, 4> expected = top.after(t, axesAtStart);
                const double spinMiss = length(Vec3{channels[0], channels[1], channels[2]} - expected[0]);
                const double turnMiss = length(ex - expected[1]) + length(ey - expected[2]) + length(ez - expected[3]);
                if (!(spinMiss + turnMiss <= top.tolerance)) {
                    const std::string label = Value::list({listOf(top.inertia), listOf(top.omega), t}).spelling();
                    misses.append(describeMiss(label, "the miss", spinMiss + turnMiss, 0, top.tolerance)).append("\n");
                    break;
                }
            }
        }
        QVERIFY2(misses.empty(), misses.c_str());
    }

    /// In one step of 1 s at 1 rad/s, Euler turns a cube by only 2 atan(1/2). Each corner misses by a chord.
    void theErrorIncludesTheOrientation()
    {
        const Experiment cube{
            .model = "rigid", .method = "euler", .step = 1, .parameters = {{"size", 2}, {"omega", 1}}};
        const double chord = 2 * std::sqrt(2.0) * std::sin((1 - 2 * std::atan(0.5)) / 2);
        KORAK_NEAR(cube.steps().back()["error"], std::sqrt(8.0) * chord, 1e-13, "eight corners");
    }

    void methodsKeepTheirOrderOnARigidBody()
    {
        const Experiment free = Top{{2, 3, 4}, {1, 2, -1.5}}.experiment();
        const Value force = Value::record({{"force", listOf({1, 2, 0})}, {"point", listOf({0.5, 0, 1})}});
        for (const Experiment& base : {free, with(free, {{"forces", Value::list({force})}})}) {
            for (const auto& [method, order] : {std::pair{"symplectic-euler", 1},
                                                {"verlet", 2},
                                                {"position-verlet", 2},
                                                {"yoshida4", 4},
                                                {"rk4", 4}}) {
                Experiment experiment = by(method, base);
                experiment.duration = 1;
                experiment.step = order > 2 ? 0.025 : 0.004;
                const double coarse = experiment.steps().back()["error"];
                experiment.step /= 2;
                KORAK_NEAR(std::log2(coarse / experiment.steps().back()["error"]), order, 0.15, method);
            }
        }
    }

    /// A force F along x, at a point r above the centre, gives a = F / m and I angle'' = -F r cos(angle).
    void aForceAtAPointPushesAndTurns()
    {
        using State = std::array<double, 2>;
        const double inertia = 2 * (1 + square(0.6)) / 12;
        const auto system = [&](const State& y, State& slope, double /*t*/) {
            slope = {y[1], -3 * 0.25 * std::cos(y[0]) / inertia};
        };
        const Value force = Value::record({{"force", listOf({3, 0, 0})}, {"point", listOf({0, 0.25, 0})}});
        // The faster spins go through several whole turns.
        for (const double spin : {0.0, 1.0, 6.0, -6.0}) {
            for (const char* method : {"rk4", "yoshida4"}) {
                Run run({.model = "rigid",
                         .method = method,
                         .step = 0.004,
                         .duration = 4,
                         .parameters = {{"mass", 2}, {"omega", spin}, {"forces", Value::list({force})}}});
                const double energy = run["energy"];
                for (const double t : {0.1, 1.0, 2.5, 4.0}) {
                    const State expected = integrated(system, State{0, spin}, t, 500);
                    KORAK_NEAR(run.at(t)["x"], 3.0 / 2 * t * t / 2, 1e-10, method);
                    KORAK_NEAR(run["angle"], expected[0], 1e-6, method);
                    KORAK_NEAR(run["wz"], expected[1], 1e-6, method);
                    KORAK_NEAR(run["energy"], energy, 1e-6, method);
                }
            }
        }
        const Experiment steady{.model = "rigid", .method = "analytic", .duration = 10, .parameters = {{"omega", -3}}};
        KORAK_NEAR(steady.last()["angle"], -30, 1e-12, "a steady spin");
    }

    void aBoxSlidesAsFarAsFrictionAllows_data() { addFloorMethods(); }
    void aBoxSlidesAsFarAsFrictionAllows()
    {
        QFETCH(const QByteArray, method);
        for (const Vec3 velocity : {Vec3{3, 0, 0}, Vec3{-1.8, 0, 2.4}}) {
            const Experiment box = onTheFloor({{"size", listOf({1, 0.2, 0.8})}, {"velocity", listOf(velocity)}}, 1);
            const Sample end = by(method.toStdString(), box).last();
            const Vec3 expected = 3 / (2 * 0.4 * g) * velocity;
            KORAK_NEAR(length(Vec3{end["x"] - expected.x, 0, end["z"] - expected.z}), 0, 3 * box.step,
                       "v^2 / (2 mu g)");
            KORAK_NEAR(end["y"], 0.1, 1e-9, "the height");
            KORAK_NEAR(end["angle"], 0, 1e-3, "it does not turn");
            QCOMPARE(end["kinetic"], 0.0);
        }
    }

    /// Friction has no torque about the point of contact, so rolling begins at v / (1 + I / m r^2).
    void roundBodiesEndUpRolling_data() { addFloorMethods(); }
    void roundBodiesEndUpRolling()
    {
        QFETCH(const QByteArray, method);
        for (const auto& [shape, share] : {std::pair{"sphere", 5.0 / 7}, {"cylinder", 2.0 / 3}}) {
            const Experiment body = onTheFloor({{"shape", shape},
                                                {"size", Value::list({0.5, 1})},
                                                {"orientation", listOf({pi / 2, 0, 0})},
                                                {"velocity", listOf({3, 0, 0})}},
                                               2);
            Run run(by(method.toStdString(), body));
            KORAK_NEAR(run.at(0.1)["vx"], 3 - 0.4 * g * 0.1, 0.01, shape);
            KORAK_NEAR(run.at(2)["vx"], 3 * share, 1e-4, shape);
            KORAK_NEAR(0.25 * length(Vec3{run["wx"], run["wy"], run["wz"]}), 3 * share, 1e-4, shape);
            KORAK_NEAR(run["y"], 0.25, 1e-6, shape);
        }
    }

    /// From a height of 1 it rises to e^2, give or take the distance that it covers in one step.
    void aBounceKeepsTheRestitutionsShare_data() { addFloorMethods(); }
    void aBounceKeepsTheRestitutionsShare()
    {
        QFETCH(const QByteArray, method);
        for (const char* shape : {"sphere", "box", "cylinder"}) {
            for (const double e : {0.5, 0.8, 1.0}) {
                const Experiment body = onTheFloor(
                    {{"shape", shape}, {"size", 0.5}, {"position", listOf({0, 1.25, 0})}, {"restitution", e}}, 1.2);
                Run run(by(method.toStdString(), body));
                const double fall = std::sqrt(2 / g);
                KORAK_NEAR(run.at(fall * (1 + e))["y"] - 0.25, e * e, 2 * g * fall * body.step, shape);
                KORAK_NEAR(run["angle"], 0, 1e-6, shape);
            }
        }
    }

    /// Restitution and friction together can create energy at a corner, unless the response takes care.
    /// The allowance is for the lift out of the floor, which is at most one step's fall.
    void noBounceGainsEnergy()
    {
        Random random(11);
        for (const char* shape : {"box", "cylinder", "t-handle"}) {
            for (const auto& [restitution, friction] : {std::pair{1.0, 0.0}, {1.0, 0.5}, {0.9, 1.0}}) {
                for (int drop = 0; drop < 3; ++drop) {
                    Experiment body = onTheFloor({{"shape", shape},
                                                  {"position", listOf({0, 1.2, 0})},
                                                  {"orientation", listOf(randomVector(random, -1, 1))},
                                                  {"restitution", restitution},
                                                  {"friction", friction}},
                                                 4);
                    body.step = 0.0005;
                    Run run(by("verlet", body));
                    for (double energy = run["energy"]; run.advance(); energy = run["energy"]) {
                        KORAK_NEAR(std::max(run["energy"] / energy, 1.0), 1, 0.01, shape);
                    }
                }
            }
        }
    }

    void aDroppedBodyComesToRestFlat_data()
    {
        QTest::addColumn<QByteArray>("method");
        QTest::addColumn<int>("drop");
        for (const char* method : floorMethods) {
            for (int drop = 0; drop < 6; ++drop) {
                QTest::addRow("%s, drop %d", method, drop) << QByteArray(method) << drop;
            }
        }
    }

    void aDroppedBodyComesToRestFlat()
    {
        QFETCH(const QByteArray, method);
        QFETCH(const int, drop);
        struct Drop {
            const char* shape;
            Vec3 size;
            /// Of its centre, on each of the sides on which it can lie.
            std::vector<double> heights;
        };
        const Drop box{"box", {0.8, 0.5, 0.4}, {0.4, 0.25, 0.2}};
        const Drop handle{"t-handle", {1, 0.55, 0.14}, {0.07}};
        const Drop cylinder{"cylinder", {0.6, 0.3, 0.6}, {0.15, 0.3}};
        const Drop body = std::array{box, box, box, handle, handle, cylinder}.at(static_cast<std::size_t>(drop));
        // Nothing resists rolling, so the cylinder is tilted in a plane in which it cannot start to roll.
        Random random(static_cast<std::uint64_t>(drop));
        const bool planar = body.shape == cylinder.shape;
        Run run(by(method.toStdString(),
                   onTheFloor({{"shape", body.shape},
                               {"size", listOf(body.size)},
                               {"position", listOf({0, 1.2, 0})},
                               {"orientation", listOf(planar ? Vec3{0, 0, 0.4} : randomVector(random, -1, 1))},
                               {"omega", listOf(planar ? Vec3() : randomVector(random, -3, 3))}},
                              6)));
        const double energy = run["energy"];
        const double lowest = std::ranges::min(body.heights);
        while (run.time() < 5 && run.advance()) {
            QCOMPARE_GE(run["y"], lowest - 1e-9);
            QCOMPARE_LE(run["energy"], 1.001 * energy);
        }
        QCOMPARE(run["kinetic"], 0.0);
        const double y = run["y"];
        KORAK_NEAR(y, std::ranges::min(body.heights, {}, [&](double height) { return std::abs(height - y); }), 1e-6,
                   body.shape);
        const std::vector<double> resting = run.positions();
        while (run.advance()) {
            const std::vector<double> now = run.positions();
            QVERIFY(std::ranges::equal(now, resting, [](double a, double b) { return std::abs(a - b) < 1e-14; }));
        }
        QVERIFY(!run.stopped());
    }
};

KORAK_TEST(NetworkTest)
KORAK_TEST(RigidTest)
#include "mechanics_test.moc"
