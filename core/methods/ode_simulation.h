#pragma once

#include "core/methods/ode_model.h"

namespace korak {

/// What every run of an OdeModel keeps. The model is part of it, because an input can change the parameters.
struct OdeState {
    std::shared_ptr<const OdeModel> model;
    Motion motion;
    Change change = Change::Modes;
    Effort effort;

    std::size_t bytes() const { return motion.bytes(); }
    void note(Change latest) { change = std::max(change, latest); }
};

/// Whether the state and its energy are finite numbers.
bool isFinite(const OdeModel& model, const Motion& motion);
/// Throws Halt if they are not.
void requireFinite(const OdeModel& model, const Motion& motion);

void applyInput(const Input& input, OdeState& state);

/// All of a Simulation but `advance`, for a State that extends OdeState.
template <class State>
class OdeSimulation : public SimulationOf<State> {
public:
    OdeSimulation(std::shared_ptr<const OdeModel> model, bool locating)
    {
        this->state_.motion = model->start(locating);
        this->state_.model = std::move(model);
    }

    void apply(const Input& input) override { applyInput(input, this->state_); }
    void sample(Numbers channels, Detail detail) const override { model().sample(shown(), channels, detail); }
    void positions(std::vector<double>& numbers) const override { model().positions(shown(), numbers); }
    void draw(Scene& scene) const override { model().draw(shown(), scene); }
    void trailHeads(std::vector<Vec3>& points) const override { model().trailHeads(shown(), points); }

protected:
    const OdeModel& model() const { return *this->state_.model; }
    virtual const Motion& shown() const { return this->state_.motion; }
};

} // namespace korak
