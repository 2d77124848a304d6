#pragma once

#include "core/io/csv_writer.h"
#include "ui/course/lessons.h"
#include "ui/document/document.h"
#include "ui/export/animation.h"
#include "ui/export/picture_file.h"
#include "ui/look/job_strip.h"

namespace korak {

/// Asks how and where to export, and does it.
class Exporter : public QObject {
    Q_OBJECT
public:
    struct NamedPicture {
        QString name;
        Picture picture;
    };

    Exporter(const Document& document, QWidget* window) : QObject(window), document_(document), window_(window) {}

    void askForPicture(const std::vector<NamedPicture>& pictures, std::size_t chosen);
    void askForCsv(const std::shared_ptr<const Plan>& plan);
    void askForHandout(const Subject& subject);
    void askForHandout(const OpenLesson& lesson);
    void askForAnimation(const Subject& subject);

signals:
    void started(korak::JobStrip* job);
    void reported(const korak::Text& message);
    void finished(const korak::Text& message);

private:
    /// That of the scenario's file, if it has one.
    QString suggestedName() const;
    void start(const QStringList& files, const std::function<RunMessages(const Progress&)>& work);
    void confirmFrames(const QString& path, const QStringList& files, const std::function<void()>& then);

    const Document& document_;
    QWidget* window_;
};

/// To the clipboard, in the size that was last chosen.
void copyAsImage(const Picture& picture);
/// The dialect that the current language's spreadsheets open with a double click.
Dialect usualDialect();

} // namespace korak
