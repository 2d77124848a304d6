#include "ui/export/exporter.h"

#include "core/io/csv_export.h"
#include "core/worksheets/variants.h"
#include "ui/document/saving.h"
#include "ui/export/lesson_handout.h"
#include "ui/language/language.h"
#include "ui/look/file_dialogs.h"
#include "ui/look/widgets.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace korak {
namespace {

QSize rememberedSize()
{
    const QSize size = QSettings().value("pictureSize").toSize();
    return size.width() >= 300 && size.height() >= 200 ? size.boundedTo({8000, 8000}) : QSize(1600, 900);
}

/// One name, or the first and the last of a film's frames.
std::string namesOf(const QStringList& files)
{
    const QString first = QFileInfo(files.front()).fileName();
    return (files.size() == 1 ? first : first + " … " + QFileInfo(files.back()).fileName()).toStdString();
}

Text confirmationOf(const QStringList& files)
{
    return words("Export", "Exported as “%1”.").with(namesOf(files));
}

RunMessages saveCsv(const std::shared_ptr<const Plan>& plan, const CsvOptions& options, const QString& path,
                    const Progress& progress)
{
    RunMessages messages;
    writeFile(path, [&](const ByteSink& sink) { messages = exportCsv(*plan, options, sink, progress); });
    return messages;
}

QSpinBox* addSpinBox(QFormLayout* form, const char* name, const QString& label, int least, int most, int value)
{
    auto* box = named(name, new QSpinBox);
    box->setRange(least, most);
    box->setValue(value);
    form->addRow(label, box);
    return box;
}

QComboBox* addComboBox(QFormLayout* form, const char* name, const QString& label, const QStringList& items, int chosen)
{
    auto* box = named(name, new QComboBox);
    box->addItems(items);
    box->setCurrentIndex(chosen);
    box->setMinimumWidth(box->sizeHint().width() + 30);
    form->addRow(label, box);
    return box;
}

/// Opens the form with buttons under it. `copy`, if given, gets one of its own.
void ask(QWidget* parent, const QString& title, QFormLayout* form, const std::function<void()>& save,
         const std::function<void()>& copy = {})
{
    QDialog* dialog = makeDialog(parent, "exportDialog", title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    dialog->setLayout(form);
    if (copy) {
        QPushButton* button = buttons->addButton(say("Chart", "Copy as an image"), QDialogButtonBox::ActionRole);
        QObject::connect(button, &QPushButton::clicked, dialog, copy);
        QObject::connect(button, &QPushButton::clicked, dialog, &QDialog::reject);
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, save);
    dialog->open();
}

} // namespace

Dialect usualDialect()
{
#ifdef Q_OS_WIN
    // Excel goes by the system's region, whatever the language.
    const bool hasComma = QLocale::system().decimalPoint() == ",";
#else
    const bool hasComma = currentLanguage().decimalMark == ',';
#endif
    return hasComma ? Dialect::ExcelSemicolon : Dialect::Excel;
}

QString Exporter::suggestedName() const
{
    return document_.path().isEmpty() ? "korak" : QFileInfo(document_.path()).completeBaseName();
}

void Exporter::askForPicture(const std::vector<NamedPicture>& pictures, std::size_t chosen)
{
    QStringList names;
    std::ranges::transform(pictures, std::back_inserter(names), &NamedPicture::name);
    auto* form = new QFormLayout;
    QComboBox* which = addComboBox(form, "picture", say("Export", "Picture"), names, static_cast<int>(chosen));
    QComboBox* format = addComboBox(form, "format", say("Export", "Format"), {"PNG", "SVG", "PDF"}, 0);
    QSpinBox* width = addSpinBox(form, "width", say("Export", "Width in pixels"), 300, 8000, rememberedSize().width());
    QSpinBox* height =
        addSpinBox(form, "height", say("Export", "Height in pixels"), 200, 8000, rememberedSize().height());
    const auto choice = [=] {
        QSettings().setValue("pictureSize", QSize(width->value(), height->value()));
        return pictures[static_cast<std::size_t>(which->currentIndex())].picture;
    };
    const auto save = [this, choice, format] {
        askWhereToSave(window_, format->currentText(), format->currentText().toLower(), suggestedName(),
                       [this, picture = choice()](const QString& path) {
                           savePicture(picture, rememberedSize(), path);
                           emit finished(confirmationOf({path}));
                       });
    };
    ask(window_, say("Export", "Export a picture"), form, save, [choice] { copyAsImage(choice()); });
}

void copyAsImage(const Picture& picture)
{
    QGuiApplication::clipboard()->setImage(toImage(picture, rememberedSize()));
}

void Exporter::askForCsv(const std::shared_ptr<const Plan>& plan)
{
    auto* form = new QFormLayout;
    QComboBox* layout = addComboBox(form, "layout", say("Export", "Rows"),
                                    {say("Export", "Steps, run after run"),
                                     say("Export", "Steps, with the runs side by side"), say("Export", "Events")},
                                    0);
    QComboBox* dialect =
        addComboBox(form, "dialect", say("Export", "Format"),
                    {say("Export", "Plain, for programs"), say("Export", "Spreadsheet with decimal points"),
                     say("Export", "Spreadsheet with decimal commas")},
                    static_cast<int>(usualDialect()));
    QSpinBox* every = addSpinBox(form, "every", say("Export", "Keep every N-th step"), 1, 1'000'000'000, 1);
    ask(window_, say("Export", "Export data"), form, [this, plan, layout, dialect, every] {
        const CsvOptions options{.layout = static_cast<CsvOptions::Layout>(layout->currentIndex()),
                                 .dialect = static_cast<Dialect>(dialect->currentIndex()),
                                 .every = every->value()};
        askWhereToSave(window_, "CSV", "csv", suggestedName(), [this, plan, options](const QString& path) {
            start({path}, std::bind_front(saveCsv, plan, options, path));
        });
    });
}

void Exporter::askForHandout(const Subject& subject)
{
    auto* form = new QFormLayout;
    QComboBox* kind =
        addComboBox(form, "kind", say("Handout", "Document"),
                    {say("Handout", "Handout"), say("Handout", "Worksheet"), say("Handout", "Answer key")}, 0);
    QSpinBox* rows = addSpinBox(form, "rows", say("Handout", "Steps in a table"), 1, 1000, 10);
    QSpinBox* variants = addSpinBox(form, "variants", say("Homework", "Variants of the worksheet"), 0, mostVariants, 0);
    variants->setEnabled(false);
    connect(kind, &QComboBox::currentIndexChanged, variants, &QWidget::setEnabled);
    ask(window_, say("Handout", "Handout"), form, [this, subject, kind, rows, variants] {
        const HandoutOptions options{static_cast<HandoutOptions::Kind>(kind->currentIndex()), rows->value(),
                                     variants->value()};
        askWhereToSave(window_, "PDF", "pdf", kind->currentText(), [this, subject, options](const QString& path) {
            start({path}, std::bind_front(saveHandout, subject, options, path));
        });
    });
}

void Exporter::askForHandout(const OpenLesson& lesson)
{
    askWhereToSave(window_, "PDF", "pdf", say("Handout", "Handout"), [this, lesson](const QString& path) {
        start({path}, std::bind_front(saveLessonHandout, lesson, path));
    });
}

void Exporter::askForAnimation(const Subject& subject)
{
    auto* form = new QFormLayout;
    const AnimationOptions usual;
    QComboBox* format =
        addComboBox(form, "format", say("Export", "Format"), {"MP4", "GIF", "PNG"}, ffmpegPath().isEmpty() ? 1 : 0);
    QSpinBox* seconds =
        addSpinBox(form, "seconds", say("Export", "Length in seconds"), 1, 600, qRound(usualSeconds(subject)));
    QSpinBox* rate = addSpinBox(form, "rate", say("Export", "Frames in a second"), 1, 120, usual.framesPerSecond);
    QSpinBox* width = addSpinBox(form, "width", say("Export", "Width in pixels"), 300, 4000, usual.size.width());
    QSpinBox* height = addSpinBox(form, "height", say("Export", "Height in pixels"), 200, 4000, usual.size.height());
    ask(window_, say("Export", "Export an animation"), form, [this, subject, format, seconds, rate, width, height] {
        const AnimationOptions options{
            {width->value(), height->value()}, rate->value(), static_cast<double>(seconds->value())};
        askWhereToSave(window_, format->currentText(), format->currentText().toLower(), suggestedName(),
                       [this, subject, options](const QString& path) {
                           confirmFrames(path, animationFiles(options, path), [this, subject, options, path] {
                               start(animationFiles(options, path),
                                     std::bind_front(saveAnimation, subject, options, path));
                           });
                       });
    });
}

/// The file dialog has asked only about the name that was typed, and not about those derived from it.
void Exporter::confirmFrames(const QString& path, const QStringList& files, const std::function<void()>& then)
{
    const auto taken =
        std::ranges::find_if(files, [&](const QString& file) { return file != path && QFileInfo::exists(file); });
    if (taken == files.end()) {
        then();
        return;
    }
    auto* question =
        new QMessageBox(QMessageBox::Warning, say("Export", "Export an animation"),
                        shown(words("Export", "There are already frames with these names, such as “%1”. Replace them?")
                                  .with(QFileInfo(*taken).fileName().toStdString())),
                        QMessageBox::Yes | QMessageBox::No, window_);
    question->setDefaultButton(QMessageBox::No);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QMessageBox::finished, this, [then](int answer) {
        if (answer == QMessageBox::Yes) {
            then();
        }
    });
    question->open();
}

void Exporter::start(const QStringList& files, const std::function<RunMessages(const Progress&)>& work)
{
    const Text title = words("Export", "Writing %1").with(namesOf(files));
    const auto report = [this](const Text& message) { emit reported(message); };
    const auto write = [this, work, files](const Progress& progress) {
        return [this, files, notes = work(progress).notes] {
            if (notes.empty()) {
                emit finished(confirmationOf(files));
            } else {
                emit reported(Text::list(notes, "\n"));
            }
        };
    };
    emit started(new JobStrip(title, write, report));
}

} // namespace korak
