#include "core/methods/verlet.h"

#include "core/methods/newton.h"

namespace korak {
namespace {

/// The two parts of a mechanical state.
struct PhaseSpace {
    VectorView x;
    VectorView v;
};

PhaseSpace split(const Dynamics& f, VectorView y)
{
    const auto count = static_cast<Eigen::Index>(f.mechanics().positionCount());
    return {{y.data(), count}, {y.data() + count, y.size() - count}};
}

/// Velocity first, so that the position moves with the new velocity.
/// That order keeps phase-space area, and with it bounds the energy error.
class SymplecticEuler : public Stepper {
public:
    void step(Dynamics& f, double t, VectorView y, double h, StepMemory& /*memory*/) override
    {
        auto [x, v] = split(f, y);
        a_.resize(v.size());
        f.acceleration(t, x, v, a_);
        v += h * a_;
        x += h * v;
    }

private:
    Vector a_;
};

/// v = v_half + (h/2) a(t, x, v), for a force that depends on the very velocity that it changes.
class ClosingKick : public FixedPointEquation {
public:
    ClosingKick(Dynamics& f, double t, VectorView y, double h) : f_(f), t_(t), h_(h), half_(split(f, y)), y_(y) {}

    void evaluate(const Vector& v, Vector& g) override
    {
        f_.acceleration(t_, half_.x, v, g);
        g = half_.v + h_ / 2 * g;
    }

    void linearize(const Vector& v, std::vector<MatrixEntry>& entries) override
    {
        const auto first = static_cast<int>(half_.x.size());
        y_.tail(v.size()) = v;
        f_.jacobian(t_, y_, entries, first);
        std::erase_if(entries, [&](const MatrixEntry& entry) { return entry.row < first || entry.column < first; });
        for (MatrixEntry& entry : entries) {
            entry = {entry.row - first, entry.column - first, h_ / 2 * entry.value};
        }
    }

private:
    Dynamics& f_;
    double t_;
    double h_;
    PhaseSpace half_;
    Vector y_;
};

/// Half a kick, a drift, half a kick. The step is its own mirror image in time, which makes it second order.
class VelocityVerlet : public Stepper {
public:
    void step(Dynamics& f, double t, VectorView y, double h, StepMemory& memory) override
    {
        auto [x, v] = split(f, y);
        memory.columns.resize(v.size(), 1);
        auto a = memory.columns.col(0);
        // One step's closing acceleration opens the next, unless something came between them.
        if (memory.change != Change::Nothing || f.mechanics().dependsOnVelocity()) {
            f.acceleration(t, x, v, a);
        }
        memory.change = Change::Nothing;

        v += h / 2 * a;
        x += h * v;
        if (f.mechanics().dependsOnVelocity()) {
            ClosingKick kick(f, t + h, y, h);
            Vector solved = v;
            if (y.allFinite()) {
                newton_.solve(f, kick, solved, y.lpNorm<Eigen::Infinity>());
            }
            v = solved;
        } else {
            f.acceleration(t + h, x, v, a);
            v += h / 2 * a;
        }
    }

private:
    Newton newton_;
};

/// Verlet's original form, which keeps the previous position in place of a velocity.
class PositionVerlet : public Stepper {
public:
    explicit PositionVerlet(double damping) : damping_(damping) {}

    void step(Dynamics& f, double t, VectorView y, double h, StepMemory& memory) override
    {
        auto [x, v] = split(f, y);
        memory.columns.resize(x.size(), 2);
        auto xOld = memory.columns.col(0);
        auto aOld = memory.columns.col(1);
        a_.resize(x.size());
        f.acceleration(t, x, v, a_);

        // At the start, and after a bounce or a push, a Taylor step backwards makes x_old agree with v.
        if (memory.change == Change::Modes) {
            aOld = a_;
        }
        if (memory.change >= Change::State) {
            xOld = x - h * v + h * h / 2 * aOld;
        }

        next_ = x + (1 - damping_) * (x - xOld) + h * h * a_;
        xOld = x;
        aOld = a_;
        x = next_;
        v = (x - xOld) / h + h / 2 * aOld;
    }

private:
    double damping_;
    Vector a_;
    Vector next_;
};

} // namespace

std::unique_ptr<Stepper> symplecticEuler()
{
    return std::make_unique<SymplecticEuler>();
}

std::unique_ptr<Stepper> velocityVerlet()
{
    return std::make_unique<VelocityVerlet>();
}

std::unique_ptr<Stepper> positionVerlet(double damping)
{
    return std::make_unique<PositionVerlet>(damping);
}

} // namespace korak
