#include "core/models/equations/whens.h"

#include "core/base/roots.h"
#include "core/parameters/expression_formula.h"

namespace korak::equations {

double Whens::gapOf(std::size_t when, const Motion& motion) const
{
    constexpr double hair = 1e-300;
    const System::When& line = system_.whens()[when];
    const double gap = system_.valueOf(line, motion.t, motion.y);
    return std::isnan(gap) ? hair : gap != 0 ? gap : line.includesZero ? -hair : hair;
}

Whens::Look Whens::look(std::size_t when, double since, const Motion& motion) const
{
    return {since, gapOf(when, motion), system_.rateOf(system_.whens()[when], motion.t, motion.y)};
}

Halt Whens::endless(std::size_t when) const
{
    return Halt(
        words(
            "Equations",
            "The events of line %1 come ever faster, and infinitely many would fit before this time. End them with a “stop”, or take a shorter duration.")
            .with(system_.whens()[when].statement.line));
}

/// The first instant between two looks at which the condition holds, after one at which it did not.
std::optional<double> Whens::turnsTrue(std::size_t when, Look from, Look to, const MotionAfter& motionAfter,
                                       bool hasJustBounced) const
{
    const auto gap = [&](double s) { return gapOf(when, motionAfter(s)); };
    // A gap that turns around between the looks may have crossed zero and come back.
    const bool mayHaveCrossed =
        (from.gap > 0) == (to.gap > 0) && from.rate * to.rate < 0 && (from.gap > 0) == (from.rate < 0);
    if (mayHaveCrossed) {
        const double side = from.rate > 0 ? 1 : -1;
        const double turn =
            lastBeforeRoot([&](double s) { return side * look(when, s, motionAfter(s)).rate; }, from.since, to.since);
        (from.gap > 0 ? to : from) = Look{turn, gap(turn), 0};
        if (hasJustBounced && from.gap < 0) {
            throw endless(when); // The hop is lost in rounding.
        }
    }
    if (from.gap < 0 || to.gap > 0) {
        return std::nullopt;
    }
    const double before = lastBeforeRoot(gap, from.since, to.since);
    double nudge = std::max(fewRoundingsOf(before), epsilon * epsilon * to.since);
    while (before + nudge < to.since && gap(before + nudge) > 0) {
        nudge *= 2;
    }
    return std::min(before + nudge, to.since);
}

std::optional<Impact> Whens::find(const Motion& start, const Motion& end, double h, const MotionAfter& motionAfter,
                                  double finestLook) const
{
    const auto& latest = start.modes.as<Latest>();
    const bool isFresh =
        latest.turnedBack && start.t - latest.time <= 1e-6 * (h + std::abs(start.t - system_.startTime()));
    const int pieces = static_cast<int>(std::clamp(std::ceil(h / finestLook), 1.0, 2000.0));
    std::vector<double> times(system_.whens().size(), infinity);
    for (std::size_t when = 0; when < times.size(); ++when) {
        Look from = look(when, 0, start);
        for (int piece = 1; piece <= pieces && std::isinf(times[when]) && from.since <= std::ranges::min(times);
             ++piece) {
            const double since = piece == pieces ? h : h * piece / pieces;
            const Look to = look(when, since, piece == pieces ? end : motionAfter(since));
            times[when] =
                turnsTrue(when, from, to, motionAfter, isFresh && piece == 1 && latest.when == when).value_or(infinity);
            from = to;
        }
    }
    Impact first{std::ranges::min(times)};
    if (std::isinf(first.since)) {
        return std::nullopt;
    }
    // Another that is found a rounding later may hold already, and would then never be seen to turn true.
    const Motion& then = motionAfter(first.since);
    for (std::size_t when = 0; when < times.size(); ++when) {
        if (times[when] == first.since || (times[when] - first.since <= 1e-9 * h && gapOf(when, then) < 0)) {
            first.causes.push_back(when);
        }
    }
    return first;
}

void Whens::carryOut(std::size_t when, Motion& motion, const Listeners& listeners) const
{
    const System::When& line = system_.whens()[when];
    const std::vector<double> old = motion.y;
    const double gap = gapOf(when, motion);
    if (listeners.trace != nullptr) {
        listeners.trace->begin(
            words("Equations", "The condition of line %1 turns true").with(line.statement.line),
            formula("#;   # = #", toFormula(line.statement.value), symbol(system_.timeName()), motion.t));
    }
    for (const auto& [component, action] : line.actions) {
        motion.y[component] = system_.valueOf(action, motion.t, old);
        if (listeners.trace != nullptr) {
            listeners.trace->line(system_.workedOut(action, motion.t, old));
        }
    }
    Event event{.time = motion.t, .kind = "when", .body = line.statement.line};
    if (!line.actions.empty()) {
        event.before = old[line.actions[0].first];
        event.after = motion.y[line.actions[0].first];
    }
    listeners.report(event);
    auto& latest = motion.modes.as<Latest>();
    const Look after = look(when, 0, motion);
    const bool isCrowded = motion.t - latest.time <= 1e-11 * std::abs(motion.t - system_.startTime());
    latest = {.time = motion.t,
              .when = when,
              .turnedBack = after.gap == gap && after.rate > 0,
              .hasEnded = latest.hasEnded || line.statement.name == "stop",
              .crowded = isCrowded ? latest.crowded + 1 : 0};
    if (latest.crowded > 2 * std::ssize(system_.whens())) {
        throw endless(when);
    }
}

void Whens::respond(const Impact& found, Motion& motion, double /*step*/, const Listeners& listeners) const
{
    // New values may make further conditions true.
    std::vector<std::size_t> due = found.causes;
    for (std::size_t i = 0; i < due.size(); ++i) {
        const Motion before = motion;
        carryOut(due[i], motion, listeners);
        for (std::size_t when = 0; when < system_.whens().size(); ++when) {
            if (gapOf(when, before) > 0 && gapOf(when, motion) < 0) {
                due.push_back(when);
            }
        }
    }
}

void Whens::settle(Motion& motion, const Listeners& /*listeners*/) const
{
    throw endless(motion.modes.as<Latest>().when);
}

} // namespace korak::equations
