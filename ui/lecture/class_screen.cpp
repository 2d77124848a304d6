#include "ui/lecture/class_screen.h"

#include "ui/charts/chart_panel.h"
#include "ui/course/prose_view.h"
#include "ui/language/language.h"
#include "ui/lecture/lecture_widgets.h"
#include "ui/look/hints.h"
#include "ui/look/layouts.h"
#include "ui/look/widgets.h"
#include "ui/viewport/viewport.h"

#include <QGuiApplication>
#include <QScreen>
#include <QScrollArea>

namespace korak {

ClassScreen::ClassScreen(Document& document, Solver& solver, bool useOpenGl, QWidget* main)
    : QWidget(main, Qt::Window), document_(document), title_(makeTitle()), page_(named("classPage", new ProseView)),
      pageCard_(makeSheet(makeColumn({page_, SpareRoom{}}))),
      viewport_(named("classViewport", new Viewport(document, useOpenGl))), chartColumn_(new QWidget),
      blind_(makeBlind(document, this))
{
    setObjectName("classScreen");
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_ShowWithoutActivating);
    QBoxLayout* column = makeColumn({}, {.between = 6, .around = {}});
    chartColumn_->setLayout(column);
    for (std::size_t i = 0; i < mostCharts; ++i) {
        column->addWidget(charts_.emplace_back(new ChartPanel(document, i)), 1);
        // The controls are the lecturer's.
        std::ranges::for_each(charts_.back()->findChildren<QToolButton*>(),
                              [](QWidget* button) { button->setFixedWidth(0); });
    }
    QBoxLayout* layout =
        makeColumn({makeRow({title_, Gap{12}, {makeRunLegend(document), 1}}), makeCaption(document)}, {.between = 6});
    layout->addLayout(makeRow({{pageCard_, 33}, {viewport_, 55}, {chartColumn_, 45}}), 1);
    layout->addWidget(makeSliderStrip(document));
    setLayout(layout);
    onLanguage(this, [this] { setWindowTitle(say("Lecture", "What the class sees")); });
    connect(&document_, &Document::viewChanged, this, &ClassScreen::arrange);
    connect(&solver, &Solver::updated, this, [this](const Update& update) { showFrame(update.frame); });
    arrange();
    if (solver.latest().frame.plan) {
        showFrame(solver.latest().frame);
    }

    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto other = std::ranges::find_if(screens, [&](const QScreen* screen) { return screen != main->screen(); });
    if (other == screens.end()) {
        fitToScreen(this, {960, 540});
        return;
    }
    setScreen(*other);
    setGeometry((*other)->geometry());
    setWindowState(Qt::WindowFullScreen);
    // Or it would land on top of the lecturer's window.
    connect(*other, &QObject::destroyed, this, &QWidget::close);
}

void ClassScreen::resizeEvent(QResizeEvent* /*event*/)
{
    const int type = std::clamp(height() / 40, 13, 42);
    const QString rules =
        QString("* { font-size: %1px; } QLabel[role=\"title\"] { font-size: %2px; }").arg(type).arg(type * 4 / 3);
    if (rules != styleSheet()) {
        setStyleSheet(rules);
    }
}

void ClassScreen::showWords(const QString& title, const Prose& page, bool isAsking)
{
    title_->setText(title);
    page_->setProse(page);
    hasPage_ = !page.empty();
    isAsking_ = isAsking;
    arrange();
}

void ClassScreen::arrange()
{
    const View& view = document_.view();
    // The table stays with the lecturer.
    const std::string enlarged = view.staging.enlarged == "table" ? "" : view.staging.enlarged;
    bool hasChart = false;
    for (std::size_t i = 0; i < charts_.size(); ++i) {
        const bool isShown = i < view.charts.size() && !isAsking_ &&
                             (enlarged.empty() ? view.staging.showsChart(i) : enlarged == paneOfChart(i));
        charts_[i]->setVisible(isShown);
        hasChart = hasChart || isShown;
    }
    chartColumn_->setVisible(hasChart);
    viewport_->setVisible(enlarged.empty() || !hasChart);
    pageCard_->setVisible(hasPage_ && enlarged.empty());
    blind_->setVisible(view.blank);
}

void ClassScreen::showFrame(const Frame& frame)
{
    viewport_->showFrame(frame);
    for (ChartPanel* chart : std::span(charts_).first(document_.view().charts.size())) {
        chart->showFrame(frame);
    }
}

} // namespace korak
