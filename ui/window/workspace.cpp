#include "ui/window/workspace.h"

#include "ui/board/board_widgets.h"
#include "ui/charts/still_charts.h"
#include "ui/forms/frames_panel.h"
#include "ui/forms/parameters_panel.h"
#include "ui/inspector/step_panel.h"
#include "ui/language/language.h"
#include "ui/lecture/enlarging.h"
#include "ui/look/layouts.h"
#include "ui/look/widgets.h"
#include "ui/questions/fit_panel.h"
#include "ui/questions/scoreboard.h"

#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QTabWidget>

namespace korak {
namespace {

QFrame* makeCard()
{
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setLayout(makeColumn({}, {.between = 0, .around = {3, 2, 3, 3}}));
    return card;
}

} // namespace

Workspace::Workspace(Document& document, Solver& solver, bool useOpenGl, QWidget* parent)
    : QSplitter(parent), document_(document), solver_(solver), viewport_(new Viewport(document, useOpenGl)),
      viewportCard_(new ViewportCard(document, solver, viewport_)), table_(new TablePanel),
      step_(new StepPanel(document)), description_(makeParagraph({}, "hint")), form_(makeCard()),
      middle_(new QSplitter(Qt::Vertical)), chartColumn_(new QSplitter(Qt::Vertical))
{
    // Qt styles a widget again whenever an ancestor gets a parent, so the frames are put together before they are
    // filled.
    auto* side = new QWidget;
    side->setLayout(makeColumn({{form_, 5}}, {.around = {}}));
    addWidget(side);
    addWidget(middle_);
    addWidget(chartColumn_);

    fillSidePanel();
    middle_->addWidget(viewportCard_);
    middle_->addWidget(makeTabs());
    for (std::size_t i = 0; i < mostCharts; ++i) {
        auto* chart = new ChartPanel(document, i);
        charts_.push_back(chart);
        chartColumn_->addWidget(chart);
        connect(chart, &ChartPanel::timeClicked, this, &Workspace::showTime);
        connect(chart, &ChartPanel::valueClicked, this, &Workspace::pointedAt);
        connect(chart, &ChartPanel::studied, this, &Workspace::showInViewport);
    }
    setStretchFactor(1, 1);
    setStretchFactor(2, 1);
    resetLayout();

    connect(table_, &TablePanel::timeClicked, this, &Workspace::showTime);
    connect(table_, &TablePanel::valueClicked, this, [this](std::size_t channel, double time) {
        const std::size_t run = document_.view().selectedRun;
        if (const std::vector<Channel>& channels = document_.plan().runs[run].channels; channel < channels.size()) {
            emit pointedAt(run, channels[channel].id, time);
        }
    });
    connect(&viewport_->editor(), &BoardEditor::startWanted, this, [this] {
        solver_.setPlaying(false);
        solver_.seek(document_.plan().span.low);
        document_.noteCursor(document_.plan().span.low);
    });
    connect(middle_, &QSplitter::splitterMoved, this, &Workspace::showView);
    connect(&document_, &Document::viewChanged, this, &Workspace::showView);
    showView();
}

void Workspace::fillSidePanel()
{
    runs_ = new RunsPanel(document_);
    parameters_ = new ParametersPanel(document_);
    description_->hide();
    description_->setContentsMargins(0, 4, 0, 0);
    description_->setMinimumWidth(1);
    QBoxLayout* layout = makeColumn({description_}, {.between = 8, .around = {7, 2, 7, 6}});
    QScrollArea* scroll = makeSheet(layout);
    form_->layout()->addWidget(scroll);
    layout->addWidget(new FramesPanel(document_, scroll->widget()));
    layout->addWidget(measurements_ = new FitPanel(document_));
    layout->addWidget(makeThingPanel(viewport_->editor()));
    layout->addWidget(runs_);
    layout->addWidget(parameters_);
    layout->addStretch();
    // What was scrolled to belonged to another scenario, or to another thing.
    const auto scrollToTop = [scroll] { scroll->ensureVisible(0, 0); };
    connect(&document_, &Document::replaced, scroll, scrollToTop);
    connect(&viewport_->editor(), &BoardEditor::selected, scroll, scrollToTop);
    scroll->setMinimumWidth(fontMetrics().height() * 15);
}

QWidget* Workspace::makeTabs()
{
    tabs_ = new QTabWidget;
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->addTab(table_, {});
    tabs_->addTab(step_, {});
    tabs_->addTab(scores_ = new Scoreboard(document_), {});
    QWidget* copy = makeButton(this, "copyTable", words("Table", "Copy the table"), "copy", [this] { table_->copy(); });
    auto* corner = new QWidget;
    corner->setLayout(makeRow({copy, makeEnlargeButton(document_, "table")}, {.between = 0, .around = {}}));
    tabs_->setCornerWidget(corner);
    connect(tabs_, &QTabWidget::currentChanged, this, [this, copy] {
        copy->setVisible(tabs_->currentWidget() == table_);
        makeRoomForTab();
        document_.changeView([this](View& view) { view.inspector = tabs_->currentWidget() == step_; });
    });

    connect(step_, &StepPanel::sectionChanged, viewport_, &Viewport::setSection);
    onLanguage(tabs_, [this] {
        tabs_->setTabText(tabs_->indexOf(table_), say("Table", "Table"));
        tabs_->setTabText(tabs_->indexOf(step_), say("Inspector", "Inside the step"));
        tabs_->setTabText(tabs_->indexOf(scores_), say("Scores", "Scores"));
    });
    QFrame* card = makeCard();
    card->layout()->addWidget(tabs_);
    return card;
}

void Workspace::addSidePanels(const QList<QWidget*>& panels)
{
    for (QWidget* panel : panels) {
        static_cast<QBoxLayout*>(widget(0)->layout())->insertWidget(0, panel, 6);
    }
}

void Workspace::addToForm(QWidget* panel)
{
    static_cast<QBoxLayout*>(description_->parentWidget()->layout())->insertWidget(1, panel);
}

void Workspace::setPointing(bool on)
{
    isPointing_ = on;
    on ? table_->setCursor(Qt::CrossCursor) : table_->unsetCursor();
}

void Workspace::showTime(double time)
{
    if (!isPointing_) {
        solver_.seek(time);
    }
}

void Workspace::showDescription(const QString& text)
{
    description_->setText(text);
    description_->setHidden(text.isEmpty());
}

void Workspace::showPanes(const Panes& panes)
{
    if (panes == panes_) {
        return;
    }
    if (std::exchange(panes_, panes) == Panes()) {
        usualColumns_ = saveState();
    }
    widget(0)->setVisible(panes.form || panes.panel);
    form_->setVisible(panes.form);
    middle_->widget(0)->setVisible(panes.viewport);
    middle_->widget(1)->setVisible(panes.steps);
    middle_->setVisible(panes.viewport || panes.steps);
    chartColumn_->setVisible(panes.charts);
    if (panes == Panes()) {
        restoreState(usualColumns_);
    }
    shareWidth();
    showView();
}

void Workspace::resizeEvent(QResizeEvent* event)
{
    // A message that comes or goes takes its room from the table, so that a scene stays under the pointer.
    const bool keepsViewport = std::exchange(windowSize_, window()->size()) == window()->size() &&
                               viewport_->editor().board() != nullptr && !middle_->sizes().contains(0);
    const int before = middle_->sizes().front();
    QSplitter::resizeEvent(event);
    if (keepsViewport) {
        middle_->setSizes({before, std::max(middle_->height() - middle_->handleWidth() - before, 1)});
    }
    shareWidth();
}

void Workspace::shareWidth()
{
    if (const Panes& panes = panes_; panes != Panes{.whichCharts = panes.whichCharts}) {
        const int side = panes.form || panes.panel ? width() * (panes.isLarge ? 33 : 27) / 100 : 0;
        const int charts = width() * (side == 0 ? 45 : panes.steps ? 30 : panes.isLarge ? 31 : 35) / 100;
        setSizes({side, width() - side - (panes.charts ? charts : 0), charts});
    }
}

/// Code and equations need a wider column than a form does, for as long as there are any.
void Workspace::makeRoomForCode()
{
    const bool hasCode = std::ranges::any_of(document_.plan().runs,
                                             [](const RunPlan& run) { return run.recipe->method->code != nullptr; }) ||
                         std::ranges::count(document_.plan().parameters, Parameter::Kind::Lines, &Parameter::kind) > 0;
    if (!isVisible() || panes_ != Panes() || hasCode == widthWithoutCode_.has_value()) {
        return;
    }
    const QList<int> now = sizes();
    const int side =
        hasCode ? std::max(now[0], std::min(fontMetrics().height() * 22, width() * 32 / 100)) : *widthWithoutCode_;
    widthWithoutCode_ = hasCode ? std::optional(now[0]) : std::nullopt;
    setSizes({side, now[1] - (side - now[0]) * 2 / 3, now[2] - (side - now[0]) / 3});
}

/// A few rows of the table are enough, but a step's arithmetic and the scores need more for as long as they are shown.
void Workspace::makeRoomForTab()
{
    constexpr int mostPercent = 42;
    middle_->restoreState(std::exchange(middleWithTable_, {}));
    const QList<int> now = middle_->sizes();
    const int whole = now[0] + now[1];
    if (tabs_->currentWidget() == step_ && (!isVisible() || 100 * now[1] < mostPercent * whole)) {
        middleWithTable_ = middle_->saveState();
        middle_->setSizes({100 * (100 - mostPercent), 100 * mostPercent});
    } else if (tabs_->currentWidget() == scores_) {
        const int frame = middle_->widget(1)->height() - scores_->parentWidget()->height();
        if (const int wanted = std::min(frame + scores_->heightForAllRuns(), whole * mostPercent / 100);
            wanted > now[1]) {
            middleWithTable_ = middle_->saveState();
            middle_->setSizes({whole - wanted, wanted});
        }
    }
}

void Workspace::showEvent(QShowEvent* event)
{
    QSplitter::showEvent(event);
    QMetaObject::invokeMethod(this, &Workspace::makeRoomForCode, Qt::QueuedConnection);
}

std::vector<ChartPanel*> Workspace::visibleCharts() const
{
    return {charts_.begin(), charts_.begin() + std::ssize(document_.view().charts)};
}

void Workspace::showView()
{
    const View& view = document_.view();
    Focus focus = focusOf(document_.plan(), view);
    focus.table = panes_.steps && !view.inspector;
    focus.inspectedBody = view.inspector ? step_->body() : 0;
    focus.timing = view.realTime;
    if (view.inspector != (tabs_->currentWidget() == step_)) {
        tabs_->setCurrentWidget(view.inspector ? static_cast<QWidget*>(step_) : table_);
    }
    if (std::exchange(showsFamily_, view.family) != view.family) {
        showInViewport();
    }
    solver_.setFocus(focus);
    makeRoomForCode();
    solver_.setSpeed(view.speed, view.loop);
    for (std::size_t i = 0; i < charts_.size(); ++i) {
        if (const bool isShown = i < view.charts.size() && (panes_.whichCharts >> i & 1) != 0;
            charts_[i]->isHidden() == isShown) {
            charts_[i]->setVisible(isShown);
            chartColumn_->setSizes(QList<int>(mostCharts, 1000));
        }
    }
}

void Workspace::showFrame(const Frame& frame)
{
    parameters_->showCursor();
    viewport_->editor().showCursor();
    frame_ = frame;
    showInViewport();
    table_->showFrame(frame);
    step_->showFrame(frame);
    if (std::exchange(overview_, frame.overview) != frame.overview) {
        runs_->showCosts(*overview_);
    }
    for (ChartPanel* chart : visibleCharts()) {
        chart->showFrame(frame);
    }
}

void Workspace::showInViewport()
{
    const std::size_t run = document_.view().selectedRun;
    for (std::size_t i = 0; i < frame_.runs.size(); ++i) {
        frame_.runs[i].family = nullptr;
        for (const ChartPanel* chart :
             i == run && document_.view().family ? visibleCharts() : std::vector<ChartPanel*>()) {
            frame_.runs[i].family = chart->paths(run) ? chart->paths(run) : frame_.runs[i].family;
        }
    }
    if (frame_.plan) {
        viewport_->showFrame(frame_);
    }
}

void Workspace::saveLayout() const
{
    QSettings settings;
    if (!widthWithoutCode_) {
        settings.setValue("columns", panes_ == Panes() ? saveState() : usualColumns_);
    }
    settings.setValue("rows", middleWithTable_.isEmpty() ? middle_->saveState() : middleWithTable_);
}

void Workspace::restoreLayout()
{
    const QSettings settings;
    restoreState(settings.value("columns").toByteArray());
    middle_->restoreState(settings.value("rows").toByteArray());
}

void Workspace::resetLayout()
{
    for (QSplitter* splitter : {static_cast<QSplitter*>(this), middle_, chartColumn_}) {
        splitter->setHandleWidth(6);
    }
    const int whole = std::min(screen()->availableGeometry().width(), 1280) - 28;
    setSizes({280, (whole - 280) * 65 / 100, (whole - 280) * 35 / 100});
    middle_->setSizes({7300, 2700});
    chartColumn_->setSizes(QList<int>(mostCharts, 1000));
}

} // namespace korak
