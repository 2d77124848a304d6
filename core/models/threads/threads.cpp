#include "core/models/threads/threads.h"

#include <numbers>

namespace korak {
namespace threads {
namespace {

// The ring has a radius of 1, and the strip stands below it.
constexpr double stripLeft = -1.5;
constexpr double stripWidth = 4;
constexpr double stripTop = -1.35;
constexpr double rowHeight = 0.55;

Text ballsIn(unsigned held)
{
    std::string numbers;
    for (unsigned ball = 0; held >> ball != 0; ++ball) {
        numbers += (held >> ball & 1) != 0 ? std::to_string(ball + 1) : "";
    }
    return Text::verbatim(numbers);
}

/// Above, what it did in each slice; below, for how long it held which locks.
void drawRow(const State& state, std::size_t thread, Scene& scene)
{
    using Look = Scene::Bar::Look;
    const double top = stripTop - rowHeight * static_cast<double>(thread);
    const double cell = stripWidth / GameLoop::slicesOnShow;
    scene.bars.push_back({{{stripLeft - 1.1, top - 0.3 * rowHeight}, {stripLeft, top}}, Look::Name, nameOf(thread)});
    for (std::size_t i = 0; i < state.strip.size(); ++i) {
        const Deed& deed = state.strip[i][thread];
        const double left = stripLeft + cell * static_cast<double>(i);
        constexpr std::array looks{Look::Idle, Look::Busy, Look::Waiting, Look::Fault};
        scene.bars.push_back(
            {{{left, top - 0.3 * rowHeight}, {left + 0.85 * cell, top}}, looks[static_cast<std::size_t>(deed.kind)]});
        std::size_t last = i;
        while (last + 1 < state.strip.size() && state.strip[last + 1][thread].held == deed.held) {
            ++last;
        }
        if (deed.held != 0 && (i == 0 || state.strip[i - 1][thread].held != deed.held)) {
            const double right = stripLeft + cell * (static_cast<double>(last) + 0.85);
            scene.bars.push_back(
                {{{left, top - 0.85 * rowHeight}, {right, top - 0.36 * rowHeight}}, Look::Holding, ballsIn(deed.held)});
        }
    }
}

} // namespace

void Constants::declare(Binder& bind)
{
    bind(locking, "locking", words("Threads", "Sharing the balls"),
         words("Threads", "How the threads keep out of each other's way."),
         {.fallback = "none",
          .choices = {{"none", words("Threads", "No locks")},
                      {"one-order", words("Threads", "Locks in one order")},
                      {"two-orders", words("Threads", "Locks in two orders")},
                      {"snapshots", words("Threads", "Snapshots")}}});
    bind(balls, "balls", words("Threads", "Balls"), words("Threads", "Each has a lock of its own."),
         {.fallback = 4, .range = {3, 9}, .slider = {3, 9}});
    bind(awake, "awake", words("Threads", "Share of time awake"),
         words("Threads", "The chance that a thread gets the processor in a slice."),
         {.fallback = 0.8, .range = {0.01, 1}, .slider = {0.1, 1}});
}

Text nameOf(std::size_t thread)
{
    return thread == Mover      ? words("Threads", "Mover")
           : thread == Collider ? words("Threads", "Collider")
                                : words("Threads", "Painter");
}

GameLoop::GameLoop(const Constants& constants, std::uint64_t seed)
    : c_(constants), seed_(seed), programs_(programsFor(constants))
{
    description_.position = "momentum";
    description_.usualCharts = {{"momentum"}, {"lost_updates"}, {"waiting"}};
    description_.scenery = {.home = {{stripLeft - 0.7, stripTop - 2.6 * rowHeight}, {stripLeft + stripWidth - 0.4, 1}},
                            .trailShare = 0,
                            .layers = {},
                            .isDiagram = true};
    const auto addSum = [this](const Channel& channel, double (*term)(double m, double v)) {
        addChannel(channel, [this, term](const State& now) {
            double sum = 0;
            for (std::size_t i = 0; i < c_.balls; ++i) {
                sum += term(massOf(i), ballsOf(now)[i].v);
            }
            return sum;
        });
    };
    const auto addCount = [this](const char* id, const Text& label, std::int64_t State::*count) {
        addChannel({id, label, {}, true}, [count](const State& now) { return static_cast<double>(now.*count); });
    };
    addSum({"momentum", words("Threads", "Momentum"), units::newtonSecond(), true},
           [](double m, double v) { return m * v; });
    addSum({"energy", words("Channel", "Total energy"), units::joule()},
           [](double m, double v) { return m * v * v / 2; });
    addCount("lost_updates", words("Threads", "Lost updates"), &State::lostUpdates);
    addCount("waiting", words("Threads", "Slices spent waiting"), &State::waits);
    addCount("moves", words("Threads", "Rounds of the mover"), &State::moves);
    addCount("pictures", words("Threads", "Pictures painted"), &State::pictures);
    addChannel({"deadlock", words("Threads", "Deadlock")},
               [](const State& now) { return now.isDeadlocked() ? 1.0 : 0.0; });
}

/// Neighbours go opposite ways, with the momenta 2 and -2.
State GameLoop::start() const
{
    State state{.owners = std::vector<std::optional<std::size_t>>(c_.balls), .random = Random(seed_)};
    for (std::size_t i = 0; i < c_.balls; ++i) {
        state.memory.push_back({static_cast<double>(i), (i % 2 == 0 ? 2 : -2) / massOf(i)});
    }
    state.published = state.memory;
    std::ranges::for_each(state.threads, [&](Thread& thread) { thread.copies = state.memory; });
    return state;
}

void GameLoop::draw(const State& state, Scene& scene) const
{
    const double turn = 2 * std::numbers::pi / static_cast<double>(c_.balls);
    const auto onRing = [](double angle) { return Vec3{std::sin(angle), std::cos(angle)}; };
    for (int i = 0; i < 60; ++i) {
        scene.links.push_back({onRing(i * std::numbers::pi / 30), onRing((i + 1) * std::numbers::pi / 30)});
    }
    for (std::size_t i = 0; i < c_.balls; ++i) {
        scene.balls.push_back({onRing(turn * ballsOf(state)[i].x), 0.5 * turn * ballRadius});
        scene.captions.push_back({i, Text::number(static_cast<double>(i + 1))});
    }
    for (std::size_t thread = 0; thread < threadCount; ++thread) {
        drawRow(state, thread, scene);
    }
    if (state.isDeadlocked()) {
        scene.bars.push_back({{{-0.7, -0.2}, {0.7, 0.2}}, Scene::Bar::Look::Name, words("Threads", "Deadlock")});
    }
}

} // namespace threads

ModelInfo threadsModel()
{
    return {.id = "threads",
            .name = words("Threads", "Threads and locks"),
            .help = words("Threads", "Three simulated threads move, collide and paint the same balls."),
            .duration = 20,
            .step = 0.002,
            .parameters = parametersOf<threads::Constants>(),
            .equations = {formula("p = m_1·v_1 + m_2·v_2 + …")},
            .symbols = {{"p", words("Threads", "Momentum")},
                        {"m_1 m_2", words("Model", "Mass")},
                        {"v_1 v_2", words("Channel", "Velocity")}},
            .build = [](const Value& values, std::uint64_t seed) {
                return std::make_shared<threads::GameLoop>(read<threads::Constants>(values), seed);
            }};
}

} // namespace korak
