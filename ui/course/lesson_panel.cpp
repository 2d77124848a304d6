#include "ui/course/lesson_panel.h"

#include "ui/forms/field.h"
#include "ui/language/language.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace korak {
namespace {

/// Scrolling waits this long for the layout to make room.
constexpr int layoutMilliseconds = 50;

} // namespace

LessonPanel::LessonPanel(Document& document, const QList<QAction*>& helpers)
    : document_(document), kind_(named("pageKind", makeLabel({}, "heading"))), view_(new PageView),
      notes_(named("pageNotes", makeParagraph({}, "hint"))), status_(named("taskStatus", makeParagraph({}, "heading"))),
      help_(named("helpWithPage", new QAction(this))), helpRow_(new QWidget),
      back_(makeAction(this, "previousPage", words("Lesson", "Previous page"), "step-back", {}, [this] { turn(-1); })),
      next_(new QAction(this))
{
    setObjectName("lesson");
    setProperty("role", "card");
    // Its words depend on the page, so makeAction must not put its own back when the theme changes.
    next_->setObjectName("nextPage");
    QToolButton* closing =
        makeButton(this, "closeLesson", words("Lesson", "Close the lesson"), "close", [this] { leave(); });

    scroll_ = makeSheet(makeColumn({view_, notes_, SpareRoom{}}, {.around = {0, 0, 4, 0}}));
    scroll_->setFocusPolicy(Qt::TabFocus);
    // A bar that comes and goes rewraps the text, and Qt can then leave its last line out.
    scroll_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    QBoxLayout* footer = makeRow({}, {.between = 2});
    for (QAction* helper : helpers) {
        footer->addWidget(makeButton(helper));
    }
    footer->addStretch();
    footer->addWidget(makeButton(back_));
    QToolButton* next = makeButton(next_, Qt::ToolButtonTextOnly);
    next->setProperty("role", "primary");
    footer->addWidget(next);

    QToolButton* helping = makeButton(help_, Qt::ToolButtonTextOnly);
    helping->setProperty("role", "framed");
    notes_->setMinimumWidth(1);
    status_->setMinimumWidth(1);
    helpRow_->setLayout(makeRow({{status_, 1}, helping}, {.between = 4, .around = {}}));
    connect(help_, &QAction::changed, helping, [this, helping] { helping->setVisible(!help_->text().isEmpty()); });

    setLayout(makeColumn({makeRow({{kind_, 1}, closing}), {scroll_, 1}, helpRow_, footer},
                         {.between = 4, .around = {10, 4, 6, 6}}));
    hide();

    connect(next_, &QAction::triggered, this,
            [this] { page_ + 1 < lesson_->lesson.pages.size() || isAsking() ? turn(1) : emit courseWanted(); });
    connect(help_, &QAction::triggered, this, &LessonPanel::help);
    connect(view_, &PageView::answered, this, [this](bool isRight) {
        note(isRight ? Achievement::Right : Achievement::Missed);
        showWords();
        scrollDown();
    });
    connect(&document_, &Document::planChanged, this, [this] {
        if (!isSettingScenario_) {
            judge();
        }
    });
    connect(&job_, &Job::failed, &document_, &Document::refused);
    connect(&document_, &Document::replaced, this, [this] {
        if (!isSettingScenario_) {
            leave();
        }
    });
    onLook(this, [this] { QTimer::singleShot(4 * layoutMilliseconds, this, &LessonPanel::showField); });
    onLanguage(this, [this] {
        if (lesson_ && document_.scenario() == scenario_ && scenarioOfPage() != scenario_) {
            setScenario();
        }
        view_->showWords();
        showWords();
    });
}

void LessonPanel::open(OpenLesson lesson, std::size_t page)
{
    view_->clear();
    lesson_ = std::move(lesson);
    page_ = std::min(page, lesson_->lesson.pages.size() - 1);
    show();
    showPage(page_);
}

