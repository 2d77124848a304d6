#pragma once

#include "ui/document/document.h"

#include <QLockFile>
#include <QTimer>

namespace korak {

/// Keeps a copy of all unsaved work in a folder of its own, which a proper exit removes. A folder whose lock has no
/// living owner is therefore what a crash or a power cut has left.
class Recovery : public QObject {
public:
    /// `root` holds the folders of all windows.
    Recovery(Document& document, const QString& root);
    ~Recovery() override;

    /// Opens what was left, the newest last. Returns whether there was anything.
    bool restore();

private:
    void note();
    void write();
    QString copyOf(const QString& path) const;

    Document& document_;
    QString root_;
    QString folder_;
    QLockFile lock_;
    QTimer timer_;
    /// What is waiting to be written, and the file that it is a change of.
    std::optional<Scenario> pending_;
    QString path_;
    bool isAnother_ = false;
};

} // namespace korak
