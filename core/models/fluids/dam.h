#pragma once

// A column of water, at rest in the corner of a tank, whose fourth wall vanishes at t = 0. Three methods solve the same
// equations of Navier and Stokes for it,
//
//     Dv/Dt = -∇p/ρ + ν ∇²v + g,    ∇·v = 0,
//
// and differ in where they keep the water and how they find the pressure.

#include "core/models/fluids/particles.h"

namespace korak::fluids {

inline constexpr double waterDensity = 1000;

class Dam : public Model {
public:
    /// Throws a Problem.
    explicit Dam(const Value& values);

    std::vector<Vec3> startingPlaces() const;
    /// That of a fall from the top of the column.
    double usualSpeed() const { return description_.stage.pushSpeed; }
    double usualSoundSpeed() const { return 10 * usualSpeed(); }
    /// The longest steps that the three methods bear.
    double particleStep() const;
    double gridStep() const;
    double hybridStep(double soundSpeed) const;

    std::optional<Text> objectionTo(std::string_view method) const override;
    std::unique_ptr<Simulation> simulate(std::string_view method, const RunSetup& setup) const override;

    Tank tank;
    Vec3 column;
    double gravity;
    double viscosity;

private:
    double particlesAlong(std::size_t axis) const;
    void checkSizes(const Value& values) const;
};

/// How a dam is measured, whichever method runs it.
class DamSimulation : public ParticleSimulation {
public:
    void sample(std::span<double> channels, Detail detail) const override;

protected:
    virtual const Dam& dam() const = 0;
    /// Whether the method computes a density.
    virtual bool knowsDensity() const { return true; }
    const Description& description() const final { return dam().description(); }
    const Tank& tank() const final { return dam().tank; }
};

std::unique_ptr<Simulation> simulatePbf(const std::shared_ptr<const Dam>& dam, const Value& settings);
std::unique_ptr<Simulation> simulateFlip(const std::shared_ptr<const Dam>& dam, const Value& settings);
std::unique_ptr<Simulation> simulateMpm(const std::shared_ptr<const Dam>& dam, const Value& settings);

} // namespace korak::fluids
