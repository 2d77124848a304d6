#include "ui/authoring/lesson_editor.h"
#include "ui/export/exporter.h"
#include "ui/help/help_window.h"
#include "ui/language/language.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/playback/playback_bar.h"
#include "ui/window/file_commands.h"
#include "ui/window/help_dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QMenuBar>
#include <QSettings>

namespace korak {
namespace {

QMenu* addSubmenu(QMenu* parent, const Text& title)
{
    auto* menu = new QMenu(parent);
    onLanguage(menu, [menu, title] { menu->setTitle(shown(title)); });
    parent->addMenu(menu);
    return menu;
}

QMenu* addToBar(QMenuBar* bar, const Text& title)
{
    auto* menu = new QMenu(bar->window());
    bar->addMenu(menu);
    // Qt 6.4 reads freed memory if a title in the bar changes and no longer fits, so it is changed outside.
    onLanguage(menu, [bar, menu, title] {
        QAction* next = bar->actions().value(bar->actions().indexOf(menu->menuAction()) + 1);
        bar->removeAction(menu->menuAction());
        menu->setTitle(shown(title));
        bar->insertMenu(next, menu);
    });
    return menu;
}

} // namespace

void MainWindow::makeMenus()
{
    const auto addMenu = [this](const Text& title) { return addToBar(menuBar(), title); };
    fillFileMenu(addMenu(words("Menu", "File")));
    fillEditMenu(addMenu(words("Menu", "Edit")));
    fillViewMenu(addMenu(words("Menu", "View")));
    addMenu(words("Menu", "Playback"))->addActions(playback_->actions());
    fillLectureMenu(lectureMenu_ = addMenu(words("Lecture", "Lecture")));
    fillLessonsMenu(lessonsMenu_ = addMenu(words("Lesson", "Lessons")));
    fillToolsMenu(addMenu(words("Menu", "Tools")));
    fillLanguageMenu(addMenu(words("Menu", "Language")));
    fillHelpMenu(addMenu(words("Menu", "Help")));
    // The keys of a hidden menu bar do not work, and the projector hides it.
    addActions(menuBar()->actions());
    addCommand(this, "toMenus", words("Menu", "File"), {Qt::Key_F10},
               [this] { menuBar()->setActiveAction(menuBar()->isVisible() ? menuBar()->actions().front() : nullptr); });
}

void MainWindow::fillFileMenu(QMenu* menu)
{
    libraryAction_ = addCommand(
        menu, "showLibrary", words("Window", "Library"), {Qt::CTRL | Qt::Key_L}, [this] { showLibrary(); }, "library");
    newMenu_ = addSubmenu(menu, words("Menu", "New"));
    for (const bool blank : {true, false}) {
        newMenu_->addSeparator();
        for (const ModelInfo& model : document_.catalog().models) {
            if (model.isBlank == blank) {
                addCommand(newMenu_, ("new-" + model.id).c_str(), model.name, {},
                           [this, &model] { files_->startModel(model); });
            }
        }
    }
    addCommand(menu, "open", words("Menu", "Open…"), {QKeySequence::Open}, [this] { files_->askToOpen(); });
    QMenu* recent = named("recent", addSubmenu(menu, words("Menu", "Recent files")));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { files_->fillRecent(recent); });
    QMenu* unsaved = named("unsaved", addSubmenu(menu, words("Menu", "Unsaved work")));
    connect(unsaved, &QMenu::aboutToShow, this, [this, unsaved] { files_->fillUnsaved(unsaved); });
    menu->addSeparator();
    addCommand(menu, "save", words("Menu", "Save"), {QKeySequence::Save}, [this] {
        editor_->isHidden() ? files_->save() : editor_->findChild<QAction*>("saveLesson")->trigger();
    });
    addCommand(menu, "saveAs", words("Menu", "Save as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
               [this] { files_->saveAs(); });

    const auto subject = [this] {
        return Subject{document_.sharedPlan(), document_.view(), document_.title(), document_.description()};
    };
    exportMenu_ = addSubmenu(menu, words("Window", "Export"));
    addCommand(exportMenu_, "exportChart", words("Menu", "Chart…"), {Qt::CTRL | Qt::Key_E},
               [this] { exportPicture(0); });
    addCommand(exportMenu_, "exportViewport", words("Menu", "Viewport…"), {}, [this] { exportPicture(mostCharts); });
    addCommand(exportMenu_, "exportCsv", words("Menu", "Data as CSV…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
               [this] { exporter_->askForCsv(document_.sharedPlan()); });
    addCommand(exportMenu_, "exportHandout", words("Menu", "Handout or worksheet…"), {Qt::CTRL | Qt::Key_P},
               [this, subject] { exporter_->askForHandout(subject()); });
    addCommand(exportMenu_, "exportAnimation", words("Menu", "Animation…"), {},
               [this, subject] { exporter_->askForAnimation(subject()); });
    menu->addSeparator();
    addCommand(menu, "quit", words("Menu", "Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); });
}

void MainWindow::fillEditMenu(QMenu* menu)
{
    QUndoStack* history = &document_.history();
    QAction* undo = addCommand(menu, "undo", words("Menu", "Undo"), {QKeySequence::Undo}, [this] { document_.undo(); });
    QAction* redo = addCommand(menu, "redo", words("Menu", "Redo"),
                               {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, [this] { document_.redo(); });
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    menu->addSeparator();
    menu->addAction(workspace_->findChild<QAction*>("copyTable"));
    menu->addAction(workspace_->findChild<QAction*>("forgetInputs"));
}

void MainWindow::fillViewMenu(QMenu* menu)
{
    menu->addActions(workspace_->viewActions());
    addSubmenu(menu, words("Menu", "Camera"))->addActions(workspace_->viewport().controls().actions());
    menu->addSeparator();
    QAction* add = addCommand(menu, "addChart", words("Menu", "Add a chart"), {}, [this] {
        document_.changeView([](View& view) { view.charts.push_back(view.charts.front()); });
    });
    QAction* remove = addCommand(menu, "removeChart", words("Menu", "Remove the last chart"), {},
                                 [this] { document_.changeView([](View& view) { view.charts.pop_back(); }); });
    connect(&document_, &Document::viewChanged, this, [this, add, remove] {
        add->setEnabled(document_.view().charts.size() < mostCharts);
        remove->setEnabled(document_.view().charts.size() > 1);
    });
    menu->addSeparator();
    QAction* dark = addCommand(menu, "darkTheme", words("Menu", "Dark theme"), {}, [] {
        setTheme(currentTheme().dark ? lightTheme() : darkTheme());
        QSettings().setValue("dark", currentTheme().dark);
    });
    dark->setCheckable(true);
    dark->setChecked(currentTheme().dark);
    menu->addAction(projectorAction_);
    addCommand(menu, "resetLayout", words("Menu", "Reset the layout"), {}, [this] { workspace_->resetLayout(); });
}

void MainWindow::fillLanguageMenu(QMenu* menu)
{
    for (const Language& language : languages()) {
        QAction* action = addCommand(menu, qPrintable("language-" + language.code),
                                     Text::verbatim(language.name.toStdString()), {}, [&language] {
                                         setLanguage(language);
                                         QSettings().setValue("language", language.code);
                                     });
        action->setCheckable(true);
        onLanguage(action, [action, &language] { action->setChecked(&currentLanguage() == &language); });
    }
}

void MainWindow::fillHelpMenu(QMenu* menu)
{
    addCommand(menu, "guide", words("Help", "Guide"), {Qt::SHIFT | Qt::Key_F1},
               [this] { showHelp(this, document_.catalog()); });
    addCommand(menu, "controls", words("Help", "Mouse and keys"), {}, [this] {
        showControls(this, playback_->actions() + workspace_->viewport().controls().actions() +
                               lessonsMenu_->actions() + lectureMenu_->actions());
    });
    addCommand(menu, "about", words("Help", "About Korak"), {}, [this] { showAbout(this); });
}

} // namespace korak
