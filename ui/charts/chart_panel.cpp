#include "ui/charts/chart_panel.h"

#include "core/base/names.h"
#include "core/editing/charts.h"
#include "core/editing/editing.h"
#include "core/plan/questions.h"
#include "core/studies/sweep.h"
#include "core/timeline/frame.h"
#include "ui/language/language.h"
#include "ui/lecture/enlarging.h"
#include "ui/look/hints.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QMenu>

namespace korak {

static std::vector<const Study*> studiesFor(const Plan& plan)
{
    std::vector<const Study*> offered = mapped(studies(), [](const Study& study) { return &study; });
    std::erase_if(offered, [&](const Study* study) { return !study->isOffered(plan); });
    return offered;
}

ChartPanel::ChartPanel(Document& document, std::size_t index)
    : document_(document), index_(index), channel_(makeComboBox("channel")), note_(makeHint()),
      fit_(makeAction(this, "fitChart", words("Chart", "Fit the curves"), "fit", {}, [this] { fit(); })),
      chart_(new ChartWidget),
      cancel_(makeButton(this, "cancelStudy", words("Export", "Cancel"), "close", [this] { cancelStudy(); })),
      again_(makeButton(this, "repeatStudy", words("Chart", "Compute the study"), "reset", [this] { repeatStudy(); }))
{
    setProperty("role", "card");
    channel_->setProperty("role", "heading");
    channel_->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    QToolButton* more = makeButton(makeAction(this, "chartMenu", words("Chart", "Chart options"), "more"));
    more->setMenu(makeMenu());
    more->setPopupMode(QToolButton::InstantPopup);

    QLayout* header = makeRow({channel_,
                               {note_, 1},
                               cancel_,
                               again_,
                               makeButton(fit_),
                               makeEnlargeButton(document_, paneOfChart(index_)),
                               more},
                              {.between = 0});
    setLayout(makeColumn({header, makeOverflow(note_), {chart_, 1}}, {.between = 0, .around = {4, 2, 4, 2}}));

    connect(channel_, &QComboBox::activated, this, [this] {
        changeChart([this](ChartView& chart) {
            chart = resolveChart(document_.plan(), {channel_->currentData().toString().toStdString()});
        });
    });
    connect(chart_, &ChartWidget::fitRequested, this, &ChartPanel::fit);
    connect(chart_, &ChartWidget::penLifted, this, [this](const std::vector<Vec3>& line) {
        document_.edit([&](Scenario& scenario) {
            scenario.lecture.addMark(document_.view().bookmark, {.points = line, .chart = index_ + 1});
        });
    });
    connect(chart_, &ChartWidget::zoomed, this, &ChartPanel::zoom);
    connect(chart_, &ChartWidget::clicked, this, [this](double x) {
        if (content().alongTime) {
            emit timeClicked(std::clamp(x, content().x.range.low, content().x.range.high));
        } else if (studied_.first != nullptr && studied_.first->id == "sweep") {
            loadSweptValue(x);
        }
    });
    connect(chart_, &ChartWidget::pointedAt, this, [this](const ChartLine& line, double x) {
        const std::vector<RunPlan>& runs = document_.plan().runs;
        const std::vector<std::string> channels = document_.view().charts[index_].channels();
        const auto run = std::ranges::find(runs, line.run, &RunPlan::colour);
        if (content().alongTime && studied_.first == nullptr && run != runs.end() && line.channel < channels.size()) {
            emit valueClicked(static_cast<std::size_t>(run - runs.begin()), channels[line.channel], x);
        }
    });
    connect(&document_, &Document::viewChanged, this, &ChartPanel::refresh);
    connect(&document_, &Document::replaced, this, [this] {
        complete_.reset();
        zoomed_ = {};
        frozen_.clear();
        chart_->showRulers(false);
        plot_.reset();
    });
    liveTimer_.setSingleShot(true);
    connect(&liveTimer_, &QTimer::timeout, this, [this] {
        if (!liveIsDrawn_) {
            refresh();
        }
    });
    connect(&document_, &Document::overlayChanged, this, &ChartPanel::redraw);
    connect(&studyRunner_, &Job::progressed, this, &ChartPanel::showStudyState);
    connect(&studyRunner_, &Job::progressed, this, &ChartPanel::showPartialPlot);
    connect(&studyRunner_, &Job::failed, this,
            [this](const Text& message) { showStudy(std::make_shared<const Plot>(Plot{.note = message})); });
    showStudyState(0);
    onLook(this, [this] {
        offered_.clear();
        redraw();
    });
}

void ChartPanel::loadSweptValue(double near)
{
    const Plan& plan = document_.plan();
    const Parameters keys = variableKeys(plan);
    const auto key = findName(plan.scenario.sweep["vary"].text(), mapped(keys, &Parameter::key));
    const auto distance = [&](double value) {
        return std::abs(content().x.shareOf(value) - content().x.shareOf(near));
    };
    if (key) {
        const double value = std::ranges::min(sweptValues(plan.scenario.sweep), {}, distance);
        document_.edit([&](Scenario& scenario) {
            loadValue(scenario, document_.plan(), keys[*key].key,
                      keys[*key].kind == Parameter::Kind::Integer ? std::round(value) : value);
        });
    }
}

void ChartPanel::changeChart(const std::function<void(ChartView&)>& change)
{
    document_.changeView([&](View& view) { change(view.charts[index_]); });
}

void ChartPanel::zoom(std::optional<Interval> x, std::optional<Interval> y)
{
    const Plan& plan = document_.plan();
    const bool timeless =
        std::ranges::any_of(plan.runs, [](const RunPlan& run) { return run.recipe->method->timeless; });
    // Only a formula has anything to show outside the run, and ten durations of it are plenty.
    const double margin = timeless ? 10 * plan.span.span() : 0;
    const Interval allowed{plan.span.low - margin, plan.span.high + margin};
    document_.changeView([&](View& view) {
        ChartView& chart = view.charts[index_];
        chart.range = y ? y : chart.range;
        if (x && !content().alongTime) {
            chart.againstRange = x;
        } else if (x && x->span() >= allowed.span()) {
            view.timeRange = timeless ? std::optional(allowed) : std::nullopt;
        } else if (x) {
            const double low = std::clamp(x->low, allowed.low, allowed.high - x->span());
            view.timeRange = Interval{low, low + x->span()};
        }
    });
}

void ChartPanel::fit()
{
    document_.changeView([&](View& view) {
        view.timeRange = view.charts[index_].range = view.charts[index_].againstRange = std::nullopt;
    });
}

void ChartPanel::fillChannels()
{
    offered_ = document_.plan().channels;
    channel_->clear();
    for (const Channel& channel : offered_) {
        channel_->addItem(withUnit(channel.label, channel.unit), QString::fromStdString(channel.id));
    }
    if (!document_.plan().description().velocity.empty()) {
        channel_->addItem(say("Chart", "Phase portrait"), "phase");
    }
    for (const Choice& plot : document_.plan().description().plots) {
        channel_->insertItem(0, shown(plot.label), QString::fromStdString(plot.id));
    }
    channel_->insertSeparator(channel_->count());
    for (const Study* study : offeredStudies_ = studiesFor(document_.plan())) {
        channel_->addItem(shown(study->name), QString::fromStdString(study->id));
    }
    channel_->setAccessibleName(say("Chart", "What the chart shows"));
}

void ChartPanel::fitHeading()
{
    channel_->setFixedWidth(std::min(QFontMetrics(bold(font())).horizontalAdvance(channel_->currentText()) + 36,
                                     17 * fontMetrics().height()));
}

void ChartPanel::showChoice(const ChartView& chart)
{
    if (offered_ != document_.plan().channels || offeredStudies_ != studiesFor(document_.plan())) {
        fillChannels();
    }
    const Description& description = document_.plan().description();
    const bool isPhase = chart.channel == description.velocity && chart.against == description.position;
    channel_->setCurrentIndex(channel_->findData(isPhase ? "phase" : QString::fromStdString(chart.channel)));
    fitHeading();
    chart_->setRuledRun(document_.plan().runs[document_.view().selectedRun].colour);
    fit_->setEnabled(document_.view().timeRange || chart.range || chart.againstRange);
}

} // namespace korak
