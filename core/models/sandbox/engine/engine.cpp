#include "core/models/sandbox/engine/engine.h"

#include "core/base/stopwatch.h"
#include <numeric>

namespace korak::sandbox {

Engine::Engine(const std::shared_ptr<const Sandbox>& sandbox, std::int64_t sweeps) : sweeps_(sweeps)
{
    state_ = {.sandbox = sandbox, .world = sandbox->firstWorld()};
}

void Engine::foreseeForces(double h)
{
    // Nothing can stop the start of a run, so it must be quick.
    constexpr std::int64_t mostVisits = 200'000;
    World first = world();
    const std::int64_t rounds = std::min<std::int64_t>(mostVisits / (sweeps_ * std::ssize(first.bodies)), 12);
    finder_.find(layout(), sandbox().overlaps(), first, h, first.contacts);
    isForeseeing_ = true;
    try {
        for (std::int64_t round = 0; round < rounds; ++round) {
            world().bodies = first.bodies;
            world().time = first.time;
            takeStep(h);
        }
    } catch (const Halt&) {
        world() = first; // The first real step will say why.
    }
    isForeseeing_ = false;
    for (Contact& contact : first.contacts) {
        const auto same = std::ranges::lower_bound(world().contacts, contact.id, {}, &Contact::id);
        if (same != world().contacts.end() && same->id == contact.id) {
            contact.normalForce = same->normalForce;
            contact.frictionForce = same->frictionForce;
        }
    }
    first.jointForces = world().jointForces;
    first.loads = world().loads;
    world() = first;
}

double Engine::advance(const Stride& stride, const Listeners& listeners)
{
    listeners_ = listeners;
    takeStep(stride.length);
    world().time = stride.to;
    if (!state_.passage) {
        state_.passage = findPassage(layout(), before_, world());
    }
    const auto constraints = std::ssize(world().contacts) + 2 * std::ssize(world().rows);
    state_.effort.evaluations += sweeps_;
    state_.effort.work += 150 * (std::ssize(world().bodies) + constraints) +
                          sweeps_ * (25 * constraints + 20 * std::ssize(world().bodies));
    return stride.to;
}

void Engine::takeStep(double h)
{
    before_ = world().bodies;
    const double start = world().time;
    std::ranges::fill(world().jointForces, JointForce());
    std::ranges::fill(world().loads, Load());
    Story story(listeners_.trace, layout(), world());
    try {
        step(h, story);
        for (const Index i : layout().moving) {
            Body& now = body(i);
            if (!(length(now.x) + length(now.v) + std::abs(now.omega) < 1e70)) {
                throw Halt(words("Engine", "“%1” has flown off. A spring or the drag may be too stiff for this step.")
                               .with(layout().nameOfBody(i)));
            }
            now.updateTurn();
            world().loads[i].acceleration = (now.v - before_[i].v) / h;
        }
    } catch (const Halt&) {
        world().bodies = before_;
        world().time = start;
        world().contacts.clear();
        std::ranges::fill(world().jointForces, JointForce());
        std::ranges::fill(world().loads, Load());
        throw;
    }
    story.end();
}

void Engine::apply(const Input& input)
{
    if (input.kind == Input::Kind::Set) {
        state_.sandbox = std::static_pointer_cast<const Sandbox>(input.model);
    }
    sandbox().apply(input, world());
}

std::vector<Notation> engineSymbols()
{
    return {{"λ", words("Engine", "The accumulated impulse of a contact or a joint")},
            {"λ_N λ_T", words("Engine", "The impulse along the normal, and that of friction")},
            {"C", words("Engine", "What is still wrong with it")},
            {"d", words("Engine", "The gap; negative for an overlap")},
            {"n", words("Engine", "The direction in which it pushes")},
            {"m_c", words("Engine", "The mass that a push meets there")},
            {"u", words("Engine", "The speed at which the two bodies part there")},
            {"u_0", words("Engine", "The speed that is aimed at; in a bounce, the speed before it")},
            {"β γ", words("Engine", "The rate at which an error is removed, and the rigidity from 0 to 1")},
            {"Δx Δθ Δλ", words("Engine", "Changes of the position, the angle and the impulse")},
            {"r", words("Engine", "residual: the largest correction in the whole scene")}};
}

ConstNumbers Engine::state() const
{
    // In place, since an earlier caller may still look at them.
    const std::vector<double> now = sandbox().numbersOf(state_.world);
    numbers_.assign(now.begin(), now.end());
    return numbers_;
}

void Engine::explain(StepTrace& trace) const
{
    Story story(&trace, layout(), state_.world);
    if (!layout().moving.empty()) {
        trace.components = sandbox().capabilities.components(trace.body);
    }
    story.phase(words("Engine", "Before the step"));
    story.position();
    story.velocity();
}

void Engine::findContacts(double lookAhead, std::vector<Contact>& found, Story& story)
{
    const Stopwatch stopwatch(listeners_.collidingSeconds);
    if (!finder_.find(layout(), sandbox().overlaps(), world(), lookAhead, found)) {
        throw Halt(
            words("Engine",
                  "Its bodies are too fast, or too many lie on top of each other, for their contacts to be found."));
    }
    story.contacts(finder_, found);
}

void Engine::renewContacts(double h, Story& story)
{
    findContacts(h, found_, story);
    carryImpulses(world().contacts, found_);
    std::swap(world().contacts, found_);
    visits_.resize(world().contacts.size());
    std::iota(visits_.begin(), visits_.end(), world().contacts.data());
    if (visits_.size() > 100 && listeners_.trace == nullptr) {
        interleave(visits_, world().bodies);
    }
    updateRows(layout(), world());
    for (Body& each : world().bodies) {
        each.shift = {};
        each.turned = 0;
    }
}

void Engine::addOuterForces(double h, double share, Story& story)
{
    story.phase(words("Engine", "Gravity, springs and drag"), "v ← v + h·a");
    sandbox().accelerate(world(), h, share);
    story.velocity();
}

void Engine::warmStart(Story& story)
{
    for (const Row& row : world().rows) {
        row.axis.push(body(row.a), body(row.b), row.impulse);
    }
    for (const Contact* contact : visits_) {
        contact->combined(contact->normalImpulse, contact->tangentImpulse).push(body(contact->a), body(contact->b), 1);
    }
    story.warmStart();
}

void Engine::move(double h, Story& story)
{
    story.phase(words("Engine", "Move"), "x ← x + h·v;   θ ← θ + h·ω");
    for (const Index i : layout().moving) {
        body(i).move(h * body(i).v, h * body(i).omega);
    }
    story.position();
}

void Engine::noteJointForces(double perTime)
{
    for (const Row& row : world().rows) {
        world().jointForces[row.joint].add(row.axis, perTime * row.impulse);
    }
}

void Engine::noteForces(double perTime)
{
    noteJointForces(perTime);
    for (Contact& contact : world().contacts) {
        contact.normalForce += perTime * contact.normalImpulse;
        contact.frictionForce += perTime * contact.tangentImpulse;
    }
}

bool Engine::isLively(const Contact& contact, double h) const
{
    const Laws& laws = layout().laws;
    return contact.restitution > 0 && -contact.arrival > laws.restSpeed.value_or(2 * std::abs(laws.gravity) * h);
}

} // namespace korak::sandbox
