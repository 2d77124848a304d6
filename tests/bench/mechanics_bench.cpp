// Many nodes: an implicit step on a long rope, and a cloth in the real window.

#include "core/catalog.h"
#include "core/io/scenario_file.h"
#include "core/run/runner.h"
#include "tests/bench/benchmark.h"
#include "tests/bench/watched_window.h"

namespace korak::bench {
namespace {

/// The links are the same at any length, so only the size of the linear system changes.
double millisecondsPerImplicitStep(int nodes)
{
    constexpr int steps = 20;
    const Scenario scenario{.model = "rope",
                            .settings = Value::record({{"duration", 1}, {"step", 0.001}}),
                            .parameters =
                                Value::record({{"nodes", nodes}, {"end", Value::list({0.1 * (nodes - 1), 0})}}),
                            .runs = {{.method = "implicit-euler", .settings = Value::record()}}};
    Runner runner(makePlan(scenario, builtInCatalog())->runs.front().recipe);
    Slice slice;
    runner.seekStep(1, slice);
    QElapsedTimer timer;
    timer.start();
    runner.seekStep(1 + steps, slice);
    if (runner.step() != 1 + steps) {
        qFatal("The run stopped early, so the figure would mean nothing.");
    }
    return millisecondsOf(timer) / steps;
}

void measureImplicitStep()
{
    // Other programs can only add time, so the shortest of several is the truest.
    double small = infinity;
    double large = infinity;
    for (int round = 0; round < 5; ++round) {
        small = std::min(small, millisecondsPerImplicitStep(1'000));
        large = std::min(large, millisecondsPerImplicitStep(10'000));
    }
    reportAtMost("An implicit step on 10,000 rope nodes over one on 1,000", large / small, 15, "");
}

/// It plays as soon as it is open, so nothing has been computed ahead.
void measureCloth()
{
    WatchedWindow window(*findExample("curtain"));
    const int before = window.paintedFrames();
    QElapsedTimer timer;
    timer.start();
    window.trigger("play");
    runFor(std::chrono::seconds(8));
    const double seconds = millisecondsOf(timer) / 1000;
    reportAtLeast("Frames painted in a second, a cloth of 40 x 40", (window.paintedFrames() - before) / seconds, 30,
                  "");
    reportAtLeast("Its simulated time, as a share of the real time", 100 * window.paintedTime() / seconds, 95, "%");
}

const Benchmark implicitStep("implicit-step", measureImplicitStep);
const Benchmark cloth("cloth", measureCloth);

} // namespace
} // namespace korak::bench
