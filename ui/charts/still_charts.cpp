#include "ui/charts/still_charts.h"

#include "core/run/live_plots.h"
#include "core/run/studies/study.h"

namespace korak {

Focus focusOf(const Plan& plan, const View& view)
{
    Focus focus{.timeRange = view.timeRange, .run = view.selectedRun, .ghosts = view.ghost, .trails = view.trails};
    for (const ChartView& chart : view.charts) {
        if (const Study* study = findStudy(plan, chart.channel)) {
            focus.eigenvalues = focus.eigenvalues || study->marksEigenvalues;
        } else if (isLivePlot(plan, chart.channel)) {
            focus.plots.push_back(chart.channel);
        } else {
            focus.charts.push_back({chart.channel, chart.against});
        }
    }
    return focus;
}

StillCharts::StillCharts(const std::shared_ptr<const Plan>& plan, const View& view, const Progress& progress)
    : view_(view), stop_(progress.stop)
{
    using namespace std::chrono_literals;
    comparison_.setPlan(plan);
    comparison_.setFocus(focusOf(*plan, view));
    const auto add = [](std::vector<Text>& to, const std::vector<Text>& more) {
        to.insert(to.end(), more.begin(), more.end());
    };
    for (const ChartView& chart : view.charts) {
        const Study* study = findStudy(*plan, chart.channel);
        studies_.push_back(study == nullptr ? nullptr : std::make_shared<const Plot>(study->compute(*plan, progress)));
        if (study != nullptr) {
            add(messages_.halts, studies_.back()->messages.halts);
            add(messages_.notes, studies_.back()->messages.notes);
        }
    }
    const bool needsRuns = std::ranges::count(studies_, nullptr) > 0;
    while (needsRuns && !comparison_.sweep(Slice(stop_, 300ms))) {
        const double reached =
            std::ranges::min(comparison_.overview()->runs, {}, &RunOverview::computedUntil).computedUntil;
        progress.reach((reached - plan->span.low) / plan->span.span());
    }
    overview_ = comparison_.overview();
    for (const RunOverview& run : overview_->runs) {
        if (run.halt) {
            messages_.halts.push_back(*run.halt);
        }
        if (run.note) {
            messages_.notes.push_back(*run.note);
        }
    }
}

Frame StillCharts::frameAt(double time)
{
    comparison_.setCursor(time);
    comparison_.seek(Slice(stop_));
    comparison_.decorate(Slice(stop_));
    return comparison_.frame(overview_);
}

ChartContent StillCharts::chart(std::size_t index, const Frame& frame) const
{
    const Plan& plan = *overview_->plan;
    const ChartView& chart = view_.charts[index];
    if (studies_[index] || isLivePlot(plan, chart.channel)) {
        ChartContent content = chartContent(
            studies_[index] ? studies_[index] : std::make_shared<const Plot>(livePlot(frame, chart.channel)), plan,
            chart);
        content.hidesSteps = false;
        return content;
    }
    const std::vector<ChartView>& charts = overview_->focus.charts;
    return chartContent(
        overview_,
        static_cast<std::size_t>(std::ranges::find(charts, ChartView{chart.channel, chart.against}) - charts.begin()),
        chart, view_.timeRange);
}

} // namespace korak
