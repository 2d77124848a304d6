#include "core/simulation/model.h"

#include "core/base/units.h"

namespace korak {

void addEnergyChannels(std::vector<Channel>& channels, bool costly)
{
    channels.push_back({"energy", words("Channel", "Total energy"), units::joule(), false, costly});
    channels.push_back({"kinetic", words("Channel", "Kinetic energy"), units::joule()});
    channels.push_back({"potential", words("Channel", "Potential energy"), units::joule(), false, costly});
}

std::optional<Text> Model::objectionTo(std::string_view method) const
{
    if (method == "analytic") {
        return words("Model", "This system has no solution in closed form.");
    }
    if (method == "events") {
        return words("Model", "This system has no events that can be predicted.");
    }
    return words("Model", "It is made for another kind of system.");
}

std::unique_ptr<Simulation> Model::simulate(std::string_view /*method*/, const RunSetup& /*setup*/) const
{
    return nullptr;
}

} // namespace korak