void LessonPanel::leave()
{
    job_.cancel();
    judge_.cancel();
    view_->clear();
    lesson_.reset();
    showField();
    hide();
    emit changed();
}

void LessonPanel::turn(int direction)
{
    if (direction > 0 && isAsking()) {
        view_->reveal();
    } else if (lesson_ && (direction > 0 ? page_ + 1 < lesson_->lesson.pages.size() : page_ > 0)) {
        showPage(direction > 0 ? page_ + 1 : page_ - 1);
    }
}

void LessonPanel::showPage(std::size_t number)
{
    const Page& page = lesson_->lesson.pages[number];
    const bool goesOn = number != page_ && page.plan == attempt_.plan && page.variations.empty();
    page_ = number;
    try {
        attempt_ = attemptAt(page, QRandomGenerator::global()->generate64());
    } catch (const Problem&) {
        attempt_ = page; // Values that are fine by themselves may not fit together.
    }
    verdict_.reset();
    hints_ = 0;
    hasShownSolution_ = false;
    view_->showPage(*lesson_, attempt_);
    // The page's numbers are those of its own scenario, so an edit made meanwhile gives way.
    if (!goesOn || document_.scenario() != scenarioOfPage()) {
        setScenario();
    }
    job_.start([this, copy = attempt_](const Progress& progress) {
        return [this, values = valuesOf(copy, progress)] {
            view_->showValues(values);
            showWords();
        };
    });
    note(Achievement::Seen);
    judge();
    showWords();
    scroll_->verticalScrollBar()->setValue(0);
    if (attempt_.plays) {
        emit playRequested();
    }
    QTimer::singleShot(layoutMilliseconds, this, &LessonPanel::showField);
}

void LessonPanel::note(Achievement achievement) const
{
    if (!lesson_->id.empty()) {
        noteAchievement(lesson_->id, page_, achievement);
    }
}

void LessonPanel::judge()
{
    judge_.cancel();
    if (!lesson_ || !attempt_.task) {
        return;
    }
    judge_.start([this, copy = attempt_, plan = document_.sharedPlan()](const Progress& progress) {
        return [this, verdict = judgeTask(copy, *plan, progress)] {
            verdict_ = verdict;
            note(verdict.isSolved ? Achievement::Right : Achievement::Seen);
            view_->showTask(verdict.values, hints_);
            showWords();
        };
    });
    // A verdict on the scenario before this one would mislead.
    if (verdict_) {
        status_->setText("…");
    }
}

void LessonPanel::help()
{
    if (!attempt_.task) {
        isAsking() ? view_->check() : showPage(page_);
    } else if (hints_ < attempt_.task->hints.size()) {
        view_->showTask(verdict_ ? verdict_->values : std::vector<double>(), ++hints_);
        showWords();
        scrollDown();
    } else {
        hasShownSolution_ = false;
        showSolution();
    }
}

bool LessonPanel::showSolution()
{
    if (!lesson_ || !attempt_.task || !attempt_.task->solution || (verdict_ && verdict_->isSolved) ||
        std::exchange(hasShownSolution_, true)) {
        return false;
    }
    note(Achievement::Missed);
    document_.edit([this](Scenario& scenario) { scenario = attempt_.task->solution->scenario; });
    return true;
}

void LessonPanel::showNotes(bool on)
{
    if (std::exchange(showsNotes_, on) != on) {
        showWords();
    }
}

/// The names of its runs are words of the lesson.
Scenario LessonPanel::scenarioOfPage() const
{
    Scenario scenario = page()->plan->scenario;
    for (RunEntry& run : scenario.runs) {
        run.name = run.name.empty() ? "" : shown(lesson_->wordsOf(run.name)).toStdString();
    }
    return scenario;
}

void LessonPanel::setScenario()
{
    document_.finishPlanning();
    scenario_ = scenarioOfPage();
    const QScopedValueRollback isSetting(isSettingScenario_, true);
    document_.openExample({{}, scenario_});
    document_.finishPlanning();
}

