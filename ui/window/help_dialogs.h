#pragma once

#include <QWidget>

namespace korak {

/// What the mouse does, and the keys of these actions.
void showControls(QWidget* parent, const QList<QAction*>& actions);
void showAbout(QWidget* parent);

} // namespace korak
