#include "core/models/ball/ball.h"

namespace korak::ball {
namespace {

void comeToRest(Motion& motion, const Listeners& listeners)
{
    listeners.report({.time = motion.t, .kind = "rest", .body = 1, .before = motion.y[Vy], .after = 0});
    if (listeners.trace != nullptr) {
        listeners.trace->line(formula("y ← 0;   v_y ← 0"), words("Trace", "too slow to rebound: it rests"));
    }
    motion.y[Y] = 0;
    motion.y[Vy] = 0;
    motion.modes[Resting] = 1;
}

} // namespace

Contacts::Timing Floor::timing() const
{
    if (c_.contact == Contact::Locate) {
        return Timing::Located;
    }
    return c_.testsBefore && c_.contact != Contact::Penalty ? Timing::BeforeStep : Timing::AfterStep;
}

/// The test that every game has: is the ball in the floor, and still going down?
Change Floor::resolve(Motion& motion, double step, const Listeners& listeners) const
{
    if (c_.contact == Contact::Penalty) {
        setTouching(motion, motion.y[Y] < 0, listeners);
        return Change::Nothing;
    }
    const bool hits = motion.y[Y] <= 0 && motion.y[Vy] < 0;
    if (StepTrace* trace = listeners.trace) {
        trace->begin(words("Trace", "The contact test"), formula("y ≤ 0  ∧  v_y < 0"));
        trace->line(formula("y = #;   v_y = #", motion.y[Y], motion.y[Vy]),
                    hits ? words("Trace", "contact") : words("Trace", "no contact"), hits);
    }
    if (!hits) {
        return Change::Nothing;
    }
    if (c_.contact == Contact::Clamp) {
        motion.y[Y] = 0;
        if (listeners.trace != nullptr) {
            listeners.trace->line(formula("y ← 0"));
        }
    }
    bounce(motion, step, listeners);
    return motion.modes[Resting] != 0 ? Change::Modes : Change::State;
}

void Floor::bounce(Motion& motion, double step, const Listeners& listeners) const
{
    // Gravity adds g h of speed in one tick, so a slower rebound is the tick's own noise.
    const double restSpeed = c_.restSpeed.value_or(c_.restitution < 1 ? c_.gravity * step : 0);
    const double rebound = -c_.restitution * motion.y[Vy];
    ++motion.modes[Bounces];
    if (listeners.trace != nullptr) {
        listeners.trace->line(formula("v_y ← -e·v_y = -#·# = #", c_.restitution, motion.y[Vy], rebound));
    }
    const bool isDead = rebound == 0 && motion.modes[Locating] != 0;
    if ((rebound < restSpeed || isDead) && c_.gravity >= 0) {
        comeToRest(motion, listeners);
    } else {
        listeners.report({.time = motion.t, .kind = "bounce", .body = 1, .before = motion.y[Vy], .after = rebound});
        motion.y[Vy] = rebound;
    }
}

void Floor::setTouching(Motion& motion, bool touching, const Listeners& listeners) const
{
    if (touching != (motion.modes[Touching] != 0)) {
        motion.modes[Touching] = touching ? 1 : 0;
        motion.modes[Bounces] += touching ? 1 : 0;
        const double vy = motion.y[Vy];
        listeners.report(
            {.time = motion.t, .kind = touching ? "touch" : "leave", .body = 1, .before = vy, .after = vy});
    }
}

double Floor::gap(const Motion& motion) const
{
    return motion.modes[Touching] != 0 ? -motion.y[Y] : motion.y[Y];
}

double Floor::gapRate(const Motion& motion) const
{
    return motion.modes[Touching] != 0 ? -motion.y[Vy] : motion.y[Vy];
}

void Floor::impact(Motion& motion, double step, const Listeners& listeners) const
{
    if (listeners.trace != nullptr) {
        listeners.trace->begin(words("Trace", "The floor is met inside the step"),
                               formula("y(t) = 0;   t = #", motion.t));
    }
    motion.y[Y] = 0;
    if (c_.contact == Contact::Penalty) {
        setTouching(motion, motion.modes[Touching] == 0, listeners);
        return;
    }
    motion.y[Vy] = std::min(motion.y[Vy], 0.0);
    bounce(motion, step, listeners);
    const double rebound = motion.y[Vy];
    motion.modes[FastestRebound] = std::max(motion.modes[FastestRebound], rebound);
    if (motion.modes[Resting] != 0 || c_.gravity <= 0) {
        return;
    }
    // With drag even an elastic ball hops ever lower and ever faster, without end. After a million bounces, hops
    // below 1e-12 of the highest count as rest.
    const bool faded = motion.modes[Bounces] > 1e6 && rebound < 1e-6 * motion.modes[FastestRebound];
    if (faded || 2 * rebound / c_.gravity < fewRoundingsOf(motion.t)) {
        settle(motion, listeners);
    }
}

void Floor::settle(Motion& motion, const Listeners& listeners) const
{
    if (c_.contact == Contact::Penalty) {
        impact(motion, 0, listeners);
        return;
    }
    if (listeners.trace != nullptr) {
        listeners.trace->begin(words("Trace", "The floor is met inside the step"));
    }
    motion.y[Vy] = -std::abs(motion.y[Vy]);
    comeToRest(motion, listeners);
    motion.modes[Bounces] = undefined; // Infinitely many.
}

double Floor::force(double y, double vy, ConstNumbers modes) const
{
    // While a crossing is being located the force must stay smooth, so it switches with the mode and not with y.
    const bool inside = modes[Locating] != 0 ? modes[Touching] != 0 : y < 0;
    return c_.contact == Contact::Penalty && inside ? -c_.floorStiffness * y - c_.floorDamping * vy : 0;
}

} // namespace korak::ball
