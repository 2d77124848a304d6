#include "ui/document/recovery.h"

#include "core/io/files.h"
#include "core/io/scenario_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUrl>
#include <QUuid>

namespace korak {

Recovery::Recovery(Document& document, const QString& root)
    : document_(document), root_(root), folder_(root + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      lock_(folder_ + ".lock")
{
    QDir().mkpath(root_);
    lock_.tryLock();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Recovery::write);
    connect(&document_, &Document::replaced, this, [this] {
        write();
        isAnother_ = true;
    });
    connect(&document_, &Document::planChanged, this, &Recovery::note);
    connect(&document_, &Document::saved, this, &Recovery::note);
}

Recovery::~Recovery()
{
    QDir(folder_).removeRecursively();
}

QString Recovery::copyOf(const QString& path) const
{
    return folder_ + '/' + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex() + ".toml";
}

void Recovery::note()
{
    // The changes to a file that was left for an example are still there to return to.
    const bool wasLeft = std::exchange(isAnother_, false);
    if (document_.isModified()) {
        pending_ = document_.scenario();
        pending_->view = document_.view();
        if (!timer_.isActive()) {
            timer_.start(1000);
        }
    } else {
        pending_.reset();
        if (!wasLeft) {
            QFile::remove(copyOf(path_));
        }
    }
    path_ = document_.path();
}

void Recovery::write()
{
    if (const auto scenario = std::exchange(pending_, std::nullopt)) {
        try {
            QDir().mkpath(folder_);
            writeFile(pathFromUtf8(copyOf(path_).toStdString()),
                      "# " + QUrl::toPercentEncoding(path_).toStdString() + "\n" + printScenario(*scenario));
        } catch (const Problem&) {
            // A full disk must not interrupt a lecture. The next edit tries again.
            return;
        }
    }
}

bool Recovery::restore()
{
    bool restored = false;
    for (const QFileInfo& folder :
         QDir(root_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        QLockFile owner(folder.filePath() + ".lock");
        owner.setStaleLockTime(0);
        if (folder.filePath() == folder_ || !owner.tryLock()) {
            continue;
        }
        bool isWhole = true;
        for (const QFileInfo& copy :
             QDir(folder.filePath()).entryInfoList({"*.toml"}, QDir::Files, QDir::Time | QDir::Reversed)) {
            try {
                const std::string text = readFile(pathFromUtf8(copy.filePath().toStdString()), largestScenarioFile);
                const QString path =
                    QUrl::fromPercentEncoding(QByteArray::fromStdString(text.substr(0, text.find('\n'))).mid(2));
                document_.openUnsaved(parseScenario(text, {}), path);
                write();
                restored = true;
                isWhole = isWhole && QFile::exists(copyOf(path));
            } catch (const Problem&) {
                // A newer Korak may still be able to read it.
                isWhole = false;
            }
        }
        if (isWhole) {
            QDir(folder.filePath()).removeRecursively();
        }
    }
    return restored;
}

} // namespace korak
