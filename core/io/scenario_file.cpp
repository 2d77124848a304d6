#include "core/io/scenario_file.h"

#include "core/base/problem.h"
#include "core/io/files.h"
#include "core/io/toml.h"
#include "core/run/charts.h"

namespace korak {

Scenario parseScenario(std::string_view bytes, const std::string& name)
{
    try {
        return readScenario(parseToml(bytes));
    } catch (Problem& problem) {
        problem.place.file = name;
        throw;
    }
}

Scenario loadScenario(const std::filesystem::path& path)
{
    return parseScenario(readFile(path, largestScenarioFile), toUtf8(path));
}

std::shared_ptr<const Plan> planFile(const Scenario& scenario, const Catalog& catalog, const std::string& name)
{
    try {
        auto plan = makePlan(scenario, catalog);
        for (const ChartView& chart : scenario.view.charts) {
            resolveChart(*plan, chart);
        }
        return plan;
    } catch (Problem& problem) {
        problem.place.file = name;
        throw;
    }
}

std::string printScenario(const Scenario& scenario)
{
    return printToml(toValue(scenario));
}

} // namespace korak
