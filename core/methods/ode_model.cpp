#include "core/methods/ode_model.h"

#include "core/methods/ode_simulation.h"

namespace korak {
namespace {

struct AnalyticState : OdeState {
    std::shared_ptr<const Solution> solution;
    Motion origin;
};

/// The formula needs no steps: it holds one state, and evaluates itself at whatever time is asked for.
class AnalyticSimulation : public OdeSimulation<AnalyticState> {
public:
    explicit AnalyticSimulation(const std::shared_ptr<const OdeModel>& model) : OdeSimulation(model, true) { solve(); }

    double advance(const Stride& stride, const Listeners& listeners) override
    {
        next_ = state_.motion;
        next_.t = stride.to;
        state_.solution->evaluate(next_, nullptr);
        requireFinite(*state_.model, next_);
        if (listeners.events != nullptr) {
            state_.solution->listEvents(state_.motion.t, stride.to, *listeners.events);
        }
        std::swap(state_.motion, next_);
        state_.effort.work += 10 * state_.model->evaluationWork();
        return stride.to;
    }

    void apply(const Input& input) override
    {
        OdeSimulation::apply(input);
        solve();
    }

    void explain(StepTrace& trace) const override
    {
        trace.components = model().components(trace.body);
        Motion again = state_.motion;
        state_.solution->evaluate(again, &trace);
        OdeSimulation::explain(trace);
    }

    std::optional<StoredState> stored() const override
    {
        return StoredState{state_.origin.t, state_.origin.y, {-infinity, infinity}};
    }

    double nextTime() const override { return state_.solution->nextEvent(state_.motion.t); }

private:
    void solve()
    {
        state_.origin = state_.motion;
        state_.solution = state_.model->solve(state_.origin);
    }
    Motion next_;
};

} // namespace

std::unique_ptr<Simulation> OdeModel::simulate(std::string_view method, const RunSetup& /*setup*/) const
{
    return method == "analytic" ? std::make_unique<AnalyticSimulation>(shared<OdeModel>()) : nullptr;
}

Components OdeModel::components(int /*body*/) const
{
    Components result;
    for (const Channel& channel : description_.channels) {
        if (channel.inState) {
            result.items.push_back({result.items.size(), channel.id});
        }
    }
    if (result.items.size() > 1) {
        result.across = 0;
        result.up = 1;
    }
    return result;
}

void MechanicalModel::derivative(double t, ConstNumbers y, ConstNumbers modes, Numbers slope) const
{
    const std::size_t count = positionCount();
    const ConstNumbers v = y.subspan(count);
    std::copy_n(v.data(), v.size(), slope.data());
    acceleration(t, y.first(count), v, modes, slope.subspan(count));
}

void MechanicalModel::drift(Numbers x, ConstNumbers v, double h) const
{
    for (std::size_t i = 0; i < x.size(); ++i) {
        x[i] += h * v[i];
    }
}

void MechanicalModel::positions(const Motion& motion, std::vector<double>& numbers) const
{
    numbers.assign(motion.y.data(), motion.y.data() + positionCount());
}

} // namespace korak
