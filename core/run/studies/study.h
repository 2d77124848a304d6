#pragma once

#include "core/run/plan.h"
#include "core/run/progress.h"
#include "core/run/series.h"

namespace korak {

/// A question about the runs that takes more than running them once.
struct Study {
    std::string id;
    Text name;
    Plot (*compute)(const Plan& plan, const Progress& progress);
    /// Whether h times the eigenvalues at the cursor belong on it.
    bool marksEigenvalues = false;
    /// Whether it is about the frames, whose settings should then be at hand.
    bool showsFrames = false;
};

const std::vector<Study>& studies();
/// Null for the id of a channel.
const Study* findStudy(const Plan& plan, std::string_view id);

Plot globalErrorPlot(const Plan& plan, const Progress& progress);
Plot localErrorPlot(const Plan& plan, const Progress& progress);
Plot costPlot(const Plan& plan, const Progress& progress);
Plot stabilityPlot(const Plan& plan, const Progress& progress);
Plot framesPlot(const Plan& plan, const Progress& progress);

/// The plan of one of the runs alone, with other settings. Throws a Problem.
std::shared_ptr<const Plan> variation(const Plan& plan, std::size_t run, const Value& settings);

} // namespace korak