void LessonPanel::showField()
{
    if (QWidget* old = std::exchange(wantedField_, nullptr)) {
        setStyleFlag(old, "wanted", false);
    }
    if (!lesson_ || page()->field.empty()) {
        return;
    }
    for (QScrollArea* forms : window()->findChildren<QScrollArea*>()) {
        const auto fields = forms->findChildren<Field*>(QString::fromStdString(page()->field) + "Field");
        if (fields.isEmpty()) {
            continue;
        }
        // The last with that key, since the step of all runs stands below that of the selected one.
        Field* field = fields.back();
        auto* more = field->parentWidget()->findChild<QToolButton*>("more", Qt::FindDirectChildrenOnly);
        if (field->isHidden() && more != nullptr && !more->isChecked()) {
            more->setChecked(true);
            QTimer::singleShot(layoutMilliseconds, this, &LessonPanel::showField);
            return;
        }
        wantedField_ = field;
        field->setAttribute(Qt::WA_StyledBackground);
        setStyleFlag(field, "wanted", true);
        const int top = field->mapTo(forms->widget(), QPoint()).y();
        const bool fitsUnscrolled = top + field->height() <= forms->viewport()->height();
        forms->verticalScrollBar()->setValue(fitsUnscrolled ? 0 : top - fontMetrics().height() / 4);
    }
}

void LessonPanel::scrollDown()
{
    QTimer::singleShot(layoutMilliseconds, this, [this, page = page_] {
        if (page == page_) {
            scroll_->verticalScrollBar()->setValue(scroll_->verticalScrollBar()->maximum());
        }
    });
}

void LessonPanel::showWords()
{
    if (!lesson_) {
        return;
    }
    const std::size_t pages = lesson_->lesson.pages.size();
    kind_->setText(shown(Text::verbatim("%1   %2/%3")
                             .with(pageKinds()[static_cast<std::size_t>(attempt_.kind)].label, page_ + 1, pages)));
    scroll_->setAccessibleName(kind_->text());
    notes_->setText(shown(lesson_->wordsOf(attempt_.notes)));
    notes_->setVisible(showsNotes_ && !attempt_.notes.empty());

    Text status;
    Text offer;
    if (const std::optional<Page::Task>& task = attempt_.task) {
        const bool isSolved = verdict_ && verdict_->isSolved;
        status = !verdict_                     ? Text::verbatim("…")
                 : isSolved                    ? words("Lesson", "✓ Solved")
                 : verdict_->forbidden.empty() ? words("Lesson", "Not yet")
                                               : words("Lesson", "Put “%1” back as it was").with(verdict_->forbidden);
        offer = isSolved                      ? Text()
                : hints_ < task->hints.size() ? words("Lesson", "Hint")
                : task->solution              ? words("Lesson", "Solution")
                                              : Text();
    } else if (!attempt_.blanks.empty()) {
        offer = isAsking()                    ? words("Lesson", "Check")
                : attempt_.variations.empty() ? Text()
                                              : words("Lesson", "With other numbers");
    }
    const bool isOver = page_ + 1 == pages && !isAsking();
    if (isOver && (!attempt_.task || (verdict_ && verdict_->isSolved))) {
        const Text end = words("Lesson", "The end of the lesson");
        status = status.empty() ? end : Text::list({status, end}, " · ");
    }
    status_->setText(shown(status));
    help_->setText(shown(offer));
    helpRow_->setVisible(!status.empty() || !offer.empty());
    back_->setEnabled(page_ > 0);
    next_->setEnabled(!isOver || !lesson_->id.empty());
    next_->setText(isAsking()                       ? say("Lesson", "Answer")
                   : isOver && !lesson_->id.empty() ? say("Course", "Course")
                                                    : say("Lesson", "Next"));
    emit changed();
}

} // namespace korak
