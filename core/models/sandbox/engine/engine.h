// What the three solvers share. Each visits one constraint at a time, works out the impulse that would mend it alone,
// and clamps the sum of its impulses to what is allowed: a contact cannot pull, and friction stays within μ N. This is
// the projected method of Gauss and Seidel.

#pragma once

#include "core/models/sandbox/engine/story.h"
#include "core/models/sandbox/joints/joints.h"
#include "core/models/sandbox/sandbox.h"
#include "core/simulation/catalog.h"

namespace korak::sandbox {

inline constexpr Interval pushesOnly{0, infinity};
/// The speed at which an overlap leaves at most.
inline constexpr double fastestPush = 3;

/// Adds `change` to the accumulated impulse, as far as its limits allow.
inline Update accumulate(double& impulse, double fault, double change, Interval limits)
{
    const double before = impulse;
    impulse = std::min(std::max(before + change, limits.low), limits.high);
    return {fault, before, change, impulse};
}

/// Removes the excess of a speed along an axis.
inline Update solveSpeed(const Axis& axis, Body& a, Body& b, double wanted, double& impulse, Interval limits)
{
    const double excess = axis.speed(a, b) - wanted;
    const Update update = accumulate(impulse, excess, -axis.mass * excess, limits);
    axis.push(a, b, update.after - update.before);
    return update;
}

inline Update solveFriction(Contact& contact, Body& a, Body& b)
{
    return solveSpeed(contact.tangent, a, b, contact.belt, contact.tangentImpulse,
                      contact.frictionLimits(contact.normalImpulse));
}

/// The fast path for many contacts: another order that gives the same result.
void interleave(std::vector<Contact*>& contacts, std::span<const Body> bodies);

struct EngineState {
    std::shared_ptr<const Sandbox> sandbox;
    World world;
    std::optional<Passage> passage;
    Effort effort;

    std::size_t bytes() const { return world.bytes(); }
};

class Engine : public SimulationOf<EngineState> {
public:
    /// `sweeps` says how often a step goes through the constraints.
    Engine(const std::shared_ptr<const Sandbox>& sandbox, std::int64_t sweeps);

    double advance(const Stride& stride, const Listeners& listeners) override;
    void apply(const Input& input) override;
    void sample(Numbers channels, Detail /*detail*/) const override { sandbox().sample(state_.world, channels); }
    void sampleFurther(std::span<const std::size_t> keys, Numbers channels) const override
    {
        sandbox().sampleFurther(state_.world, keys, channels);
    }
    void positions(std::vector<double>& numbers) const override { sandbox().measure(state_.world.bodies, numbers); }
    void draw(Scene& scene) const override { sandbox().draw(state_.world, scene); }
    std::vector<Vec3> trailHeads() const override { return sandbox().trailHeads(state_.world.bodies); }
    Text caution() const override { return state_.passage ? describe(*state_.passage, layout()) : Text(); }
    void explain(StepTrace& trace) const override;
    ConstNumbers state() const override;

    /// The forces are found by a step, so the start shows those of the first, tried until a warm start has settled.
    void foreseeForces(double h);

protected:
    virtual void step(double h, Story& story) = 0;

    const Sandbox& sandbox() const { return *state_.sandbox; }
    const Layout& layout() const { return sandbox().layout(); }
    World& world() { return state_.world; }
    Body& body(Index index) { return state_.world.bodies[index]; }
    /// Those of the world, in the order in which to visit them.
    const std::vector<Contact*>& contacts() const { return visits_; }
    void poll() const { listeners_.stop.poll(); }
    bool isForeseeing() const { return isForeseeing_; }

    // The phases that solvers have in common.
    void findContacts(double lookAhead, std::vector<Contact>& found, Story& story);
    /// Those of the last step hand their impulses on.
    void renewContacts(double h, Story& story);
    void addOuterForces(double h, double share, Story& story);
    void warmStart(Story& story);
    void move(double h, Story& story);
    /// Adds the accumulated impulses, times `perTime`, to the mean forces.
    void noteForces(double perTime);
    void noteJointForces(double perTime);
    /// Whether it came in fast enough to bounce.
    bool isLively(const Contact& contact, double h) const;

private:
    void takeStep(double h);

    std::int64_t sweeps_;
    bool isForeseeing_ = false;
    Listeners listeners_;
    ContactFinder finder_;
    std::vector<Contact> found_;
    std::vector<Contact*> visits_;
    std::vector<Body> before_;
    mutable std::vector<double> numbers_;
};

std::vector<Notation> engineSymbols();

/// Completes an entry of the catalog for a solver with these `Settings`.
template <class Solver, class Settings>
MethodInfo engineMethod(MethodInfo method)
{
    method.settings = parametersOf<Settings>();
    method.unsuited = words("Engine", "It is made for the scenes of the sandbox.");
    method.symbols = engineSymbols();
    method = solverFor<Sandbox, Solver>(std::move(method));
    method.start = [start = method.start](const std::shared_ptr<const Model>& model, const RunSetup& setup) {
        std::unique_ptr<Simulation> solver = start(model, setup);
        static_cast<Engine&>(*solver).foreseeForces(setup.step);
        return solver;
    };
    return method;
}

} // namespace korak::sandbox
