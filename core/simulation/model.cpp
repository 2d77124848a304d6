#include "core/simulation/model.h"

namespace korak {

void addEnergyChannels(std::vector<Channel>& channels, bool costly, const Text& unit)
{
    channels.push_back({"energy", words("Channel", "Total energy"), unit, false, costly});
    channels.push_back({"kinetic", words("Channel", "Kinetic energy"), unit});
    channels.push_back({"potential", words("Channel", "Potential energy"), unit, false, costly});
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
