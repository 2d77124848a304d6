// The dam by material points. Its water is slightly compressible: at ten times the flow's speed, sound is fast enough
// to keep the density within a percent, and slow enough for an explicit step.

#include "core/models/fluids/dam.h"
#include "core/models/fluids/mpm_simulation.h"

namespace korak::fluids {
namespace {

class MpmDam final : public MpmSimulation<Dam, DamSimulation> {
public:
    MpmDam(const std::shared_ptr<const Dam>& dam, std::vector<MaterialPoint> particles, const WorldOf& worldOf)
        : MpmSimulation(dam, std::move(particles), worldOf)
    {
        findMarkedParticle();
    }

private:
    const Dam& dam() const override { return *state_.model; }
};

} // namespace

std::unique_ptr<Simulation> simulateMpm(const std::shared_ptr<const Dam>& dam, const Value& settings)
{
    const double sound = settings["sound_speed"].isNumber() ? settings["sound_speed"].number() : dam->usualSoundSpeed();
    const std::vector<Vec3> places = dam->startingPlaces();
    std::vector<MaterialPoint> particles(places.size());
    std::ranges::transform(places, particles.begin(), [](Vec3 x) { return MaterialPoint{.x = {x.x, x.y}}; });
    return std::make_unique<MpmDam>(dam, std::move(particles), [sound](const Dam& now) {
        return MpmWorld{
            .tank = now.tank,
            .substances = {.density = waterDensity, .bulk = waterDensity * square(sound), .viscosity = now.viscosity},
            .gravity = now.gravity,
            .stableStep = now.hybridStep(sound)};
    });
}

} // namespace korak::fluids
