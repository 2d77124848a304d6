#pragma once

#include "ui/charts/chart_panel.h"
#include "ui/forms/runs_panel.h"
#include "ui/inspector/table_panel.h"
#include "ui/viewport/viewport.h"
#include "ui/window/viewport_card.h"
#include "ui/worker/solver.h"

#include <QSplitter>

class QLabel;
class QTabWidget;

namespace korak {

class FitPanel;
class ParametersPanel;
class Scoreboard;
class StepPanel;

/// The three columns of the window: the form, the viewport over the table, and the charts.
/// It tells the solver what they are looking at, and hands them each frame.
class Workspace : public QSplitter {
    Q_OBJECT
public:
    Workspace(Document& document, Solver& solver, bool useOpenGl, QWidget* parent);

    /// Which parts are on show.
    struct Panes {
        /// Whether one of the side panels is open.
        bool panel = false;
        bool form = true;
        bool steps = true;
        bool charts = true;
        bool isLarge = false;
        bool viewport = true;
        /// Which of the charts, one bit for each.
        unsigned whichCharts = ~0U;

        bool operator==(const Panes&) const = default;
    };

    /// Above the form. They show and hide themselves.
    void addSidePanels(const QList<QWidget*>& panels);
    /// Inside the form, above the runs.
    void addToForm(QWidget* panel);
    /// While it holds, a click on a chart or in the table tells of its value, and leaves the cursor where it is.
    void setPointing(bool on);
    /// At the top of the form, when the window's header has no room for it.
    void showDescription(const QString& text);
    void showPanes(const Panes& panes);

    Viewport& viewport() { return *viewport_; }
    TablePanel& table() { return *table_; }
    FitPanel& measurements() { return *measurements_; }
    RunsPanel& runs() { return *runs_; }
    ChartPanel& chart(std::size_t index) { return *charts_[index]; }
    std::vector<ChartPanel*> visibleCharts() const;
    /// The switches of the viewport.
    const QList<QAction*>& viewActions() const { return viewportCard_->switches(); }

    void showFrame(const Frame& frame);
    void saveLayout() const;
    void restoreLayout();
    void resetLayout();

signals:
    void pointedAt(std::size_t run, const std::string& channel, double time);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void shareWidth();
    void makeRoomForCode();
    void makeRoomForTab();
    void fillSidePanel();
    QWidget* makeTabs();
    void showView();
    void showTime(double time);
    void showInViewport();

    Document& document_;
    Solver& solver_;
    ParametersPanel* parameters_ = nullptr;
    Viewport* viewport_;
    ViewportCard* viewportCard_;
    TablePanel* table_;
    StepPanel* step_;
    QLabel* description_;
    RunsPanel* runs_ = nullptr;
    FitPanel* measurements_ = nullptr;
    Frame frame_;
    bool showsFamily_ = false;
    bool isPointing_ = false;
    std::shared_ptr<const Overview> overview_;
    QTabWidget* tabs_ = nullptr;
    Scoreboard* scores_ = nullptr;
    QWidget* form_;
    Panes panes_;
    /// The user's own sizes, while other panes are on show.
    QByteArray usualColumns_;
    QByteArray middleWithTable_;
    std::optional<int> widthWithoutCode_;
    QSize windowSize_;
    QSplitter* middle_;
    QSplitter* chartColumn_;
    std::vector<ChartPanel*> charts_;
};

} // namespace korak
