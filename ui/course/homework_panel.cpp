#include "ui/course/homework_panel.h"

#include "core/base/unicode.h"
#include "core/io/files.h"
#include "core/marking/submissions.h"
#include "core/worksheets/variants.h"
#include "ui/course/marks_dialog.h"
#include "ui/language/language.h"
#include "ui/look/hints.h"
#include "ui/look/layouts.h"
#include "ui/look/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace korak {
HomeworkPanel::HomeworkPanel(Document& document)
    : document_(document), heading_(makeHint()), verdict_(named("verdict", makeParagraph())),
      progress_(new QProgressBar), question_(new QFormLayout), variants_(named("variants", new QSpinBox))
{
    setObjectName("homework");
    setProperty("role", "card");
    verdict_->setMinimumWidth(1);
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    verdict_->setFocusPolicy(Qt::NoFocus);
    variants_->setRange(0, mostVariants);
    variants_->setKeyboardTracking(false);
    question_->setRowWrapPolicy(QFormLayout::WrapAllRows);
    QToolButton* closing =
        makeButton(this, "closeHomework", words("Homework", "Close the check"), "close", [this] { leave(); });
    feedback_ = makeButton(this, "saveFeedback", words("Homework", "Save this verdict as a page of feedback"), "export",
                           [this] { askToSaveFeedback(this, assignment_, {*mark_}); });
    QLabel* label = makeLabel(words("Homework", "Variants of the worksheet"));
    label->setBuddy(variants_);

    QLayout* header = makeRow({makeLabel(words("Homework", "Homework"), "heading"), {heading_, 1}, feedback_, closing});
    QScrollArea* body = makeSheet(makeColumn({progress_, verdict_, question_, SpareRoom{}}, {.around = {0, 0, 4, 0}}));
    setLayout(makeColumn({header, {body, 1}, makeRow({{label, 1}, variants_})}, {.around = {10, 4, 6, 6}}));
    hide();

    connect(variants_, &QSpinBox::valueChanged, this, &HomeworkPanel::check);
    connect(&job_, &Job::progressed, this, [this](double share) { progress_->setValue(qRound(100 * share)); });
    connect(&job_, &Job::failed, this, [this](const Text& message) { tell({message}); });
    connect(&document_, &Document::replaced, this, [this] {
        if (source_ && !signalsBlocked()) {
            shown_.reset();
            leave();
        }
    });
    onLanguage(this, [this] { tell(sentences_); });
}

void HomeworkPanel::checkPath(const QString& path)
{
    const std::filesystem::path file = pathFromUtf8(path.toStdString());
    isClass_ = holdsSubmissions(file);
    path_ = path;
    begin(Text::verbatim(QFileInfo(path).fileName().toStdString()),
          [file](const Marker& marker, const Progress& progress) { return marker.markPath(file, progress); });
}

void HomeworkPanel::checkText(const QString& text)
{
    isClass_ = false;
    path_.clear();
    begin(words("Homework", "pasted text"),
          [bytes = text.toStdString()](const Marker& marker, const Progress& progress) {
              return marker.markBytes(bytes, {}, progress);
          });
}

void HomeworkPanel::begin(const Text& name, const Source& source)
{
    name_ = name;
    source_ = source;
    options_ = {.languages = mapped(languages(), wordingOf)};
    show();
    emit changed();
    check();
}

void HomeworkPanel::leave()
{
    job_.cancel();
    source_ = nullptr;
    inputFiles_.clear();
    returnToAssignment();
    delete findChild<QDialog*>("marks");
    hide();
    emit changed();
}

void HomeworkPanel::returnToAssignment()
{
    document_.finishPlanning();
    const QSignalBlocker ownDoing(this);
    if (std::exchange(shown_, nullptr) == document_.sharedPlan()) {
        document_.undo();
        document_.finishPlanning();
    }
    document_.setOverlay({});
}

void HomeworkPanel::check()
{
    if (!source_) {
        return;
    }
    returnToAssignment();
    inputFiles_ = {path_, document_.path()};
    options_.variants = variants_->value();
    mark_.reset();
    const std::string& title = document_.scenario().title;
    assignment_ = title.empty()                ? document_.plan().modelInfo->name
                  : document_.path().isEmpty() ? Text::translatable("Examples", title)
                                               : Text::verbatim(title);
    job_.start([this, source = source_, plan = document_.sharedPlan(),
                options = options_](const Progress& progress) -> std::function<void()> {
        try {
            return [this, marks = source(Marker(plan, options), progress)] { showMarks(marks); };
        } catch (const Ambiguity& ambiguity) {
            return [this, ambiguity] { ask(ambiguity); };
        }
    });
    progress_->setValue(0);
    while (question_->rowCount() > 0) {
        question_->removeRow(0);
    }
    tell({});
}

