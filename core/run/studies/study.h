#pragma once

#include "core/run/plan.h"
#include "core/run/progress.h"
#include "core/run/series.h"

namespace korak {

/// A chart that is not of a run's channels.
struct Plot {
    struct Axis {
        Text label;
        Text unit;
        bool log = false;
        /// Fitted to the lines if not given.
        std::optional<Interval> range;
        /// Words in place of numbers.
        std::vector<std::pair<double, Text>> names;
    };

    struct Line {
        /// Whose colour it has; nobody's is grey.
        std::optional<std::size_t> run;
        Curve curve;
        /// A few words to stand beside it, and where.
        Text tag;
        std::optional<Point> tagAt;
        /// Rectangles to tint, each by two corners.
        std::vector<std::pair<Point, Point>> shade;
    };

    Axis x;
    Axis y;
    std::vector<Line> lines;
    Text note;
    /// Whether a circle has to look round.
    bool equalScales = false;
    RunMessages messages;
};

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
