// What a chart panel draws: the runs' curves, a study that it computes itself, or a plot that follows the cursor.

#include "core/studies/sweep.h"
#include "core/timeline/frame.h"
#include "ui/charts/chart_panel.h"
#include "ui/language/language.h"
#include "ui/look/widgets.h"

#include <QThread>

namespace korak {

void ChartPanel::redraw()
{
    drawn_.reset();
    refresh();
}

void ChartPanel::refresh()
{
    const View& view = document_.view();
    const Study* study = index_ < view.charts.size() ? studyOf(document_.plan(), view.charts[index_]) : nullptr;
    if (study == nullptr && studied_.first != nullptr) {
        studyRunner_.cancel();
        studied_ = {};
        showStudyState(0);
    }
    if (index_ >= view.charts.size()) {
        return;
    }
    const ChartView& chart = view.charts[index_];
    showChoice(chart);
    if (std::exchange(staging_, view.staging) != view.staging) {
        drawn_.reset();
        liveIsDrawn_ = false;
    }
    chart_->setGrowing(staging_.growing && study == nullptr);
    std::vector<std::vector<Vec3>> penLines;
    for (const PenMark& mark : document_.scenario().lecture.marksAt(view.bookmark)) {
        penLines.insert(penLines.end(), mark.chart == index_ + 1 ? 1 : 0, mark.points);
    }
    chart_->setPen(std::move(penLines), view.pen);

    if (study != nullptr) {
        refreshStudy(*study, chart);
    } else if (isLivePlot(document_.plan(), chart.channel)) {
        refreshLivePlot();
    } else {
        refreshCurves(chart);
    }
}

void ChartPanel::showContent(ChartContent content, const Plan& plan)
{
    hideRuns(content, plan, staging_);
    const bool grows = staging_.growing && !document_.view().charts[index_].against.empty();
    whole_ = grows ? std::optional(content) : std::nullopt;
    chart_->setContent(grows ? grownUntil(std::move(content), cursor_) : std::move(content));
}

void ChartPanel::refreshCurves(const ChartView& chart)
{
    const std::optional<Interval> timeRange = document_.view().timeRange;
    const bool isDue = overview_ && drawn_ != std::pair(chart, timeRange);
    std::optional<ChartContent> computed = isDue ? chartContent(overview_, chart, timeRange) : std::nullopt;
    if (!computed) {
        return;
    }
    drawn_ = {chart, timeRange};
    ChartContent& content = *computed;
    if (auto old = complete_ && complete_ != overview_ ? chartContent(complete_, chart, timeRange) : std::nullopt) {
        std::vector<ChartLine>& lines = old->lines;
        std::ranges::for_each(lines, [](ChartLine& line) { line.dimmed = true; });
        content.lines.insert(content.lines.begin(), lines.begin(), lines.end());
    }
    addBenchmarks(content, document_.overlay(), chart.channel);
    addFrozen(content, chart);

    if (!chart.range && content.lines.size() > overview_->runs.size()) {
        content.y.range = fittedRange(content.lines, &Point::y, content.y.log,
                                      content.alongTime ? content.x.range : Interval{-infinity, infinity});
    }
    note_->setText(shown(content.note));
    if (const Channel* channel = overview_->plan->channel(chart.channel)) {
        channel_->setItemText(channel_->findData(QString::fromStdString(chart.channel)),
                              withUnit(channel->label, content.y.unitSize == 1 ? channel->unit : content.y.unit));
        fitHeading();
    }
    chart_->setAccessibleName(channel_->currentText());
    showContent(std::move(content), *overview_->plan);
    followCurves(overview_->plan);
}

/// A zoom stays through an edit, so that the two results can be compared, unless the curves have moved out of it.
void ChartPanel::followCurves(const std::shared_ptr<const Plan>& plan)
{
    const ChartView& chart = document_.view().charts[index_];
    const std::optional<double> share = chart.range || chart.againstRange ? shareInView(content()) : std::nullopt;
    if (!share || plan != document_.sharedPlan()) {
        return;
    }
    if (zoomed_.chart != chart || !zoomed_.plan || zoomed_.plan == plan) {
        zoomed_ = {chart, plan, *share};
    } else if (*share < zoomed_.share / 2 || *share == 0) {
        // Not in the middle of drawing this view.
        QMetaObject::invokeMethod(
            this,
            [this, old = chart] {
                if (index_ < document_.view().charts.size() && document_.view().charts[index_] == old) {
                    changeChart([](ChartView& own) { own.range = own.againstRange = std::nullopt; });
                }
            },
            Qt::QueuedConnection);
    }
}

void ChartPanel::refreshStudy(const Study& study, const ChartView& chart)
{
    const ChartView asked{.channel = chart.channel, .log = chart.log, .minus = chart.minus};
    if (studied_ != std::pair(&study, document_.sharedPlan()) || asked != studiedChart_) {
        const bool isSameQuestion = std::exchange(studiedChart_, asked) == asked && studied_.first == &study &&
                                    plotPlan_ && plotPlan_->scenario.sweep == document_.scenario().sweep;
        plot_ = isSameQuestion ? plot_ : nullptr;
        plotIsPartial_ = false;
        partial_ = std::make_shared<PartialPlot>();
        studied_ = {&study, document_.sharedPlan()};
        plotIsCurrent_ = false;
        studyRunner_.start([this, &study, asked, partial = partial_, plan = studied_.second,
                            isEdit = plot_ != nullptr](const Progress& progress) {
            // The runs' own curves come first, and the next move of a slider may be on its way.
            for (int pause = 0; isEdit && pause < 15; ++pause) {
                progress.stop.poll();
                QThread::msleep(10);
            }
            const auto soFar = [&](const Plot& part) {
                const std::scoped_lock lock(partial->mutex);
                partial->plot = part;
            };
            return [this, plot = std::make_shared<const Plot>(study.plot(*plan, asked, progress, soFar))] {
                showStudy(plot);
            };
        });
        showStudyState(0);
        drawn_.reset();
    }
    if (drawn_ != std::pair(chart, std::optional<Interval>())) {
        drawn_ = {chart, std::nullopt};
        ChartContent content = plot_ ? chartContent(plot_, *plotPlan_, chart) : ChartContent();
        if (!plotIsCurrent_ && !plotIsPartial_ && !study.marksEigenvalues && !study.showsFrames) {
            std::ranges::for_each(content.lines, [](ChartLine& line) { line.dimmed = true; });
        }
        const std::size_t own = content.lines.size();
        addFrozen(content, chart);
        if (!chart.range && content.lines.size() > own) {
            content.y.range = fittedRange(content.lines, &Point::y, content.y.log);
        }
        if (!chart.range && !content.y.log && study.id == "sweep") {
            content.y.range.high += content.y.range.span() / 5; // Room for the words at a peak.
        }
        showContent(std::move(content), plotPlan_ ? *plotPlan_ : document_.plan());
        followCurves(plotPlan_);
    }
    if (plotIsCurrent_) {
        note_->setText(shown(plot_->note));
        note_->setToolTip(plot_->note.empty() ? QString() : plainToolTip(shown(plot_->note)));
    }
}

void ChartPanel::refreshLivePlot()
{
    const ChartView& chart = document_.view().charts[index_];
    if (livePlot_ && (!liveIsDrawn_ || drawn_ != std::pair(chart, std::optional<Interval>()))) {
        drawn_ = {chart, std::nullopt};
        liveIsDrawn_ = true;
        liveTimer_.start(250);
        note_->setText(shown(livePlot_->note));
        chart_->setAccessibleName(channel_->currentText());
        showContent(chartContent(livePlot_, *livePlan_, chart), *livePlan_);
        followCurves(livePlan_);
    }
}

void ChartPanel::showStudyState(double share)
{
    const bool running = studyRunner_.isRunning();
    cancel_->setVisible(running);
    again_->setVisible(!running && !plotIsCurrent_ && studied_.first != nullptr);
    note_->setText(running ? QString("%1 %").arg(qRound(100 * share)) : QString());
}

ChartContent ChartPanel::exportedContent() const
{
    ChartContent exported = content();
    for (ChartLine& line : exported.lines) {
        if (studied_.first != nullptr && studied_.first->marksEigenvalues) {
            Curve curve = *line.curve;
            curve.steps.clear();
            for (const ChartWidget::Mark& mark : chart_->marks()) {
                if (mark.run == line.run) {
                    curve.steps.push_back(mark.point);
                }
            }
            line.curve = std::make_shared<const Curve>(std::move(curve));
        }
    }
    exported.hidesSteps = false;
    return exported;
}

void ChartPanel::showFrame(const Frame& frame)
{
    if (frame.overview != overview_) {
        overview_ = frame.overview;
        complete_ = std::ranges::all_of(overview_->runs, &RunOverview::complete) ? overview_ : complete_;
        drawn_ = studied_.first == nullptr ? std::nullopt : drawn_;
        refresh();
    }
    if (index_ >= document_.view().charts.size()) {
        return;
    }
    const ChartView& chart = document_.view().charts[index_];
    if (isLivePlot(*frame.plan, chart.channel)) {
        if (Plot plot = livePlot(frame, chart.channel); !plot.lines.empty()) {
            livePlot_ = std::make_shared<const Plot>(std::move(plot));
            livePlan_ = frame.plan;
            liveIsDrawn_ = false;
        }
        if (!liveTimer_.isActive()) {
            refreshLivePlot();
        }
        chart_->setTimeCursor({}, {});
        return;
    }
    if (std::exchange(cursor_, frame.cursor) != frame.cursor && whole_) {
        chart_->setContent(grownUntil(*whole_, cursor_));
    }
    const Study* study = studied_.first;
    std::vector<ChartWidget::Mark> marks;
    for (std::size_t run = 0; run < frame.runs.size(); ++run) {
        const RunFrame& now = frame.runs[run];
        const std::size_t colour = frame.plan->runs[run].colour;
        if (!document_.view().staging.showsRun(run)) {
            continue;
        }
        if (study == nullptr) {
            marks.push_back({colour, pointAtCursor(frame, run, chart)});
        } else if (study->marksEigenvalues) {
            std::ranges::transform(now.scaledEigenvalues, std::back_inserter(marks), [&](std::complex<double> z) {
                return ChartWidget::Mark{colour, {z.real(), z.imag()}};
            });
        }
    }
    std::optional<double> cursor =
        study == nullptr && chart.against.empty() ? std::optional(frame.cursor) : std::nullopt;
    if (study != nullptr && study->id == "sweep") {
        const Value now =
            valueOfKey(document_.plan(), document_.view().selectedRun, document_.scenario().sweep["vary"].text());
        cursor = now.isNumber() ? std::optional(now.number()) : std::nullopt;
    }
    chart_->setTimeCursor(cursor, std::move(marks));
}

void ChartPanel::showStudy(const std::shared_ptr<const Plot>& plot)
{
    plot_ = plot;
    plotPlan_ = studied_.second;
    plotIsCurrent_ = true;
    showStudyState(1);
    redraw();
    emit studied();
}

/// While the plot before an edit is on show, it says more than the first few new points would.
void ChartPanel::showPartialPlot()
{
    std::unique_lock lock(partial_->mutex);
    std::optional<Plot> part = std::exchange(partial_->plot, std::nullopt);
    lock.unlock();
    if (part && !plotIsCurrent_ && (!plot_ || plotIsPartial_)) {
        plot_ = std::make_shared<const Plot>(std::move(*part));
        plotPlan_ = studied_.second;
        plotIsPartial_ = true;
        redraw();
    }
}

std::shared_ptr<const std::vector<std::vector<Vec3>>> ChartPanel::paths(std::size_t run) const
{
    const bool hasThem = studied_.first != nullptr && plot_ && run < plot_->paths.size();
    return hasThem ? std::shared_ptr<const std::vector<std::vector<Vec3>>>(plot_, &plot_->paths[run]) : nullptr;
}

void ChartPanel::cancelStudy()
{
    studyRunner_.cancel();
    showStudyState(0);
}

void ChartPanel::repeatStudy()
{
    studied_.second.reset();
    refresh();
}

} // namespace korak
