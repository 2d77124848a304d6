// The soft step (Catto 2024). Several short substeps take the place of many sweeps. In each, a constraint is a damped
// spring, taken implicitly, that pushes its error out. After the move, a rigid sweep takes that push back out of the
// velocities, so that it adds no energy.

#include "core/models/sandbox/engine/engine.h"

#include <numbers>

namespace korak {
namespace {

using namespace sandbox;

struct Settings {
    int substeps;
    std::optional<double> hertz;
    double dampingRatio;

    void declare(Binder& bind)
    {
        bind(substeps, "substeps", words("Engine", "Substeps"),
             words("Engine", "Into how many parts it cuts each step."),
             {.fallback = 4, .range = {1, 10'000}, .slider = {1, 40}});
        bind(hertz, "hertz", words("Engine", "Contact frequency"),
             words("Engine", "Of the spring that a contact acts as. “auto” is an eighth of the rate of substeps."),
             words("Unit", "Hz"), "auto", {.range = {1e-9, 1e9}, .choices = {automatic()}, .advanced = true});
        bind(dampingRatio, "damping_ratio", words("Engine", "Damping ratio"),
             words("Engine", "Of that spring; 1 is critical."),
             {.fallback = 10, .range = {0, 1e9}, .slider = {0, 20}, .advanced = true});
    }
};

/// An implicit Euler step of C'' + 2 ζ ω C' + ω² C = 0, written as a change to the rigid impulse.
struct Softness {
    static Softness ofSpring(double hertz, double zeta, double h)
    {
        const double omega = 2 * std::numbers::pi * hertz;
        const double a = h * omega * (2 * zeta + h * omega);
        return {omega / (2 * zeta + h * omega), a / (1 + a)};
    }

    /// The speed at which a unit of error leaves.
    double rate;
    /// 1 would be rigid.
    double firmness;
};

constexpr Softness rigid{0, 1};

inline Update solveSoftly(const Axis& axis, Body& a, Body& b, double wanted, double firmness, double& impulse,
                          Interval limits)
{
    const double excess = axis.speed(a, b) - wanted;
    const Update update =
        accumulate(impulse, excess, -firmness * axis.mass * excess - (1 - firmness) * impulse, limits);
    axis.push(a, b, update.after - update.before);
    return update;
}

class SoftStep : public Engine {
public:
    SoftStep(const std::shared_ptr<const Sandbox>& sandbox, const RunSetup& setup)
        : SoftStep(sandbox, read<Settings>(setup.settings))
    {}

private:
    SoftStep(const std::shared_ptr<const Sandbox>& sandbox, const Settings& settings)
        : Engine(sandbox, std::int64_t{2} * settings.substeps), settings_(settings)
    {}

    void step(double whole, Story& story) override
    {
        const int count = settings_.substeps;
        const double h = whole / count;
        const double hertz = settings_.hertz.value_or(1 / (8 * h));
        // A spring bears its load only once it has given way, so the forces of the start are found without them.
        const Softness ofContacts = isForeseeing() ? rigid : Softness::ofSpring(hertz, settings_.dampingRatio, h);
        const Softness ofJoints = isForeseeing() ? rigid : Softness::ofSpring(2 * hertz, 2, h);
        renewContacts(whole, story);
        for (int i = 0; i < count; ++i) {
            story.substep(i, count, h);
            addOuterForces(h, 1.0 / count, story);
            warmStart(story);
            story.phase(words("Engine", "Soft sweep"), "C = u + β·d;   λ ← γ·(λ - m_c·C)");
            sweep(h, ofContacts, ofJoints, story);
            move(h, story);
            // What the joints have given so far went along their old axes, and only the rest goes along the new.
            noteJointForces(1 / whole);
            updateErrors(h);
            noteJointForces(-1 / whole);
            story.phase(words("Engine", "Rigid sweep"), "C = u;   λ ← λ - m_c·C");
            sweep(h, rigid, rigid, story);
            noteForces(1 / whole);
        }
        bounce(whole, story);
    }

    /// A gap may close, but no more. Only what has gone too far acts as a spring.
    void sweep(double h, Softness ofContacts, Softness ofJoints, Story& story)
    {
        poll();
        for (Row& row : world().rows) {
            const bool isMotor = row.role == Row::Role::Motor;
            const bool isSlack = row.isOneWay() && row.error > 0;
            const double wanted = isMotor ? row.speed : -row.error * (isSlack ? 1 / h : ofJoints.rate);
            story.joint(row, solveSoftly(row.axis, body(row.a), body(row.b), wanted,
                                         isMotor || isSlack ? 1 : ofJoints.firmness, row.impulse, row.limits(h)));
        }
        const double perTime = 1 / h;
        for (Contact* visited : contacts()) {
            Contact& contact = *visited;
            Body& a = body(contact.a);
            Body& b = body(contact.b);
            const bool isOpen = contact.gap > 0;
            const double wanted =
                isOpen ? -contact.gap * perTime : std::min(-contact.gap * ofContacts.rate, fastestPush);
            story.normal(contact, solveSoftly(contact.normal, a, b, wanted, isOpen ? 1 : ofContacts.firmness,
                                              contact.normalImpulse, pushesOnly));
            story.friction(contact, solveFriction(contact, a, b));
        }
        story.residual();
    }

    /// Contacts are found once a step, and their gaps follow from the speeds.
    void updateErrors(double h)
    {
        for (Contact& contact : world().contacts) {
            contact.gap += h * contact.normal.speed(body(contact.a), body(contact.b));
        }
        for (const Joint& joint : layout().joints) {
            body(joint.a).updateTurn();
            body(joint.b).updateTurn();
            updateRows(joint, world());
        }
    }

    /// The substeps have stopped what came in. This gives it its speed back.
    void bounce(double whole, Story& story)
    {
        std::vector<Contact*> lively;
        for (Contact& contact : world().contacts) {
            if (contact.normalForce > 0 && isLively(contact, whole)) {
                contact.normalImpulse = contact.tangentImpulse = 0;
                lively.push_back(&contact);
            }
        }
        // The two corners of a box that lands flat have to agree.
        constexpr int sweeps = 4;
        for (int i = 0; i < sweeps && !lively.empty(); ++i) {
            story.phase(words("Engine", "Bounce"), "C = u + e·u_0;   λ ← λ - m_c·C");
            for (Contact* contact : lively) {
                Body& a = body(contact->a);
                Body& b = body(contact->b);
                story.normal(*contact, solveSpeed(contact->normal, a, b, -contact->restitution * contact->arrival,
                                                  contact->normalImpulse, pushesOnly));
                story.friction(*contact, solveFriction(*contact, a, b));
            }
        }
        for (Contact* contact : lively) {
            contact->normalForce += std::exchange(contact->normalImpulse, 0) / whole;
            contact->frictionForce += std::exchange(contact->tangentImpulse, 0) / whole;
        }
    }

    Settings settings_;
};

} // namespace

MethodInfo softStepMethod()
{
    return engineMethod<SoftStep, Settings>(
        {.id = "soft-step",
         .name = words("Engine", "Soft step"),
         .help = words("Engine", "Short substeps, in which contacts and joints act as stiff, damped springs.")});
}

} // namespace korak
