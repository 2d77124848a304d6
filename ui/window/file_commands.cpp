#include "ui/window/file_commands.h"

#include "ui/course/lessons.h"
#include "ui/language/language.h"
#include "ui/look/file_dialogs.h"

#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace korak {

FileCommands::FileCommands(Document& document, QWidget* window) : QObject(window), document_(document), window_(window)
{}

void FileCommands::askToOpen()
{
    askWhatToOpen(window_, say("Files", "Scenarios and lessons"), "toml", [this](const QString& path) { open(path); });
}

void FileCommands::open(const QString& path)
{
    if (namesLesson(path)) {
        if (QFileInfo(path).isFile()) {
            remember(QFileInfo(path).absoluteFilePath());
        }
        emit lessonChosen(path);
        return;
    }
    afterSaving([this, path] {
        try {
            document_.openFile(path);
            remember(document_.path());
        } catch (const Problem& problem) {
            emit failed(problem.message());
        }
    });
}

void FileCommands::save(const std::function<void()>& then)
{
    document_.path().isEmpty() ? saveAs(then) : write(document_.path(), then);
}

void FileCommands::saveAs(const std::function<void()>& then)
{
    const QString name = document_.path().isEmpty() ? QString::fromStdString(document_.plan().modelInfo->id)
                                                    : QFileInfo(document_.path()).completeBaseName();
    askWhereToSave(window_, say("Files", "Scenarios"), "toml", name,
                   [this, then](const QString& path) { write(path, then); });
}

void FileCommands::write(const QString& path, const std::function<void()>& then)
{
    try {
        document_.saveAs(path);
    } catch (const Problem& problem) {
        emit failed(problem.message());
        return;
    }
    remember(document_.path());
    if (then) {
        then();
    }
}

void FileCommands::afterSaving(const std::function<void()>& then)
{
    if (!document_.isModified()) {
        then();
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, "Korak",
                                     shown(words("Files", "Save the changes to “%1”?").with(document_.title())),
                                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        question, &QMessageBox::finished, this,
        [this, then](int answer) {
            if (answer == QMessageBox::Save) {
                save(then);
            } else if (answer == QMessageBox::Discard) {
                document_.giveUpChanges();
                then();
            }
        },
        Qt::QueuedConnection);
    question->open();
}

void FileCommands::remember(const QString& path)
{
    constexpr qsizetype most = 8;
    QStringList recent = QSettings().value("recent").toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("recent", recent.mid(0, most));
}

void FileCommands::fillRecent(QMenu* menu)
{
    menu->clear();
    for (const QString& path : QSettings().value("recent").toStringList()) {
        menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
    }
    if (menu->isEmpty()) {
        menu->addAction(say("Files", "None yet"))->setEnabled(false);
    }
}

} // namespace korak
