// Korak's closed forms against an integration that shares no code with them.

#include "core/base/random.h"
#include "tests/core/experiment.h"

#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

#include <array>

using namespace korak;
using namespace korak::test;

namespace {

template <class State, class System>
State stepped(const System& system, State state, double t, double h)
{
    boost::numeric::odeint::runge_kutta_fehlberg78<State>().do_step(system, state, t, h);
    return state;
}

struct Spring {
    using State = std::array<double, 2>;

    double m, k, c, force, w;
    State state;

    void integrate(double from, double to)
    {
        constexpr int steps = 1000;
        const auto system = [&](const State& y, State& slope, double t) {
            slope = {y[1], (force * std::cos(w * t) - k * y[0] - c * y[1]) / m};
        };
        for (int n = 0; n < steps; ++n) {
            state = stepped(system, state, from + (to - from) * n / steps, (to - from) / steps);
        }
    }

    Experiment experiment() const
    {
        return {.model = "spring",
                .method = "analytic",
                .duration = 5,
                .parameters = {{"mass", m},
                               {"stiffness", k},
                               {"damping", c},
                               {"drive_force", force},
                               {"drive_frequency", w},
                               {"x", state[0]},
                               {"v", state[1]}}};
    }
};

struct Ball {
    using State = std::array<double, 4>;

    double m, g, e, drag, wind, restSpeed;
    State state;
    bool resting = false;

    void integrate(double duration)
    {
        const auto system = [&](const State& y, State& slope, double /*t*/) {
            slope = {y[2], y[3], -drag * (y[2] - wind) / m, resting ? 0 : -drag * y[3] / m - g};
        };
        for (double left = duration; left > 0;) {
            double h = std::min(left, 0.002);
            const bool lands = stepped(system, state, 0, h)[1] < 0;
            double above = 0;
            for (int halvings = 0; lands && halvings < 60; ++halvings) {
                const double middle = (above + h) / 2;
                (stepped(system, state, 0, middle)[1] < 0 ? h : above) = middle;
            }
            state = stepped(system, state, 0, h);
            left -= h;
            if (lands) {
                // Hops slower than 1e-10 m/s are far below what the tests can see.
                resting = -e * state[3] < std::max(restSpeed, 1e-10);
                state = {state[0], 0, state[2], resting ? 0 : -e * state[3]};
            }
        }
    }

    Experiment experiment() const
    {
        return {.model = "ball",
                .duration = 6,
                .parameters = {{"mass", m},
                               {"gravity", g},
                               {"restitution", e},
                               {"drag", drag},
                               {"wind", wind},
                               {"rest_speed", restSpeed},
                               {"x", state[0]},
                               {"y", state[1]},
                               {"vx", state[2]},
                               {"vy", state[3]}}};
    }
};

Ball randomBall(Random& random)
{
    return {.m = random.between(0.5, 2),
            .g = random.between(3, 15),
            .e = 1,
            .state = {random.between(-1, 1), random.between(0.2, 2), random.between(-2, 2), random.between(-4, 4)}};
}

/// Every exact method that fits must agree with the integration, and so must the adaptive ones of high order.
void compare(Experiment experiment, double t, const Ball& expected)
{
    experiment.duration = t;
    experiment.method = "events";
    experiment.plan(); // It fits all of these balls, so a refusal is a failure.
    for (Experiment run : experiment.underEveryMethod()) {
        const MethodInfo& method = run.methodInfo();
        const bool adaptive = method.pace == Pace::Adaptive && method.order >= 4;
        if (!adaptive && method.pace != Pace::Exact) {
            continue;
        }
        run.settings = adaptive ? Fields{{"tolerance", 1e-12}} : Fields();
        const Sample end = run.last();
        const std::string label = run.method + " " + Value::record(run.parameters).spelling();
        const std::array channels{"x", "y", "vx", "vy"};
        for (std::size_t i = 0; i < channels.size(); ++i) {
            KORAK_NEAR(end[channels[i]], expected.state[i], adaptive ? 1e-6 : 1e-8, channels[i] + (" of " + label));
        }
    }
}

/// Dropped from 5 m at 10 m/s^2, it lands after 1 s at 10 m/s.
Experiment fiveMetreDrop(double restitution)
{
    return {.model = "ball",
            .method = "analytic",
            .duration = 10,
            .parameters = {{"y", 5}, {"gravity", 10}, {"restitution", restitution}}};
}

} // namespace

