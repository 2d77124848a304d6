#pragma once

#include "core/studies/study.h"
#include "core/timeline/frame.h"

#include <QString>

namespace korak {

struct ChartAxis {
    Text label;
    Text unit;
    /// In values, also on a log scale.
    Interval range{0, 1};
    bool log = false;

    /// Words in place of numbers.
    std::vector<std::pair<double, Text>> names;

    /// How many of the channel's plain units `unit` is. Only what is written on the chart counts in it.
    double unitSize = 1;

    /// With the unit, if that is not the plain one.
    QString shownValue(double value, int digits) const;
    /// Where a value lies between the ends, from 0 to 1, and back.
    double shareOf(double value) const;
    double valueAt(double share) const;
};

struct ChartLine {
    Text label;
    /// The run's colour and marker: see RunPlan::colour.
    std::size_t run = 0;
    std::shared_ptr<const Curve> curve;
    /// An old result that is about to be replaced.
    bool dimmed = false;
    /// A study's line has more to it than its curve; one that belongs to no run is grey.
    const Plot::Line* study = nullptr;
    /// Where a chart has several channels: which of them it is, from 0, and that one's name.
    std::size_t channel = 0;
    Text channelName;

    bool isGrey() const { return study != nullptr && !study->run; }
};

/// All that a chart shows, apart from how it is drawn.
struct ChartContent {
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartLine> lines;
    /// What a zero is called at the foot of a log scale, which has no place for it.
    Text zeroLabel;
    Text note;
    /// Whether x only ever grows along each curve.
    bool alongTime = true;
    bool equalScales = false;
    /// Where the marks at the cursor take their place.
    bool hidesSteps = false;
    /// The user's own, and whether the user has named the vertical axis.
    Text title;
    bool isVerticalNamed = false;
};

ChartContent chartContent(const std::shared_ptr<const Plot>& plot, const Plan& plan, const ChartView& view);

/// Nothing unless the overview has the view's curves. Ranges come from `view` where it has them.
std::optional<ChartContent> chartContent(const std::shared_ptr<const Overview>& overview, const ChartView& view,
                                         std::optional<Interval> timeRange);

/// Adds those of the benchmarks that belong to the channel, in grey.
void addBenchmarks(ChartContent& content, const std::shared_ptr<const std::vector<Benchmark>>& benchmarks,
                   const std::string& channel);
/// Takes out the lines of the runs that are hidden. The axes stay, so that nothing jumps when a run comes back.
void hideRuns(ChartContent& content, const Plan& plan, const Staging& staging);
/// A chart of one channel against another, with only what has happened by then.
ChartContent grownUntil(ChartContent content, double time);
/// How much of the run that is best in view lies within the ranges; nothing if no run has a curve.
std::optional<double> shareInView(const ChartContent& content);
/// Where a run is on a chart of channels.
Point pointAtCursor(const Frame& frame, std::size_t run, const ChartView& chart);

/// A range for one axis that shows all curves, except where one has blown up and would flatten the others.
Interval fittedRange(const std::vector<ChartLine>& lines, double Point::*coordinate, bool log,
                     Interval within = {-infinity, infinity});

} // namespace korak
