// Fields, pendulums and orbits, against conservation laws and an integration that shares no code with them.

#include "core/base/random.h"
#include "core/editing/charts.h"
#include "core/errors/reference.h"
#include "tests/core/experiment.h"

#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

#include <numbers>

using namespace korak;
using namespace korak::test;
using std::numbers::pi;

namespace {

using State = std::vector<double>;
using Derivative = std::function<State(const State&)>;

State integrated(const Derivative& f, State state, double duration, int steps = 2000)
{
    boost::numeric::odeint::runge_kutta_fehlberg78<State> stepper;
    for (int n = 0; n < steps; ++n) {
        stepper.do_step([&](const State& y, State& slope, double /*t*/) { slope = f(y); }, state, 0.0,
                        duration / steps);
    }
    return state;
}

void compare(const Experiment& experiment, double t, const std::vector<std::string>& channels, const State& expected,
             double tolerance = 1e-9)
{
    const Sample sample = experiment.at(t);
    for (std::size_t i = 0; i < channels.size(); ++i) {
        KORAK_NEAR(sample[channels[i]], expected[i], tolerance,
                   channels[i] + " by " + experiment.method + " " + Value::record(experiment.parameters).spelling());
    }
}

/// The closed form, before the start too, and the model's own forces under a tight integration.
void compareBothWays(Experiment experiment, const std::vector<std::string>& channels, const Derivative& f,
                     const State& start, double tolerance = 1e-9)
{
    experiment.method = "analytic";
    const double t = experiment.duration;
    compare(experiment, -t / 2, channels, integrated(f, start, -t / 2), tolerance);
    const State end = integrated(f, start, t);
    compare(experiment, t, channels, end, tolerance);
    experiment.method = "dopri5";
    experiment.settings = {{"tolerance", 1e-13}};
    compare(experiment, t, channels, end, 100 * tolerance);
}

void comparePendulum(double gravity, double length, double angle, double omega, double tolerance = 1e-9)
{
    compareBothWays(
        {.model = "pendulum",
         .duration = 4,
         .parameters = {{"gravity", gravity}, {"length", length}, {"angle", angle}, {"omega", omega}}},
        {"angle", "omega"},
        [&](const State& y) {
            return State{y[1], -gravity / length * std::sin(y[0])};
        },
        {angle, omega}, tolerance);
}

Value body(double mass, std::vector<Value> position, std::vector<Value> velocity)
{
    return Value::record({{"mass", mass},
                          {"position", Value::list(std::move(position))},
                          {"velocity", Value::list(std::move(velocity))}});
}

Experiment orbits(std::vector<Value> bodies, const std::string& method, double duration)
{
    return {.model = "orbits",
            .method = method,
            .duration = duration,
            .parameters = {{"gravity_constant", 1}, {"bodies", Value::list(std::move(bodies))}}};
}

/// Two bodies with G = 1. The state is both positions, then both velocities.
struct TwoBodies {
    double m1, m2;
    State start;

    static std::vector<std::string> channels()
    {
        return {"x1", "y1", "z1", "x2", "y2", "z2", "vx1", "vy1", "vz1", "vx2", "vy2", "vz2"};
    }

    State operator()(const State& y) const
    {
        State slope(12);
        const double cube = std::pow(std::hypot(y[3] - y[0], y[4] - y[1], y[5] - y[2]), 3);
        std::copy(y.begin() + 6, y.end(), slope.begin());
        for (std::size_t i = 0; i < 3; ++i) {
            slope[6 + i] = m2 * (y[3 + i] - y[i]) / cube;
            slope[9 + i] = m1 * (y[i] - y[3 + i]) / cube;
        }
        return slope;
    }

    Experiment experiment(double duration) const
    {
        const State& y = start;
        return orbits(
            {body(m1, {y[0], y[1], y[2]}, {y[6], y[7], y[8]}), body(m2, {y[3], y[4], y[5]}, {y[9], y[10], y[11]})},
            "analytic", duration);
    }

    void check(double duration) const { compareBothWays(experiment(duration), channels(), *this, start); }
};

Experiment cluster(int count)
{
    return {.model = "orbits",
            .method = "verlet",
            .parameters = {{"gravity_constant", 1}, {"count", count}, {"softening", 0.05}}};
}

} // namespace

class MotionsTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsFollowTheirStreamlines()
    {
        Random random(31);
        for (int i = 0; i < 10; ++i) {
            const bool circle = i % 2 == 0;
            const double rate = random.between(0.1, 2);
            const State start{random.between(-2, 2), random.between(-2, 2)};
            compareBothWays(
                {.model = "field",
                 .duration = 3,
                 .parameters =
                     {{"kind", circle ? "circle" : "feather"}, {"rate", rate}, {"x", start[0]}, {"y", start[1]}}},
                {"x", "y"},
                [&](const State& y) {
                    return circle ? State{-rate * y[1], rate * y[0]} : State{1, -rate * y[1]};
                },
                start);
        }
    }

    void eulerSpiralsOutOfTheCircleAndOvershootsInTheFeather()
    {
        Experiment field{.model = "field",
                         .method = "euler",
                         .step = 0.25,
                         .duration = 2.5,
                         .parameters = {{"kind", "circle"}, {"rate", 10}, {"x", 0}, {"y", 1}}};
        KORAK_NEAR(std::hypot(field.last()["x"], field.last()["y"]), std::pow(1 + 2.5 * 2.5, 5), 1e-9, "circle");
        field.parameters[0].second = "feather";
        for (const Sample& sample : field.steps()) {
            KORAK_NEAR(sample["y"], std::pow(-1.5, sample.step), 1e-12, "feather");
        }
    }

    void thePendulumSwingsAndRotates()
    {
        Random random(32);
        for (int i = 0; i < 40; ++i) {
            const double gravity = random.between(2, 12) * (i % 4 == 0 ? -1 : 1);
            const double length = random.between(0.5, 2);
            const double angle = random.between(-10, 10);
            comparePendulum(gravity, length, angle, random.between(-1, 1) * (i % 2 == 0 ? 2 : 12));
        }
    }

    void thePendulumHoldsInItsLimits()
    {
        // From the bottom, with g = L, a speed of 2 just reaches the top.
        for (const double omega : {2.0, -2.0, 2 - 1e-6, 2 + 1e-6, 2 - 1e-13, 2 + 1e-13, 1e-9, 0.0}) {
            comparePendulum(1, 1, 0, omega);
        }
        for (const double angle : {pi, -pi, pi - 1e-7, 3.1, -3.1, 2 * pi}) {
            comparePendulum(1, 1, angle, 0);
            comparePendulum(1, 1, angle, -0.5);
        }
        comparePendulum(0, 1, 0.3, 0);
        comparePendulum(0, 1, 0.3, -2);
        comparePendulum(-1, 1, 0, 0);
        comparePendulum(-1, 1, 0, 1);
    }

    void aRightAngleSwingHasItsEllipticPeriod()
    {
        // The period is 4 K(1/2) = Γ(1/4)^2 / sqrt(pi).
        const double period = square(std::tgamma(0.25)) / std::sqrt(pi);
        const Experiment pendulum{
            .model = "pendulum", .method = "analytic", .parameters = {{"gravity", 1}, {"angle", pi / 2}}};
        compare(pendulum, 1000.25 * period, {"angle", "omega", "energy"}, {0, -std::sqrt(2.0), 1}, 1e-10);
    }

    void theDoublePendulumKeepsItsEnergy()
    {
        Experiment pendulum{.model = "double-pendulum",
                            .method = "dopri5",
                            .duration = 10,
                            .parameters = {{"gravity", 10},
                                           {"mass1", 2},
                                           {"mass2", 3},
                                           {"length1", 1.5},
                                           {"length2", 0.5},
                                           {"angle1", pi / 2},
                                           {"angle2", pi / 2},
                                           {"omega1", 1},
                                           {"omega2", -2}},
                            .settings = {{"tolerance", 1e-12}}};
        // Both arms are level, so the bobs are 1.5 and 2 above their lowest points, and move at 1.5 and 0.5.
        const double energy = 2 * (15 + 1.5 * 1.5 / 2) + 3 * (20 + 0.5 * 0.5 / 2);
        for (const double t : {0.0, 1.0, 10.0}) {
            KORAK_NEAR(pendulum.at(t)["energy"], energy, 1e-6, "free");
        }
        pendulum.parameters.emplace_back("damping", 0.5);
        QVERIFY(pendulum.last()["energy"] < pendulum.at(1)["energy"] && pendulum.at(1)["energy"] < energy);
    }

    /// With equal arms and bobs the slow mode has angle2 = sqrt(2) angle1 and w^2 = (2 - sqrt(2)) g / L.
    void theDoublePendulumHasItsSlowMode()
    {
        const double root = std::sqrt(2.0);
        const Experiment pendulum{.model = "double-pendulum",
                                  .method = "rk4",
                                  .duration = 5,
                                  .parameters = {{"gravity", 1}, {"angle1", 1e-5}, {"angle2", root * 1e-5}}};
        const double angle = 1e-5 * std::cos(5 * std::sqrt(2 - root));
        compare(pendulum, 5, {"angle1", "angle2"}, {angle, root * angle}, 1e-13);
    }

    void chaosOutgrowsTheReference()
    {
        const Experiment pendulum{.model = "double-pendulum",
                                  .method = "rk4",
                                  .duration = 60,
                                  .parameters = {{"angle1", 2.5}, {"angle2", 2.5}}};
        const RunPlan run = pendulum.plan()->runs.front();
        Runner runner(run.recipe);
        Reference reference(run);
        Slice slice;
        std::vector<double> errors;
        for (int t = 1; t <= 60; ++t) {
            runner.seek(t, slice);
            reference.seek(runner.time(), slice);
            errors.push_back(reference.errorOf(runner.simulation()));
        }
        QVERIFY(std::isfinite(errors[4]) && std::isnan(errors.back()));
        KORAK_CONTAINS(reference.note(Text::verbatim("rk4")).value_or(Text()).render(), "cannot be trusted");
    }

    void keplerHoldsOnEveryConic()
    {
        // At a distance of 1 with a total mass of 2, a speed of 2 is just enough to escape.
        for (const double speed : {1.0, std::sqrt(2.0), 1.8, 2 - 1e-9, 2.0, 2 + 1e-9, 3.0, 30.0}) {
            TwoBodies{1.5, 0.5, {0, 0, 0, 1, 0, 0, 0, 0, 0, 0, speed, 0}}.check(6);
        }
        TwoBodies{1, 0, {0, 0, 0, 1, 0, 0, 0, 0, 0, 0.2, 1, 0}}.check(6);
        Random random(33);
        for (int i = 0; i < 12; ++i) {
            TwoBodies pair{random.between(0.2, 1), random.between(0.2, 1), State(12)};
            std::ranges::generate(pair.start, [&] { return random.between(-0.2, 0.2); });
            // Apart and moving sideways, so that no encounter is too close for the fixed step of the check.
            pair.start[3] += 1.5;
            pair.start[10] += random.between(0.9, 1.6);
            pair.check(10);
        }
    }

    void keplersThirdLawHoldsForAMillionTurns()
    {
        // A speed of 1/2 at a distance of 1 gives a semi-major axis of 4/7.
        const Experiment comet = orbits({body(1, {0, 0}, {0, 0}), body(0, {1, 0}, {0, 0.5})}, "analytic", 1);
        const double period = 2 * pi * std::pow(4.0 / 7, 1.5);
        compare(comet, 1e6 * period, {"x2", "y2", "vy2"}, {1, 0, 0.5}, 1e-8);
        compare(comet, period / 2, {"x2", "y2", "vy2"}, {-1.0 / 7, 0, -3.5}, 1e-12);
    }

    void keplerGoesOnAfterAPush()
    {
        const TwoBodies pair{2, 1, {0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1.6, 0.3}};
        Experiment experiment = pair.experiment(5);
        experiment.inputs = {push(1.25, {0.4, -0.2, 0.6})};
        State state = integrated(pair, pair.start, 1.25);
        state[6] += 0.2;
        state[7] -= 0.1;
        state[8] += 0.3;
        compare(experiment, 5, TwoBodies::channels(), integrated(pair, state, 3.75));
    }

    /// From rest the fall takes half the period of an ellipse with half the distance as its semi-major axis.
    void bodiesThatMeetStopTheRun()
    {
        const TwoBodies pair{1, 1, {0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0}};
        pair.check(0.7);
        TwoBodies{1, 1, {0, 0, 0, 1, 0, 0, 0, 0, 0, 3, 0, 0}}.check(0.4);
        TwoBodies{1, 1, {0, 0, 0, 1, 0, 0, 0, 0, 0, -2, 0, 0}}.check(0.25);
        for (const Experiment& experiment : pair.experiment(2).underEveryMethod()) {
            if (experiment.methodInfo().pace != Pace::Fixed) {
                const bool exact = experiment.methodInfo().pace == Pace::Exact;
                KORAK_CONTAINS(experiment.halt(), exact ? "bodies meet at t = 0.785398" : "Bodies 1 and 2 have met");
                KORAK_NEAR(experiment.steps().back().t, pi / 4, 0.01, experiment.method);
            }
        }
    }

    void bodiesAtOnePointNeedSoftening()
    {
        Experiment experiment =
            orbits({body(1, {0, 0}, {0, 0}), body(1, {1, 0}, {0, 0}), body(1, {1, 0}, {0, 1})}, "rk4", 1);
        const auto problem = problemOf([&] { experiment.plan(); });
        QVERIFY(problem);
        KORAK_CONTAINS(problem->what(), "Bodies 2 and 3 are at one point");
        experiment.parameters.emplace_back("softening", 0.5);
        QCOMPARE(experiment.halt(), "");
    }

    void softeningIsAddedInSquares()
    {
        // A distance of 3 and a softening of 4 act as 5.
        Experiment experiment = orbits({body(2, {0, 0}, {0, 0}), body(5, {3, 0}, {0, 0})}, "euler", 1);
        experiment.step = 1;
        experiment.parameters.emplace_back("softening", 4);
        compare(experiment, 1, {"potential", "vx1", "vx2"}, {-2, 5 * 3.0 / 125, -2 * 3.0 / 125}, 1e-15);
        experiment.method = "analytic";
        QVERIFY(problemOf([&] { experiment.plan(); }));
    }

    void everyMethodKeepsMomentumAndSplittingsKeepAngularMomentum()
    {
        for (const Experiment& experiment : cluster(6).underEveryMethod()) {
            const Sample end = experiment.last();
            for (const std::string component : {"vx", "vy", "vz"}) {
                double sum = 0;
                for (int i = 1; i <= 6; ++i) {
                    sum += end[component + std::to_string(i)];
                }
                KORAK_NEAR(sum, 0, 1e-10, experiment.method);
            }
            if (experiment.method == "verlet" || experiment.method == "symplectic-euler" ||
                experiment.method == "yoshida4") {
                KORAK_NEAR(end["angular_momentum"], experiment.at(0)["angular_momentum"], 1e-13, experiment.method);
            }
        }
    }

    void aClusterComesFromTheSeedAndIsInBalance()
    {
        // A uniform ball has a potential energy of -3/5, and the virial theorem asks for half of that as kinetic.
        compare(cluster(1000), 0, {"potential", "kinetic"}, {-0.6, 0.3}, 0.03);
        const auto startWith = [](int seed) {
            Scenario scenario = cluster(20).scenario();
            scenario.settings.set("seed", seed);
            const auto recipe = makePlan(scenario, builtInCatalog())->runs.front().recipe;
            State positions;
            recipe->method->start(recipe->model, recipe->setup)->positions(positions);
            return positions;
        };
        QVERIFY(startWith(7) == startWith(7));
        QVERIFY(startWith(7) != startWith(8));
    }

    /// Robertson's reaction is so stiff that the explicit check needs a hundred thousand steps.
    void radauTakesLongStepsOnAStiffSystem()
    {
        Experiment reaction = typed("a' = -0.04 a + 1e4 b c\nb' = 0.04 a - 1e4 b c - 3e7 b^2\nc' = 3e7 b^2\n"
                                    "a(0) = 1\nb(0) = 0\nc(0) = 0",
                                    "radau", 1e-3, 40);
        reaction.settings = {{"tolerance", 1e-8}, {"absolute_tolerance", 1e-12}};
        const auto f = [](const State& y) {
            const double back = 1e4 * y[1] * y[2] - 0.04 * y[0];
            return State{back, -back - 3e7 * y[1] * y[1], 3e7 * y[1] * y[1]};
        };
        const State expected = integrated(f, {1, 0, 0}, 40, 100'000);
        compare(reaction, 40, {"a", "b", "c"}, expected, 1e-8);
        KORAK_NEAR(reaction.last()["b"] / expected[1], 1, 1e-6, "the scarce one");
        QVERIFY(reaction.last().step < 500);
        reaction.duration = 1e9;
        QCOMPARE(reaction.halt(), "");
        QVERIFY(reaction.last().step < 2000);
        KORAK_NEAR(reaction.last()["c"], 1, 1e-5, "all has reacted");
    }

    /// A first-order system, such as a field or a tumble, shows two numbers of its state instead.
    void aPhasePortraitIsAVelocityAgainstItsPosition()
    {
        const Experiment body{.model = "rigid", .step = 0.001};
        std::vector<Experiment> systems{with(body, {{"omega", listOf({0, -2, 0})}}), with(body, {{"gravity", 9.81}}),
                                        with(body, {{"floor", Value::flag(true)}, {"velocity", listOf({0, 1, 0})}})};
        for (const ModelInfo& model : builtInCatalog().models) {
            if (model.id != "field" && model.id != "rigid") {
                systems.push_back(specimen(model, 10));
            }
        }
        for (Experiment system : systems) {
            system.step /= 100;
            if (system.model == "double-pendulum") {
                system = with(system, {{"omega2", 1}});
            }
            system.duration = 30 * system.step;
            system = system.underEveryMethod(Pace::Fixed).front();
            const auto plan = system.plan();
            if (plan->description().velocity.empty()) {
                continue;
            }
            // The simplest methods move a position with the velocity at one end of the step.
            const ChartView chart = resolveChart(*plan, {"phase"});
            const Sample before = system.at(29 * system.step);
            const Sample after = system.last();
            const double rate = (after[chart.against] - before[chart.against]) / system.step;
            QVERIFY2(rate != 0, system.model.c_str());
            KORAK_NEAR(after[chart.channel], rate, 0.05 * std::abs(rate), system.model);
        }
    }
};

KORAK_TEST(MotionsTest)
#include "motions_test.moc"