class ClosedFormsTest : public QObject {
    Q_OBJECT

private slots:
    void spring_data()
    {
        QTest::addColumn<double>("dampingRatio");
        QTest::addColumn<double>("frequencyRatio");
        QTest::addColumn<bool>("hasSpring");
        // The textbook formulas divide by zero at critical damping and at resonance, and lose their digits nearby.
        for (const double damping : {0.0, 1e-9, 0.2, 1 - 1e-10, 1.0, 1 + 1e-10, 3.0}) {
            for (const double frequency : {undefined, 0.0, 0.6, 1 - 1e-10, 1.0, 1.001}) {
                for (const bool hasSpring : {true, false}) {
                    QTest::addRow("damping %.11g, drive %.11g%s", damping, frequency, hasSpring ? "" : ", k = 0")
                        << damping << frequency << hasSpring;
                }
            }
        }
    }

    void spring()
    {
        QFETCH(double, dampingRatio);
        QFETCH(double, frequencyRatio);
        QFETCH(bool, hasSpring);
        const bool driven = !std::isnan(frequencyRatio);
        Random random(1);
        for (int trial = 0; trial < 4; ++trial) {
            const double m = trial == 0 ? 1 : random.between(0.5, 3);
            const double natural = trial == 0 ? 2 : random.between(0.5, 3);
            const Spring start{.m = m,
                               .k = hasSpring ? m * square(natural) : 0,
                               .c = 2 * m * natural * dampingRatio,
                               .force = driven ? random.between(-3, 3) : 0,
                               .w = driven ? natural * frequencyRatio : 0,
                               .state = {random.between(-2, 2), random.between(-2, 2)}};
            // Before the start, just after it, inside the run and past its end.
            for (const double t : {-0.3, 1e-3, random.between(0, 5), 12.0}) {
                Spring expected = start;
                expected.integrate(0, t);
                const Sample sample = start.experiment().at(t);
                const double tolerance = 1e-10 * (1 + std::hypot(expected.state[0], expected.state[1]));
                KORAK_NEAR(sample["x"], expected.state[0], tolerance, std::to_string(t));
                KORAK_NEAR(sample["v"], expected.state[1], tolerance, std::to_string(t));
            }
        }
    }

    void aDrivenSpringKeepsThePhaseOfItsDriveThroughInputs()
    {
        Spring spring{.m = 2, .k = 5, .c = 0.3, .force = 1.5, .w = 1.1, .state = {1, 0}};
        Experiment experiment = spring.experiment();
        experiment.inputs = {push(1.234, {3}), change(2.345, {{"stiffness", 9}})};
        spring.integrate(0, 1.234);
        spring.state[1] += 3 / spring.m;
        spring.integrate(1.234, 2.345);
        spring.k = 9;
        spring.integrate(2.345, 5);
        KORAK_NEAR(experiment.last()["x"], spring.state[0], 1e-11, "spring");
    }

    void ball_data()
    {
        QTest::addColumn<double>("gravitySign");
        QTest::addColumn<bool>("lossy");
        QTest::addColumn<double>("drag");
        QTest::addColumn<double>("restSpeed");
        QTest::newRow("elastic") << 1.0 << false << 0.0 << 0.0;
        QTest::newRow("lossy") << 1.0 << true << 0.0 << 0.0;
        QTest::newRow("rest speed") << 1.0 << true << 0.0 << 0.8;
        QTest::newRow("drag and wind") << 1.0 << false << 0.5 << 0.0;
        QTest::newRow("faint drag") << 1.0 << false << 1e-9 << 0.0;
        QTest::newRow("lossy with drag") << 1.0 << true << 0.5 << 0.0;
        QTest::newRow("rest speed with drag") << 1.0 << true << 0.5 << 0.8;
        QTest::newRow("no gravity") << 0.0 << true << 0.0 << 0.0;
        QTest::newRow("no gravity with drag") << 0.0 << true << 0.5 << 0.0;
        QTest::newRow("gravity upwards") << -0.1 << true << 0.0 << 0.0;
        QTest::newRow("gravity upwards with drag") << -0.1 << true << 0.5 << 0.0;
    }

