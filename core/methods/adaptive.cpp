#include "core/methods/adaptive.h"

#include "core/methods/impact_search.h"

namespace korak {
namespace {

/// The last accepted step, from which any state inside it can be read.
struct DenseStep {
    double from = 0;
    double length = 0;
    Matrix polynomial;
    std::vector<double> modes;

    const Motion& evaluate(double since, Motion& motion) const
    {
        motion.t = from + since;
        motion.modes = modes;
        motion.y.resize(static_cast<std::size_t>(polynomial.rows()));
        VectorView y = asVector(motion.y);
        y = polynomial.rightCols<1>();
        for (Eigen::Index j = polynomial.cols() - 2; j >= 0; --j) {
            y = polynomial.col(j) + since / length * y; // Horner's rule
        }
        return motion;
    }
};

struct AdaptiveState : OdeState {
    double nextStep = 0;
    Vector slope;
    DenseStep last;
    ImpactWatch watch;
    /// Only for a dense run: the state at the time asked for, which `motion` may be ahead of.
    Motion asked;

    std::size_t bytes() const // NOLINT(bugprone-derived-method-shadowing-base-method): a template picks it.
    {
        return 3 * motion.bytes() + static_cast<std::size_t>(last.polynomial.size()) * sizeof(double);
    }
};

class AdaptiveSimulation : public OdeSimulation<AdaptiveState> {
public:
    AdaptiveSimulation(const std::shared_ptr<const Model>& model, std::unique_ptr<AdaptiveStepper> stepper,
                       const RunSetup& setup)
        : OdeSimulation(std::static_pointer_cast<const OdeModel>(model), true), stepper_(std::move(stepper))
    {
        const Value& absolute = setup.settings["absolute_tolerance"];
        tolerance_.relative = setup.settings["tolerance"].number();
        tolerance_.absolute = absolute.isNumber() ? absolute.number() : tolerance_.relative;
        state_.nextStep = setup.step;
    }

    double advance(const Stride& stride, const Listeners& listeners) override
    {
        // A contact at the very start of a step takes no time, so it makes no step of its own.
        constexpr int mostContactsAtOnce = 100;
        const double from = state_.motion.t;
        for (int i = 0; i < mostContactsAtOnce && state_.motion.t == from; ++i) {
            stepTowards(stride.to, listeners);
        }
        if (state_.motion.t == from) {
            haltOnTinyStep();
        }
        return state_.motion.t;
    }

    double nextTime() const override { return state_.motion.t + stretch * state_.nextStep; }

    void visitInside(double time, const std::function<void()>& visit) override
    {
        state_.last.evaluate(time - state_.last.from, end_);
        std::swap(state_.motion, end_);
        visit();
        std::swap(state_.motion, end_);
    }

protected:
    Tolerance tolerance_;

private:
    /// A step may grow by this factor to land on the end, rather than leave a sliver for the next.
    static constexpr double stretch = 1 + 1e-9;

    [[noreturn]] static void haltOnTinyStep()
    {
        throw Halt(
            words("Halt", "Its step shrank to the rounding of time. The solution may have no value beyond here."));
    }

    void stepTowards(double limit, const Listeners& listeners)
    {
        const double t = state_.motion.t;
        const double h = findAcceptableStep(limit - t, listeners);
        end_ = state_.motion;
        end_.t = h == limit - t ? limit : t + h;
        asVector(end_.y) = attempt_.next;
        requireFinite(model(), end_);

        state_.last.from = t;
        state_.last.length = h;
        state_.last.modes = end_.modes;
        std::swap(state_.last.polynomial, attempt_.polynomial);
        std::swap(state_.slope, attempt_.nextSlope);
        state_.change = state_.slope.size() == y_.size() ? Change::Nothing : Change::State;
        if (const Contacts* contacts = model().contacts()) {
            endAtImpact(*contacts, h, listeners);
        }
        std::swap(state_.motion, end_);
    }

    double findAcceptableStep(double room, const Listeners& listeners)
    {
        // Enough halvings to go from the largest double to the smallest.
        constexpr int mostRejections = 2200;
        Dynamics f(state_, listeners);
        const double t = state_.motion.t;
        y_ = asVector(state_.motion.y);
        if (state_.change != Change::Nothing) {
            state_.slope.resize(y_.size());
            f(t, y_, state_.slope);
        }
        for (int rejections = 0; rejections < mostRejections && state_.nextStep > fewRoundingsOf(t); ++rejections) {
            const bool lands = stretch * state_.nextStep >= room;
            // Rounded so that the clock moves by exactly the step that the state took.
            const double h = lands ? room : (t + state_.nextStep) - t;
            attempt_.nextSlope.resize(0);
            const std::size_t stagesBefore = listeners.trace == nullptr ? 0 : listeners.trace->stages.size();
            stepper_->attempt(f, t, y_, state_.slope, h, tolerance_, attempt_);
            if (std::isnan(attempt_.error)) {
                attempt_.error = infinity;
            }
            const double growth = stepper_->growth(attempt_.error);
            if (listeners.trace != nullptr) {
                narrateVerdict(*listeners.trace, stagesBefore, h);
            }
            if (attempt_.error <= 1) {
                const double proposed = h * (rejections > 0 ? std::min(growth, 1.0) : growth);
                state_.nextStep =
                    std::min(lands ? std::max(proposed, state_.nextStep) : proposed, square(largestParameter));
                if (listeners.trace != nullptr) {
                    listeners.trace->line(formula("h = #", state_.nextStep), words("Trace", "the next step to try"));
                }
                return h;
            }
            state_.nextStep = std::min(h, state_.nextStep) * growth;
            ++state_.effort.rejectedSteps;
            if (listeners.rejectedSteps != nullptr) {
                listeners.rejectedSteps->push_back(h);
            }
        }
        haltOnTinyStep();
    }

