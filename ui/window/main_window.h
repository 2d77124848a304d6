#pragma once

#include "ui/document/document.h"
#include "ui/look/file_dialogs.h"
#include "ui/worker/solver.h"

#include <QMainWindow>
#include <QPointer>

class QLabel;

namespace korak {

class ClassScreen;
class JobStrip;
class LessonEditor;
class Presenter;
class Exporter;
class FileCommands;
class HomeworkPanel;
class LessonPanel;
class LibraryDialog;
class NoticeBar;
class PlaybackBar;
class Workspace;

/// Puts the parts together: edits go from the Document to the Solver, and its frames go to the panels.
class MainWindow : public QMainWindow, public FileUser {
    Q_OBJECT
public:
    /// OpenGL is used only if it is allowed and works.
    MainWindow(const Catalog& catalog, bool allowOpenGl);
    ~MainWindow() override;

    Document& document() { return document_; }
    Solver& solver() { return solver_; }
    void report(const Text& message) override;
    /// The path of a scenario or a lesson, or the name of a built-in one.
    void open(const QString& name);
    /// Tells of work that has come back from a crash, and shows the newest unless something else was asked for.
    void offerRecoveredWork(bool showNewest);
    /// At the first start, offers the three ways in.
    void welcomeOnce();

    QStringList inputFiles() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectParts();
    void showUpdate(const Update& update);
    void showLibrary();
    bool isExporting() const;
    void askBeforeClosing();
    void exportPicture(std::size_t chosen);

    // In classroom.cpp.
    void makeClassroom();
    void fillLessonsMenu(QMenu* menu);
    void fillToolsMenu(QMenu* menu);
    /// Takes the file, or else the text, as measurements or as homework.
    void askAboutTable(const QString& path, const QString& text);
    void openLesson(const QString& name, std::size_t page = 0);
    void makeEditor();
    void openCourse();
    void turnPage(int direction);

    // In projecting.cpp.
    void fillLectureMenu(QMenu* menu);
    void setProjector(bool on);
    void setClassScreen(bool on);
    void arrange();

    // In header.cpp.
    QLayout* makeHeader();
    void showTitle();
    void placeDescription();

    // In menus.cpp.
    void makeMenus();
    void fillFileMenu(QMenu* menu);
    void fillEditMenu(QMenu* menu);
    void fillViewMenu(QMenu* menu);
    void fillLanguageMenu(QMenu* menu);
    void fillHelpMenu(QMenu* menu);

    Document document_;
    Solver solver_;
    FileCommands* files_;
    Exporter* exporter_;
    NoticeBar* notices_;
    Workspace* workspace_ = nullptr;
    PlaybackBar* playback_ = nullptr;
    LibraryDialog* library_ = nullptr;
    QLabel* title_;
    QLabel* description_;
    QAction* libraryAction_ = nullptr;
    QMenu* exportMenu_ = nullptr;
    QMenu* lessonsMenu_ = nullptr;
    LessonPanel* lesson_ = nullptr;
    HomeworkPanel* homework_ = nullptr;
    QWidget* legend_ = nullptr;
    /// Those that the projector goes without.
    QList<QWidget*> headerButtons_;
    QAction* equationsAction_ = nullptr;
    QAction* glossaryAction_ = nullptr;
    QAction* projectorAction_ = nullptr;
    QAction* leaveProjector_ = nullptr;
    QMenu* newMenu_ = nullptr;
    QMenu* lectureMenu_ = nullptr;
    LessonEditor* editor_ = nullptr;
    Presenter* presenter_ = nullptr;
    QAction* classScreenAction_ = nullptr;
    QAction* notesAction_ = nullptr;
    bool hadNotes_ = false;
    QPointer<ClassScreen> classScreen_;
    QWidget* lecturePanel_ = nullptr;
    QWidget* sliders_ = nullptr;
    QWidget* blind_ = nullptr;
    /// Those that stand in for the menu while a lecture is given.
    QList<QWidget*> lectureButtons_;
    bool isProjecting_ = false;
    bool fillsScreen_ = false;
    bool usesOpenGl_;
    QList<QPointer<JobStrip>> exports_;
    bool isReplacing_ = false;
    bool mayClose_ = false;
};

} // namespace korak
