#pragma once

#include "core/models/fluids/mpm.h"

namespace korak::fluids {

template <class System>
struct MpmState {
    std::shared_ptr<const System> model;
    std::vector<MaterialPoint> particles;
    double time = 0;
    Effort effort;

    std::size_t bytes() const { return particles.size() * sizeof(MaterialPoint); }
};

/// MPM as a run of a dam or a material. `Base` measures it.
template <class System, class Base>
class MpmSimulation : public SimulationOf<MpmState<System>, Base> {
public:
    using WorldOf = std::function<MpmWorld(const System& model)>;

    MpmSimulation(const std::shared_ptr<const System>& model, std::vector<MaterialPoint> particles,
                  const WorldOf& worldOf)
        : worldOf_(worldOf), world_(worldOf(*model))
    {
        this->state_ = {model, std::move(particles)};
    }

    double advance(const Stride& stride, const Listeners& listeners) override
    {
        this->state_.effort.work += mpm_.step(this->state_.particles, world_, stride.length, listeners);
        ++this->state_.effort.evaluations;
        return this->state_.time = stride.to;
    }

    void apply(const Input& input) override
    {
        if (input.kind == Input::Kind::Set) {
            this->state_.model = std::static_pointer_cast<const System>(input.model);
            world_ = worldOf_(*this->state_.model);
        } else {
            Mpm::stir(this->state_.particles, input);
        }
    }

    void restore(const Snapshot& snapshot) override
    {
        SimulationOf<MpmState<System>, Base>::restore(snapshot);
        world_ = worldOf_(*this->state_.model);
    }

protected:
    const MpmWorld& world() const { return world_; }
    Drop drop(std::size_t number) const override
    {
        return Mpm::dropOf(this->state_.particles[number], world_.substances);
    }

private:
    WorldOf worldOf_;
    MpmWorld world_;
    Mpm mpm_;
};

} // namespace korak::fluids
