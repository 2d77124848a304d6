#pragma once

#include "ui/document/document.h"

class QMenu;

namespace korak {

/// Opening and saving, with the dialogs and the list of recent files.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Document& document, QWidget* window);

    void askToOpen();
    void open(const QString& path);
    /// `then` runs only once the file is safely written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    /// Runs `then` at once if nothing is unsaved, and otherwise only if the user agrees.
    void afterSaving(const std::function<void()>& then);

    void fillRecent(QMenu* menu);

signals:
    void failed(const korak::Text& message);
    void lessonChosen(const QString& path);

private:
    void write(const QString& path, const std::function<void()>& then);
    void remember(const QString& path);

    Document& document_;
    QWidget* window_;
};

} // namespace korak