    /// Of a rejected try only the verdict stays.
    void narrateVerdict(StepTrace& trace, std::size_t stagesBefore, double h) const
    {
        const bool accepted = attempt_.error <= 1;
        if (!accepted) {
            trace.stages.resize(stagesBefore);
        }
        trace.begin(accepted ? words("Trace", "The step is accepted") : words("Trace", "A try is rejected"));
        trace.line(formula(accepted ? "h = #;   # ≤ 1" : "h = #;   # > 1", h, attempt_.error),
                   words("Trace", "estimated error over tolerated error"));
    }

    void endAtImpact(const Contacts& contacts, double h, const Listeners& listeners)
    {
        Motion inside;
        const auto motionAfter = [&](double since) -> const Motion& { return state_.last.evaluate(since, inside); };
        const auto impact = findImpact(contacts, state_.motion, end_, h, motionAfter);
        if (!impact) {
            return;
        }
        const double latest = end_.t;
        end_ = motionAfter(*impact);
        end_.t = std::min(end_.t, latest);
        if (state_.watch.isStuckAt(end_.t, 0)) {
            contacts.settle(end_, listeners);
        } else {
            contacts.impact(end_, 0, listeners);
        }
        state_.change = Change::Modes;
        // On a parabola every step is perfect. Left to grow, it would dwarf the hops that it has to find.
        state_.nextStep = std::min(state_.nextStep, std::max(2 * *impact, 1e3 * fewRoundingsOf(end_.t) + 1e-3 * h));
        state_.effort.work += 50 * model().evaluationWork();
    }

    std::unique_ptr<AdaptiveStepper> stepper_;
    Attempt attempt_;
    Vector y_;
    Motion end_;
};

class DenseSimulation : public AdaptiveSimulation {
public:
    DenseSimulation(const std::shared_ptr<const Model>& model, std::unique_ptr<AdaptiveStepper> stepper,
                    const RunSetup& setup)
        : AdaptiveSimulation(model, std::move(stepper), setup)
    {
        state_.asked = state_.motion;
        // A reference has to be as tight for atoms as for planets.
        const double size = asVector(state_.motion.y).lpNorm<Eigen::Infinity>();
        tolerance_.absolute *= size > 0 ? std::min(size, 1.0) : 1;
    }

    double advance(const Stride& stride, const Listeners& listeners) override
    {
        if (state_.motion.t < stride.to) {
            AdaptiveSimulation::advance({.to = stride.horizon}, listeners);
        }
        if (state_.motion.t <= stride.to) {
            state_.asked = state_.motion;
            return state_.motion.t;
        }
        state_.last.evaluate(stride.to - state_.last.from, state_.asked);
        return stride.to;
    }

    void apply(const Input& input) override
    {
        AdaptiveSimulation::apply(input);
        state_.asked = state_.motion;
    }

    bool continueFrom(const Simulation& other) override
    {
        const bool taken = AdaptiveSimulation::continueFrom(other);
        state_.asked = state_.motion;
        return taken;
    }

    double nextTime() const override { return infinity; }
    const Motion& shown() const override { return state_.asked; }
};

} // namespace

double Tolerance::measure(const Vector& error, const Vector& y, const Vector& next) const
{
    const auto tolerated = (absolute + relative * y.array().abs().max(next.array().abs())).max(1e-300);
    return next.allFinite() ? std::sqrt((error.array() / tolerated).square().mean()) : infinity;
}

std::unique_ptr<Simulation> simulateAdaptively(const std::shared_ptr<const Model>& model,
                                               std::unique_ptr<AdaptiveStepper> stepper, const RunSetup& setup)
{
    return std::make_unique<AdaptiveSimulation>(model, std::move(stepper), setup);
}

std::unique_ptr<Simulation> simulateDensely(const std::shared_ptr<const Model>& model,
                                            std::unique_ptr<AdaptiveStepper> stepper, const RunSetup& setup)
{
    return std::make_unique<DenseSimulation>(model, std::move(stepper), setup);
}

} // namespace korak
