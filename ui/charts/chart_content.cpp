#include "ui/charts/chart_content.h"
#include "ui/language/language.h"
#include "ui/language/scaled_units.h"

namespace korak {
namespace {

constexpr double largestShown = 1e300;

std::optional<Interval> extentOf(const Curve& curve, double Point::*coordinate, bool log, Interval within)
{
    Interval extent{infinity, -infinity};
    for (const auto& piece : curve.pieces) {
        for (std::size_t i = 0; i < piece.size(); ++i) {
            // A neighbour of the window counts, since the line to it is in view.
            const bool inView =
                piece[std::min(i + 1, piece.size() - 1)].x >= within.low && piece[i > 0 ? i - 1 : 0].x <= within.high;
            const double value = std::clamp(piece[i].*coordinate, -largestShown, largestShown);
            if (inView && (!log || value > 0)) {
                extent = {std::min(extent.low, value), std::max(extent.high, value)};
            }
        }
    }
    for (const Point point : curve.pieces.empty() ? std::span(curve.steps) : std::span(curve.crosses)) {
        if (within.contains(point.x) && (!log || point.*coordinate > 0)) {
            extent = {std::min(extent.low, point.*coordinate), std::max(extent.high, point.*coordinate)};
        }
    }
    return extent.low <= extent.high ? std::optional(extent) : std::nullopt;
}

double magnitude(Interval extent)
{
    return std::max(std::abs(extent.low), std::abs(extent.high));
}

/// Whether its second half dwarfs its first, as in a blow-up and unlike a curve that is merely large.
bool runsAway(const Curve& curve, double Point::*coordinate)
{
    std::vector<double> sizes;
    for (const auto& piece : curve.pieces) {
        std::ranges::transform(piece, std::back_inserter(sizes), [&](Point p) { return std::abs(p.*coordinate); });
    }
    return sizes.size() < 2 || std::ranges::max(std::span(sizes).first(sizes.size() / 2)) < std::ranges::max(sizes) / 5;
}

Interval padded(Interval range, bool log)
{
    if (log) {
        const double margin = std::max(std::pow(10.0, 0.06 * (std::log10(range.high) - std::log10(range.low))), 2.0);
        return {std::max(range.low / margin, 1e-305), std::min(range.high * margin, 1e305)};
    }
    // A flat curve gets room around it, and so does one whose only wiggles are rounding.
    const bool flat = range.span() <= 1e-13 * magnitude(range) || range.span() < 1e-290;
    const double margin = !flat ? 0.07 * range.span() : magnitude(range) > 1e-290 ? 0.1 * magnitude(range) : 1;
    return {range.low - margin, range.high + margin};
}

ChartAxis axisOf(const Plan& plan, const std::string& id)
{
    const Channel* channel = plan.channel(id);
    return channel == nullptr ? ChartAxis() : ChartAxis{channel->label, channel->unit};
}

void applyNames(ChartContent& content, const ChartView& view)
{
    content.title = Text::verbatim(view.title);
    content.isVerticalNamed = !view.axisNames[1].empty();
    for (const auto& [axis, name] : {std::pair{&content.x, view.axisNames[0]}, {&content.y, view.axisNames[1]}}) {
        axis->label = name.empty() ? axis->label : Text::verbatim(name);
        axis->unit = name.empty() ? axis->unit : Text();
    }
}

/// Small values keep the plain unit, since an error is more easily judged as a power of ten.
void scaleUnit(ChartAxis& axis)
{
    if (const ScaledUnit unit = unitFor(magnitude(axis.range), axis.unit); unit.size > 1 && !axis.log) {
        axis.unit = unit.name;
        axis.unitSize = unit.size;
    }
}

Text errorNote(const Plan& plan)
{
    if (std::ranges::any_of(plan.runs, &RunPlan::isTooLargeToMeasure)) {
        return words("Chart", "too large to measure in the window; “korak run” can");
    }
    if (std::ranges::any_of(plan.runs, &RunPlan::hasNumericalReference)) {
        return words("Chart", "against a numerical reference");
    }
    if (plan.runs.front().isChaotic() && !plan.runs.front().references.empty()) {
        return words("Chart", "against events, until chaos takes over");
    }
    return plan.runs.front().references.empty() ? words("Chart", "no reference solution")
                                                : words("Chart", "against the exact solution");
}

} // namespace

QString ChartAxis::shownValue(double value, int digits) const
{
    return unitSize == 1 ? shownNumber(value, digits) : ScaledUnit{unitSize, unit}.shownValue(value, digits);
}

double ChartAxis::shareOf(double value) const
{
    const double share = log ? (std::log(value) - std::log(range.low)) / (std::log(range.high) - std::log(range.low))
                             : (value - range.low) / range.span();
    return std::clamp(share, -1e12, 1e12);
}

double ChartAxis::valueAt(double share) const
{
    return log ? std::exp(std::lerp(std::log(range.low), std::log(range.high), share))
               : range.low + share * range.span();
}

void addBenchmarks(ChartContent& content, const std::shared_ptr<const std::vector<Benchmark>>& benchmarks,
                   const std::string& channel)
{
    for (const Benchmark& benchmark : *benchmarks) {
        if (benchmark.channel == channel && content.alongTime) {
            content.lines.push_back({.curve = {benchmarks, &benchmark.line.curve}, .study = &benchmark.line});
            content.note = words("Chart", "grey: %1").with(benchmark.line.tag);
        }
    }
}

void hideRuns(ChartContent& content, const Plan& plan, const Staging& staging)
{
    std::erase_if(content.lines, [&](const ChartLine& line) {
        const auto run = std::ranges::find(plan.runs, line.run, &RunPlan::colour);
        return !line.isGrey() && !staging.showsRun(static_cast<std::size_t>(run - plan.runs.begin()));
    });
}

ChartContent grownUntil(ChartContent content, double time)
{
    const auto reached = [time](const std::vector<double>& times) {
        return static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
    };
    for (ChartLine& line : content.lines) {
        Curve part = *line.curve;
        std::size_t left = reached(part.times);
        for (std::vector<Point>& piece : part.pieces) {
            piece.resize(std::min(piece.size(), left));
            left -= piece.size();
        }
        std::erase(part.pieces, std::vector<Point>());
        part.steps.resize(reached(part.timesOfSteps));
        line.curve = line.isGrey() ? line.curve : std::make_shared<const Curve>(std::move(part));
    }
    return content;
}

std::optional<double> shareInView(const ChartContent& content)
{
    std::optional<double> best;
    for (const ChartLine& line : content.lines) {
        double all = 0;
        double seen = 0;
        for (const std::vector<Point>& piece : line.curve->pieces) {
            for (const Point point : piece) {
                const bool isAcross = content.x.range.contains(point.x);
                all += isAcross || !content.alongTime ? 1 : 0;
                seen += isAcross && content.y.range.contains(point.y) ? 1 : 0;
            }
        }
        if (all > 0 && !line.dimmed && !line.isGrey()) {
            best = std::max(best.value_or(0), seen / all);
        }
    }
    return best;
}

Point pointAtCursor(const Frame& frame, std::size_t run, const ChartView& chart)
{
    const auto valueOf = [&](const std::string& id) {
        const auto index = frame.plan->runs[run].indexOf(id);
        return index ? frame.runs[run].channels[*index] : undefined;
    };
    return {chart.against.empty() ? frame.runs[run].time : valueOf(chart.against), valueOf(chart.channel)};
}

Interval fittedRange(const std::vector<ChartLine>& lines, double Point::*coordinate, bool log, Interval within)
{
    std::vector<std::pair<Interval, const Curve*>> extents;
    for (const ChartLine& line : lines) {
        if (const auto extent = extentOf(*line.curve, coordinate, log, within)) {
            extents.emplace_back(*extent, line.curve.get());
        }
    }
    if (extents.empty()) {
        return log ? Interval{1e-16, 1} : Interval{-1, 1};
    }
    std::ranges::sort(extents, {}, [](const auto& entry) { return magnitude(entry.first); });
    Interval range = extents.front().first;
    for (const auto& [extent, curve] : extents) {
        // On a log scale only a truly huge value is a blow-up: errors of 1e-15 and 1 belong on one chart.
        const double sane = log ? 1e8 * std::max(range.high, 1.0) : 40 * magnitude(range);
        if (magnitude(extent) > sane && magnitude(range) > 1e-9 &&
            (magnitude(extent) > 1e4 * sane || runsAway(*curve, coordinate))) {
            const double room = log ? 1e-4 * sane : std::max(range.span(), 0.5 * magnitude(range));
            range = {std::max(std::min(range.low, extent.low), range.low - room),
                     std::min(std::max(range.high, extent.high), range.high + room)};
            break;
        }
        range = {std::min(range.low, extent.low), std::max(range.high, extent.high)};
    }
    return padded(range, log);
}

ChartContent chartContent(const std::shared_ptr<const Plot>& plot, const Plan& plan, const ChartView& view)
{
    ChartContent content{.zeroLabel = words("Chart", "exact"),
                         .note = plot->note,
                         .alongTime = false,
                         .equalScales = plot->equalScales,
                         .hidesSteps = plot->equalScales};
    for (const Plot::Line& line : plot->lines) {
        const RunPlan* run = line.run ? &plan.runs[*line.run] : nullptr;
        const Text label = run != nullptr ? run->label : Text();
        content.lines.push_back({label, run != nullptr ? run->colour : 0, {plot, &line.curve}, false, &line});
    }
    const auto axisFrom = [&](const Plot::Axis& axis, const std::optional<Interval>& zoomed,
                              double Point::*coordinate) {
        const bool usable = zoomed && (!axis.log || zoomed->low > 0);
        return ChartAxis{axis.label, axis.unit,
                         usable ? *zoomed : axis.range.value_or(fittedRange(content.lines, coordinate, axis.log)),
                         axis.log, axis.names};
    };
    content.x = axisFrom(plot->x, view.againstRange, &Point::x);
    content.y = axisFrom(plot->y, view.range, &Point::y);
    applyNames(content, view);

    return content;
}

std::optional<ChartContent> chartContent(const std::shared_ptr<const Overview>& overview, const ChartView& view,
                                         std::optional<Interval> timeRange)
{
    const std::vector<ChartView>& charts = overview->focus.charts;
    const Plan& plan = *overview->plan;
    const std::vector<std::string> ids = view.channels();
    ChartContent content{
        .y = axisOf(plan, view.channel), .zeroLabel = Text::verbatim("0"), .alongTime = view.against.empty()};
    for (std::size_t channel = 0; channel < ids.size(); ++channel) {
        const auto found = std::ranges::find(charts, ChartView{ids[channel], view.against});
        if (found == charts.end()) {
            return std::nullopt;
        }
        const auto index = static_cast<std::size_t>(found - charts.begin());
        const ChartAxis own = axisOf(plan, ids[channel]);
        for (std::size_t run = 0; run < overview->runs.size(); ++run) {
            content.lines.push_back({.label = plan.runs[run].label,
                                     .run = plan.runs[run].colour,
                                     .curve = {overview, &overview->runs[run].curves[index]},
                                     .channel = channel,
                                     .channelName = ids.size() > 1 ? own.label : Text()});
        }
        content.y.label = channel == 0 ? own.label : Text::list({content.y.label, own.label});
        content.y.unit = own.unit == content.y.unit ? own.unit : Text();
    }
    if (view.channel == "error") {
        content.zeroLabel = words("Chart", "exact");
        content.note = errorNote(plan);
    } else if (std::ranges::any_of(content.lines, [](const ChartLine& line) { return !line.curve->crosses.empty(); })) {
        content.note = words("Chart", "× marks a rejected try");
    }
    for (const std::string& id : ids) {
        addBenchmarks(content, {overview, &plan.description().benchmarks}, id);
        addBenchmarks(content, {overview, &plan.measurements}, id);
    }
    if (content.alongTime) {
        content.x = {plan.description().timeName, plan.description().timeUnit, timeRange.value_or(plan.span)};
    } else {
        content.x = axisOf(plan, view.against);
        content.x.range = view.againstRange.value_or(fittedRange(content.lines, &Point::x, false));
    }
    content.y.log = view.log.value_or(false);
    const bool zoomed = view.range && (!content.y.log || view.range->low > 0);
    content.y.range = zoomed ? *view.range : fittedRange(content.lines, &Point::y, content.y.log, content.x.range);
    applyNames(content, view);
    scaleUnit(content.x);
    // A run that blows up is no reason to count the others in astronomical units.
    if (unitFor(length(plan.description().scenery.home.size()), content.y.unit).size > 1) {
        scaleUnit(content.y);
    }
    return content;
}

} // namespace korak
