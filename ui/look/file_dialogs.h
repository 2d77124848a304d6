#pragma once

#include <QWidget>

#include <functional>

// They return at once, and call `then` if a file is chosen. Both start in the folder that was last used.
namespace korak {

using PathHandler = std::function<void(const QString& path)>;

void askWhatToOpen(QWidget* parent, const QString& kind, const QString& suffix, const PathHandler& then);
void askForFolder(QWidget* parent, const PathHandler& then);
void askWhereToSave(QWidget* parent, const QString& kind, const QString& suffix, const QString& name,
                    const PathHandler& then);

} // namespace korak