    void ball()
    {
        QFETCH(double, gravitySign);
        QFETCH(bool, lossy);
        QFETCH(double, drag);
        QFETCH(double, restSpeed);
        Random random(2);
        for (int trial = 0; trial < 25 && !QTest::currentTestFailed(); ++trial) {
            Ball ball = randomBall(random);
            ball.g *= gravitySign;
            ball.e = lossy ? random.between(0.2, 0.9) : 1;
            ball.drag = drag * random.between(0.2, 2);
            ball.wind = random.between(-5, 5);
            ball.restSpeed = restSpeed;
            const Experiment experiment = ball.experiment();
            const double t = random.between(0.1, 6);
            ball.integrate(t);
            compare(experiment, t, ball);
        }
    }

    void ballWithInputs()
    {
        Random random(3);
        for (int trial = 0; trial < 20 && !QTest::currentTestFailed(); ++trial) {
            Ball ball = randomBall(random);
            ball.e = random.between(0.1, 0.9);
            Experiment experiment = ball.experiment();
            const double pushed = random.between(0, 3);
            const double changed = pushed + random.between(0, 1);
            const double moved = changed + random.between(0, 1);

            experiment.inputs = {push(pushed, {1, 3}), change(changed, {{"gravity", 1.62}})};
            ball.integrate(pushed);
            ball.state[2] += 1 / ball.m;
            ball.state[3] += 3 / ball.m;
            ball.resting = false;
            ball.integrate(changed - pushed);
            ball.g = 1.62;
            ball.integrate(moved - changed);
            compare(experiment, moved, ball);

            experiment.inputs.push_back(moveTo(moved, {2, 0.5}));
            ball.state = {2, 0.5, 0, 0};
            ball.resting = false;
            ball.integrate(1);
            compare(experiment, moved + 1, ball);
        }
    }

    void aLossyBallRestsFromTheSumOfItsFlights()
    {
        // 1 s of falling, then flights of 1, 1/2, 1/4, ... s: it rests from t = 3.
        for (const Experiment& experiment : fiveMetreDrop(0.5).underEveryMethod(Pace::Exact)) {
            KORAK_NEAR(experiment.at(1.5)["y"], 1.25, 1e-12, experiment.method);
            QCOMPARE(experiment.at(3 - 1.5 / 1024)["bounces"], 11.0);
            for (const double t : {3.000001, 10.0}) {
                QVERIFY2(experiment.at(t)["y"] == 0 && experiment.at(t)["vy"] == 0, experiment.method.c_str());
            }
        }
    }

    void theElasticBallHasBeenBouncingForEver()
    {
        // Its period is 2 s, and half a second after a summit it is 1.25 m lower.
        for (const double summit : {-2e9, -4.0, -2.0, 0.0, 12.0, 2e9}) {
            const Sample sample = fiveMetreDrop(1).at(summit + 0.5);
            KORAK_NEAR(sample["y"], 3.75, 1e-9, std::to_string(summit));
            KORAK_NEAR(sample["vy"], -5, 1e-9, std::to_string(summit));
            KORAK_NEAR(sample["energy"], 50, 1e-8, std::to_string(summit));
        }
    }

    void theLossyBallBouncedHigherBeforeTheStart()
    {
        // It left the floor at t = -1 with 10 m/s, so it came down with 20 m/s from 20 m, two seconds earlier.
        KORAK_NEAR(fiveMetreDrop(0.5).at(-3)["y"], 20, 1e-11, "summit");
    }
};

KORAK_TEST(ClosedFormsTest)
#include "closed_forms_test.moc"
