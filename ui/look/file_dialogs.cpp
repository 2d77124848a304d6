#include "ui/look/file_dialogs.h"

#include "ui/language/language.h"

#include <QFileDialog>
#include <QSettings>

namespace korak {
namespace {

QFileDialog* makeDialog(QWidget* parent, const QString& kind, const QString& suffix, const PathHandler& then)
{
    auto* dialog = new QFileDialog(parent);
    // The system's dialog would speak the system's language.
    dialog->setOption(QFileDialog::DontUseNativeDialog, currentLanguage().code != systemLanguage().code);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setDirectory(QSettings().value("folder", QDir::currentPath()).toString());
    dialog->setNameFilters({kind + " (*." + suffix + ")", say("Files", "All files") + " (*)"});
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [then](const QString& path) {
            QSettings().setValue("folder", QFileInfo(path).absolutePath());
            then(path);
        },
        Qt::QueuedConnection);
    return dialog;
}

} // namespace

void askWhatToOpen(QWidget* parent, const QString& kind, const QString& suffix, const PathHandler& then)
{
    QFileDialog* dialog = makeDialog(parent, kind, suffix, then);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFolder(QWidget* parent, const PathHandler& then)
{
    QFileDialog* dialog = makeDialog(parent, say("Files", "All files"), "*", then);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askWhereToSave(QWidget* parent, const QString& kind, const QString& suffix, const QString& name,
                    const PathHandler& then)
{
    QFileDialog* dialog = makeDialog(parent, kind, suffix, then);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name + "." + suffix);
    dialog->open();
}

} // namespace korak
