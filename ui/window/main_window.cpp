#include "ui/window/main_window.h"

#include "core/io/files.h"
#include "core/marking/submissions.h"
#include "ui/course/homework_panel.h"
#include "ui/course/lesson_panel.h"
#include "ui/export/exporter.h"
#include "ui/language/language.h"
#include "ui/lecture/class_screen.h"
#include "ui/lecture/lecture_widgets.h"
#include "ui/look/hints.h"
#include "ui/look/layouts.h"
#include "ui/look/question.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/playback/playback_bar.h"
#include "ui/questions/fit_panel.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/renderer.h"
#include "ui/window/file_commands.h"
#include "ui/window/library_dialog.h"
#include "ui/window/notice_bar.h"
#include "ui/window/workspace.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QSettings>

namespace korak {

MainWindow::MainWindow(const Catalog& catalog, bool allowOpenGl)
    : document_(catalog, examples().front()), files_(new FileCommands(document_, this)),
      exporter_(new Exporter(document_, this)), notices_(new NoticeBar), title_(named("title", makeTitle())),
      description_(makeParagraph({}, "hint")), usesOpenGl_(allowOpenGl)
{
    solver_.setPlan(document_.sharedPlan(), document_.cursor());
    if (!allowOpenGl) {
        forgoOpenGl();
    }
    setCentralWidget(new QWidget);
    workspace_ = new Workspace(document_, solver_, allowOpenGl && hasOpenGl(), centralWidget());
    playback_ = new PlaybackBar(document_, solver_);
    makeClassroom();
    makeMenus();

    sliders_ = makeSliderStrip(document_);
    blind_ = makeBlind(document_, this);
    QBoxLayout* layout =
        makeColumn({{workspace_, 1}, sliders_, notices_, playback_}, {.between = 6, .around = {8, 0, 8, 8}});
    centralWidget()->setLayout(layout);
    // Tab goes round in the order of joining, so what stands above the workspace joins last.
    layout->insertLayout(0, makeHeader());
    layout->insertWidget(1, makeCaption(document_));
    const auto showJob = [this, layout](JobStrip* job) { layout->insertWidget(layout->indexOf(notices_), job); };
    connect(exporter_, &Exporter::started, this, showJob);
    connect(&workspace_->runs(), &RunsPanel::jobStarted, this, showJob);
    connectParts();
    connect(&document_, &Document::viewChanged, this, &MainWindow::arrange);
    arrange();

    setAcceptDrops(true);
    setWindowIcon(icon("korak"));
    resize(1280, 720);
    showFocusRings(this);
    // Qt would take one that is cut short, and read zeros for the rest.
    if (const QByteArray saved = QSettings().value("geometry").toByteArray(); saved.size() == saveGeometry().size()) {
        restoreGeometry(saved);
    }
    if (!fitToScreen(this, size())) {
        setWindowState(Qt::WindowMaximized);
    }
    workspace_->restoreLayout();
    workspace_->viewport().setFocus();
}

// The widgets refer to the document and the solver, so they go before those members do.
MainWindow::~MainWindow()
{
    document_.disconnect();
    solver_.disconnect();
    delete library_;
    if (classScreen_) {
        classScreen_->disconnect(this);
    }
    delete classScreen_;
    delete blind_;
    delete presenter_;
    setTypeZoom(1);
    delete centralWidget();
}

void MainWindow::connectParts()
{
    connect(&document_, &Document::replaced, this, [this] { isReplacing_ = true; });
    connect(&document_, &Document::planChanged, this, [this] {
        solver_.setPlan(document_.sharedPlan(),
                        std::exchange(isReplacing_, false) ? std::optional(document_.cursor()) : std::nullopt);
        notices_->report({});
        showTitle();
    });
    connect(&document_, &Document::saved, this, &MainWindow::showTitle);
    connect(&document_, &Document::refusedTextsChanged, this, &MainWindow::showTitle);
    connect(&solver_, &Solver::updated, this, &MainWindow::showUpdate);
    connect(&solver_, &Solver::failed, notices_, &NoticeBar::report);
    connect(files_, &FileCommands::reported, notices_, &NoticeBar::report);
    connect(files_, &FileCommands::informed, notices_, &NoticeBar::inform);
    connect(&document_, &Document::refused, notices_, &NoticeBar::report);
    connect(&document_, &Document::gaveWay, notices_, &NoticeBar::inform);
    connect(&workspace_->table(), &TablePanel::copiedPart, notices_, &NoticeBar::inform);
    connect(files_, &FileCommands::lessonChosen, this, [this](const QString& path) { openLesson(path); });
    connect(exporter_, &Exporter::started, this, [this](JobStrip* job) {
        exports_.removeAll(nullptr);
        exports_ << job;
    });
    connect(exporter_, &Exporter::reported, notices_, &NoticeBar::report);
    connect(exporter_, &Exporter::finished, notices_, &NoticeBar::confirm);
    connect(&workspace_->runs(), &RunsPanel::refused, notices_, &NoticeBar::report);
    connect(&workspace_->measurements(), &FitPanel::refused, notices_, &NoticeBar::report);
    connect(playback_, &PlaybackBar::refused, notices_, &NoticeBar::report);
    connect(&workspace_->viewport(), &Viewport::holdingChanged, playback_, &PlaybackBar::hold);
    for (std::size_t i = 0; i < mostCharts; ++i) {
        const ChartPanel* chart = &workspace_->chart(i);
        connect(chart, &ChartPanel::exportRequested, this, [this, i] { exportPicture(i); });
        connect(chart, &ChartPanel::copyRequested, this,
                [chart] { copyAsImage(chartPicture(chart->exportedContent())); });
    }
    onLanguage(this, [this] { showTitle(); });
}

void MainWindow::showUpdate(const Update& update)
{
    // A frame of the scenario that was just left must not move the new one's cursor.
    if (update.frame.plan == document_.sharedPlan()) {
        document_.noteCursor(update.frame.cursor);
    }
    workspace_->showFrame(update.frame);
    playback_->showUpdate(update);
    notices_->showOverview(*update.frame.overview);
}

void MainWindow::report(const Text& message)
{
    notices_->report(message);
}

void MainWindow::open(const QString& name)
{
    const Example* example = QFileInfo(name).isFile() ? nullptr : findExample(name.toStdString());
    example != nullptr ? document_.openExample(*example) : files_->open(name);
}

void MainWindow::offerRecoveredWork(bool showNewest)
{
    if (showNewest && !document_.shelf().works().empty()) {
        files_->returnTo(document_.shelf().works().back().id);
    }
    notices_->inform(
        document_.shelf().works().empty()
            ? words("Files", "Korak was not closed properly. Your unsaved work is back.")
            : words("Files", "Korak was not closed properly. Your work is kept under File → Unsaved work."));
}

QStringList MainWindow::inputFiles() const
{
    const OpenLesson* lesson = lesson_->lesson();
    QStringList files = homework_->inputFiles() << document_.path() << (lesson != nullptr ? lesson->path : QString());
    for (const Work& work : document_.shelf().works()) {
        files << work.origin->path;
    }
    return files;
}

void MainWindow::showLibrary()
{
    if (library_ == nullptr) {
        library_ = new LibraryDialog(document_.catalog(), this,
                                     [this](const Example& example) { document_.openExample(example); });
    }
    library_->show();
    library_->activateWindow();
}

void MainWindow::exportPicture(std::size_t chosen)
{
    std::vector<Exporter::NamedPicture> pictures;
    for (const ChartPanel* chart : workspace_->visibleCharts()) {
        pictures.push_back({shown(chart->content().y.label), chartPicture(chart->exportedContent())});
    }
    pictures.push_back({say("Viewport", "Viewport"), viewportPicture(workspace_->viewport().frame(), document_.view(),
                                                                     workspace_->viewport().section())});
    exporter_->askForPicture(pictures, std::min(chosen, pictures.size() - 1));
}

bool MainWindow::isExporting() const
{
    return std::ranges::any_of(exports_, [](const QPointer<JobStrip>& job) { return job && job->isRunning(); });
}

void MainWindow::askBeforeClosing()
{
    const auto askAboutWork = [this] {
        files_->askAboutUnsavedWork([this] {
            mayClose_ = true;
            close();
        });
    };
    if (!isExporting()) {
        askAboutWork();
        return;
    }
    auto* question = new Question(this, "exportQuestion",
                                  say("Files", "An export is still being written. Quitting now cancels it."));
    question->offer("quitAnyway", say("Menu", "Quit"), QMessageBox::DestructiveRole, askAboutWork);
    question->setDefaultButton(QMessageBox::Cancel);
    question->open();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!std::exchange(mayClose_, false) && (files_->hasUnsavedWork() || isExporting())) {
        event->ignore();
        askBeforeClosing();
        return;
    }
    projectorAction_->setChecked(false);
    classScreenAction_->setChecked(false);
    document_.changeView([](View& view) { view.staging.enlarged.clear(); });
    QSettings().setValue("geometry", saveGeometry());
    workspace_->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (const QList<QUrl> urls = event->mimeData()->urls();
        urls.isEmpty() ? event->mimeData()->hasText() : urls.front().isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    if (path.endsWith(".toml", Qt::CaseInsensitive)) {
        files_->open(path);
    } else if (holdsSubmissions(pathFromUtf8(path.toStdString()))) {
        homework_->checkPath(path);
    } else {
        askAboutTable(path, event->mimeData()->text());
    }
}

} // namespace korak
