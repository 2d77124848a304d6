// The projector, the class's own screen, and which panes each way of working needs.

#include "ui/authoring/lesson_editor.h"
#include "ui/course/homework_panel.h"
#include "ui/course/lesson_panel.h"
#include "ui/lecture/class_screen.h"
#include "ui/lecture/presenter.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/viewport/renderer.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QGuiApplication>
#include <QMenuBar>
#include <QScreen>

namespace korak {

void MainWindow::fillLectureMenu(QMenu* menu)
{
    presenter_->fillMenu(menu);
    notesAction_ = addCommand(menu, "showNotes", words("Lecture", "Bookmarks and notes"), {}, [this] { arrange(); });
    notesAction_->setCheckable(true);
    menu->addSeparator();
    menu->addAction(projectorAction_);
    classScreenAction_ =
        addCommand(menu, "classScreen", words("Lecture", "The class's view in a second window"), {}, {});
    classScreenAction_->setCheckable(true);
    connect(classScreenAction_, &QAction::toggled, this, &MainWindow::setClassScreen);
    // One thing at a time, the last first.
    leaveProjector_ = addCommand(this, "leaveProjector", words("Window", "Projector"), {Qt::Key_Escape}, [this] {
        const View before = document_.view();
        document_.changeView([](View& view) {
            view.blank ? void(view.blank = false) : view.pen ? void(view.pen = false) : view.staging.enlarged.clear();
        });
        if (before == document_.view()) {
            projectorAction_->setChecked(false);
        }
    });
}

/// With a second screen the class gets that one, and this window stays as it is.
void MainWindow::setProjector(bool on)
{
    const bool hasSecond = on ? QGuiApplication::screens().size() > 1 : !isProjecting_;
    isProjecting_ = on && !hasSecond;
    if (hasSecond) {
        classScreenAction_->setChecked(on);
    }
    if (on && document_.view().bookmark == 0 && !lesson_->isAsking()) {
        presenter_->turn(1);
    }
    arrange();
    // Lines and markers are measured in the height of the type, so they grow with it.
    setTypeZoom(isProjecting_ ? std::clamp(screen()->geometry().height() / 560.0, 1.25, 3.0) : 1);
}

void MainWindow::setClassScreen(bool on)
{
    if (on && !classScreen_) {
        classScreen_ = new ClassScreen(document_, solver_, usesOpenGl_ && hasOpenGl(), this);
        // The keys work whichever window has them.
        classScreen_->addActions(actions());
        connect(classScreen_, &QObject::destroyed, this, [this] {
            classScreenAction_->setChecked(false);
            projectorAction_->setChecked(isProjecting_);
        });
        classScreen_->show();
    } else if (!on && classScreen_) {
        ClassScreen* old = std::exchange(classScreen_, nullptr);
        old->disconnect(this);
        old->close();
    }
    arrange();
}

void MainWindow::arrange()
{
    if (blind_ == nullptr || legend_ == nullptr) {
        return;
    }
    const View& view = document_.view();
    const bool projects = isProjecting_;
    const Page* page = lesson_->page();
    const bool isEditing = !editor_->isHidden();
    const bool hasPanel = page != nullptr || !homework_->isHidden() || isEditing;
    const bool hasCode = std::ranges::any_of(document_.plan().runs,
                                             [](const RunPlan& run) { return run.recipe->method->code != nullptr; });
    // While the class has a screen of its own, it is there that things are enlarged or held back.
    const Staging staging = classScreen_ ? Staging() : view.staging;
    const bool isEnlarged = !staging.enlarged.empty();
    Workspace::Panes panes{.panel = hasPanel,
                           .form = page != nullptr ? page->kind == Page::Kind::Try
                                   : isEditing     ? editor_->mode() == LessonEditor::Mode::Scenario
                                                   : !hasPanel && (!projects || hasCode),
                           .steps = view.inspector || (page != nullptr ? page->needsTable : !projects),
                           .isLarge = projects || isEditing};
    if (isEnlarged) {
        panes = {.form = false,
                 .steps = staging.enlarged == "table",
                 .isLarge = projects,
                 .viewport = staging.enlarged == "viewport"};
    }
    bool hasChart = false;
    for (std::size_t i = 0; i < view.charts.size(); ++i) {
        const bool isShown = isEnlarged ? staging.enlarged == paneOfChart(i) : staging.showsChart(i);
        panes.whichCharts &= isShown ? ~0U : ~(1U << i);
        hasChart = hasChart || isShown;
    }
    panes.charts = hasChart && !lesson_->isAsking();
    panes.viewport = panes.viewport || (!panes.charts && !panes.steps);
    workspace_->showPanes(panes);

    const bool showsLegend = page != nullptr || !panes.form;
    const bool lectures = projects || classScreen_;
    description_->setVisible(!showsLegend);
    legend_->setVisible(showsLegend);
    std::ranges::for_each(headerButtons_, [&](QWidget* button) { button->setVisible(!projects && !isEnlarged); });
    std::ranges::for_each(lectureButtons_,
                          [&](QWidget* button) { button->setVisible(lectures || view.pen || isEnlarged); });
    const Lecture& lecture = document_.scenario().lecture;
    sliders_->setVisible(!lecture.sliders.empty() && (lectures || isEnlarged));
    // The panel opens by itself when there comes to be something in it, and may then be closed.
    if (const bool hasNotes = classScreen_ || !lecture.bookmarks.empty() || !lecture.notes.empty();
        std::exchange(hadNotes_, hasNotes) != hasNotes && (hasNotes || !lecturePanel_->isAncestorOf(focusWidget()))) {
        notesAction_->setChecked(hasNotes);
    }
    lecturePanel_->setVisible(!projects && notesAction_->isChecked());
    lesson_->showNotes(notesAction_->isChecked());
    presenter_->setDigitsFree(page == nullptr || !page->asks());
    blind_->setVisible(view.blank && !classScreen_);
    leaveProjector_->setEnabled(projectorAction_->isChecked() || isEnlarged || view.blank || view.pen);
    if (const bool fills = projects || isEnlarged; std::exchange(fillsScreen_, fills) != fills) {
        menuBar()->setVisible(!fills);
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, fills));
    }
    showTitle();
}

} // namespace korak
