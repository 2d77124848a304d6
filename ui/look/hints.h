#pragma once

#include <QLabel>

// Words that take whatever room their row has left.
namespace korak {

/// A faint label. Where its room is too little it takes two small lines, and then ends in "…".
QLabel* makeHint();
/// The same in large type, as wide as its text where there is room.
QLabel* makeTitle();
/// Goes under the row of a hint, and shows the hint's words whole whenever that row has no room for them.
QWidget* makeOverflow(QLabel* hint);

/// The last line ends in "…" if they are not enough.
QStringList wrapped(const QString& text, const QFont& font, double width, int mostLines);

} // namespace korak
