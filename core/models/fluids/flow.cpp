#include "core/models/fluids/flow.h"

#include "core/base/problem.h"
#include "core/models/models.h"

#include <numbers>

namespace korak {
namespace fluids {

Flow::Flow(const Value& values)
    : kind(values["kind"].text() == "cavity"  ? Kind::Cavity
           : values["kind"].text() == "smoke" ? Kind::Smoke
                                              : Kind::TaylorGreen),
      cells(values["cells"].integer()), side(kind == Kind::TaylorGreen ? 2 * std::numbers::pi : 1),
      viscosity(values["viscosity"].number()), buoyancy(kind == Kind::Smoke ? values["buoyancy"].number() : 0),
      secondOrder(values["advection"].text() == "maccormack"),
      marks(
          marksOf(values, {side * Vec3{0.45, kind == Kind::Smoke ? 0.2 : 0.85}, side * Vec3{0.51, 0.67}}, {side, side}))
{
    describeFluid(description_, {side, side}, kind == Kind::Smoke && buoyancy != 0 ? std::sqrt(std::abs(buoyancy)) : 1,
                  kind == Kind::TaylorGreen ? Interval{-0.5, 0.5} : Interval{-0.2, 0.2});
    description_.stage.colourings.push_back({"vorticity", words("Fluid", "Vorticity"), units::perSecond(),
                                             kind == Kind::TaylorGreen ? Interval{-2, 2} : Interval{-10, 10}});
    if (kind == Kind::Smoke) {
        description_.stage.colourings.push_back({"density", words("Fluid", "Density of smoke"), {}, {0, 1}});
    }
    description_.errorUnit = units::metrePerSecond();
    description_.inspectedParts = cells * cells;
    description_.partName = words("Fluid", "Cell");
    description_.bytes = 220.0 * cells * cells;
    description_.channels = {{"energy", words("Fluid", "Mean kinetic energy"), words("Unit", "J/kg"), true},
                             {"divergence", words("Fluid", "Divergence"), units::perSecond(), true}};
    for (const Value& probe : values["probes"].items()) {
        if (probe.items().size() != 2) {
            throw Problem(words("Scenario", "Found “%1”, but the number of dimensions of this system is %2.")
                              .with(probe.spelling(), 2),
                          {.key = "probes"});
        }
        requireInside(probe, {side, side}, "probes");
        probes.push_back(toVec3(probe));
        for (const std::string component : {"u", "v"}) {
            description_.channels.push_back({component + std::to_string(probes.size()),
                                             words("Fluid", "%1 at probe %2").with(component, probes.size()),
                                             units::metrePerSecond()});
        }
    }
    addMarkChannels(description_.channels);
    description_.position = probes.empty() ? "cell_speed" : "u1";
    description_.plots = {{"profile-u", words("Fluid", "u on the vertical centre line")},
                          {"profile-v", words("Fluid", "v on the horizontal centre line")}};
    addStableStep(description_, words("Method", "Grid"), stableStep());
}

/// Advection along the flow is stable at any step, but loses accuracy past one cell. The viscosity is explicit.
double Flow::stableStep() const
{
    return 1 / std::max(description_.stage.pushSpeed / cell(), 4 * viscosity / square(cell()));
}

std::optional<Text> Flow::objectionTo(std::string_view method) const
{
    return method == "grid" || (method == "analytic" && kind == Kind::TaylorGreen) ? std::nullopt
                                                                                   : Model::objectionTo(method);
}

std::unique_ptr<Simulation> Flow::simulate(std::string_view method, const RunSetup& /*setup*/) const
{
    return method == "grid" ? simulateOnGrid(shared<Flow>()) : simulateVortex(shared<Flow>());
}

} // namespace fluids

ModelInfo models::flow()
{
    using Kind = Parameter::Kind;
    const Parameters own{
        {.key = "kind",
         .label = words("Fluid", "Flow"),
         .help =
             words("Fluid", "A box whose lid slides, vortices that decay by a known law, or warm smoke that rises."),
         .kind = Kind::Choice,
         .fallback = "cavity",
         .choices = {{"cavity", words("Fluid", "Driven cavity")},
                     {"taylor-green", words("Fluid", "Taylor–Green vortex")},
                     {"smoke", words("Fluid", "Rising smoke")}}},
        fluids::cellsParameter(),
        fluids::viscosityParameter(0.01),
        {.key = "advection",
         .label = words("Fluid", "Advection"),
         .help = words("Fluid",
                       "How the flow carries itself along. First order smears it, like a viscosity that is not there."),
         .kind = Kind::Choice,
         .fallback = "maccormack",
         .choices = {{"maccormack", words("Fluid", "Second order")},
                     {"semi-lagrangian", words("Fluid", "First order")}},
         .live = true},
        {.key = "buoyancy",
         .label = words("Fluid", "Buoyancy"),
         .help = words("Fluid", "The upward acceleration of pure smoke."),
         .unit = units::metrePerSecondSquared(),
         .fallback = 1,
         .slider = {0, 5},
         .live = true,
         .matters = [](const Value& values) { return values["kind"].text() == "smoke"; }},
        {.key = "probes",
         .label = words("Fluid", "Probes"),
         .help = words("Fluid", "Points x; y at which the velocity is charted, one in each row."),
         .unit = units::metre(),
         .kind = Kind::Matrix,
         .fallback = Value::list(),
         .length = {0, 100},
         .advanced = true}};
    return {
        .id = "flow",
        .name = words("Fluid", "Flow on a grid"),
        .help = words("Fluid", "An incompressible fluid that fills a square."),
        .duration = 10,
        .step = 0.005,
        .parameters = joined({own, fluids::markParameters()}),
        .equations = {formula("\\frac{∂v}{∂t} + (v·∇)v = -\\frac{∇p}{ρ} + ν·∇^2v + f"), formula("∇·v = 0")},
        .build = [](const Value& values, std::uint64_t /*seed*/) { return std::make_shared<fluids::Flow>(values); }};
}

} // namespace korak
