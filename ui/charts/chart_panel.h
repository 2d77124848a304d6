#pragma once

#include "core/studies/study.h"
#include "ui/charts/chart_widget.h"
#include "ui/document/document.h"
#include "ui/worker/job.h"

#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QTimer>
#include <QToolButton>

namespace korak {

/// One of the view's charts, with the controls that choose what it shows.
class ChartPanel : public QFrame {
    Q_OBJECT
public:
    ChartPanel(Document& document, std::size_t index);

    void showFrame(const Frame& frame);
    const ChartContent& content() const { return chart_->content(); }

    /// With the marks at the cursor that are part of a study.
    ChartContent exportedContent() const;
    /// Those of the sweep that it shows, if it shows one.
    std::shared_ptr<const std::vector<std::vector<Vec3>>> paths(std::size_t run) const;
    bool isStudying() const { return studyRunner_.isRunning(); }

signals:
    void timeClicked(double time);
    /// A curve against time has been clicked. It comes before `timeClicked`.
    void valueClicked(std::size_t run, const std::string& channel, double time);
    void exportRequested();
    void copyRequested();
    void studied();

private:
    // In chart_menu.cpp.
    QMenu* makeMenu();
    void addAxisOptions(QMenu* menu, const ChartView& chart);
    void addOwnChannels(QMenu* menu);
    void addMeasuring(QMenu* menu);
    void freeze();
    void addFrozen(ChartContent& content, const ChartView& chart) const;

    void loadSweptValue(double near);
    void changeChart(const std::function<void(ChartView&)>& change);
    void zoom(std::optional<Interval> x, std::optional<Interval> y);
    void fit();
    void showChoice(const ChartView& chart);
    void fillChannels();
    void fitHeading();

    // In chart_panel_content.cpp.
    void redraw();
    void showContent(ChartContent content, const Plan& plan);
    void refresh();
    void refreshCurves(const ChartView& chart);
    void refreshStudy(const Study& study, const ChartView& chart);
    void refreshLivePlot();
    void followCurves(const std::shared_ptr<const Plan>& plan);
    void showStudyState(double share);
    void showPartialPlot();
    void cancelStudy();
    void repeatStudy();
    void showStudy(const std::shared_ptr<const Plot>& plot);

    Document& document_;
    std::size_t index_;
    QComboBox* channel_;
    QLabel* note_;
    QAction* fit_;
    ChartWidget* chart_;
    std::vector<Channel> offered_;
    Staging staging_;
    /// While a chart of one channel against another grows: all of it, and the time up to which it is shown.
    std::optional<ChartContent> whole_;
    double cursor_ = 0;
    /// What is drawn, and the last whole result, which stays dimmed while its successor is being computed.
    std::shared_ptr<const Overview> overview_;
    std::shared_ptr<const Overview> complete_;
    std::optional<std::pair<ChartView, std::optional<Interval>>> drawn_;

    /// The plan for which the chart's ranges were set, and how much of its curves they showed.
    struct {
        ChartView chart;
        std::shared_ptr<const Plan> plan;
        double share = 0;
    } zoomed_;

    /// Grey copies of curves, each with the chart that it belongs on.
    std::vector<std::pair<ChartView, std::shared_ptr<const Plot::Line>>> frozen_;
    std::vector<const Study*> offeredStudies_;
    /// What a study depends on beside its plan.
    ChartView studiedChart_;
    /// A job leaves there what it has so far.
    struct PartialPlot {
        std::mutex mutex;
        std::optional<Plot> plot;
    };
    std::shared_ptr<PartialPlot> partial_;
    bool plotIsPartial_ = false;

    Job studyRunner_;
    QToolButton* cancel_;
    QToolButton* again_;
    /// What was last asked for, and the last answer with the plan that it belongs to.
    std::pair<const Study*, std::shared_ptr<const Plan>> studied_;
    std::shared_ptr<const Plot> plot_;
    std::shared_ptr<const Plan> plotPlan_;
    bool plotIsCurrent_ = false;

    /// The latest of a plot that follows the cursor. It is redrawn a few times a second, and not with each frame.
    std::shared_ptr<const Plot> livePlot_;
    std::shared_ptr<const Plan> livePlan_;
    QTimer liveTimer_;
    bool liveIsDrawn_ = true;
};

} // namespace korak