void HomeworkPanel::tell(std::vector<Text> sentences)
{
    sentences_ = std::move(sentences);
    heading_->setText(shown(name_));
    verdict_->setText(shown(Text::list(sentences_, "\n\n")));
    progress_->setVisible(job_.isRunning());
    feedback_->setEnabled(mark_.has_value());
}

void HomeworkPanel::showMarks(std::vector<Mark> marks)
{
    delete findChild<QDialog*>("marks");
    for (Mark& mark : marks) {
        inputFiles_ << QDir(path_).filePath(QString::fromStdString(mark.file));
        mark.file = isClass_ ? mark.file : QFileInfo(path_).fileName().toStdString();
    }
    if (marks.size() > 1 || isClass_) {
        showMarksDialog(this, assignment_, std::move(marks), [this](const Mark& mark) { showMark(mark); });
    } else if (const auto& verdict = marks[0].verdict; verdict->question) {
        ask(*verdict->question);
    } else {
        showMark(marks[0]);
    }
}

void HomeworkPanel::showMark(const Mark& mark)
{
    returnToAssignment();
    name_ = mark.file.empty() ? name_ : Text::verbatim(mark.name());
    mark_ = mark;
    std::vector<Text> sentences = mark.summary();
    if (mark.variant > 0) {
        sentences.insert(sentences.begin() + 1, words("Homework", "Variant %1.").with(mark.variant));
    }
    if (mark.outcome() == Verdict::Outcome::Unclear) {
        tell(sentences);
        return;
    }
    document_.finishPlanning();
    QSignalBlocker ownDoing(this);
    document_.openExample({{}, mark.verdict->shown}, [&](const std::optional<Problem>& refusal) {
        if (refusal) {
            sentences.push_back(refusal->cause);
        } else {
            document_.setOverlay(mark.verdict->overlay);
            shown_ = document_.sharedPlan();
        }
    });
    document_.finishPlanning();
    ownDoing.unblock();
    tell(sentences);
}

void HomeworkPanel::ask(const Ambiguity& ambiguity)
{
    tell({announce(Verdict::Outcome::Unclear, ambiguity.cause)});
    // The answer removes the button that gave it, so it waits until that button is done.
    const auto addAnswer = [this](const char* name, const Text& text, const std::function<void()>& answer) {
        auto* button = named(name, new QPushButton(shown(text)));
        question_->addRow(button);
        connect(button, &QPushButton::clicked, this, [this, answer] {
            answer();
            QMetaObject::invokeMethod(this, &HomeworkPanel::check, Qt::QueuedConnection);
        });
    };
    if (ambiguity.about == Ambiguity::About::DecimalMark) {
        addAnswer("decimalComma", words("Homework", "The decimal mark is a comma"),
                  [this] { options_.decimalMark = ','; });
        addAnswer("decimalPoint", words("Homework", "The decimal mark is a point"),
                  [this] { options_.decimalMark = '.'; });
        return;
    }
    std::vector<QComboBox*> boxes;
    for (const DataColumn& column : ambiguity.columns) {
        QStringList first;
        std::ranges::transform(column.values, std::back_inserter(first),
                               [](double value) { return shownNumber(value, 4); });
        QComboBox* box = boxes.emplace_back(makeComboBox("column"));
        box->addItem(shown(words("Homework", "Leave it out")), "-");
        box->addItem(shown(words("Chart", "Time")), "t");
        box->addItem(shown(words("Homework", "Number of the step")), "step");
        for (const Channel& channel : document_.plan().description().channels) {
            box->addItem(shown(channel.label), QString::fromStdString(channel.id));
        }
        const std::string name = column.name.empty() ? std::to_string(boxes.size()) : shortened(column.name);
        QLabel* label = makeLabel(Text::verbatim("%1:  %2; …").with(name, first.join("; ").toStdString()));
        box->setAccessibleName(label->text());
        question_->addRow(label, box);
    }
    addAnswer("useColumns", words("Homework", "Check with these columns"), [this, boxes] {
        options_.columns.clear();
        std::ranges::transform(boxes, std::back_inserter(options_.columns),
                               [](const QComboBox* box) { return box->currentData().toString().toStdString(); });
    });
}

} // namespace korak
