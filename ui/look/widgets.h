#pragma once

#include "core/base/text.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <functional>

class QDialog;
class QScrollArea;
class QTableWidget;

// Small widgets whose words follow the language and whose icons follow the theme.
namespace korak {

/// Gives an object the name by which tests find it.
template <class Object>
Object* named(const QString& name, Object* object)
{
    object->setObjectName(name);
    return object;
}

/// `role` picks a rule in the style sheet. Labels hold plain text, so that users' words stay words.
QLabel* makeLabel(const Text& text = {}, const char* role = "");
/// A label that wraps.
QLabel* makeParagraph(const Text& text = {}, const char* role = "");

/// Gives a window that size, or as much of it as its screen has room for. Returns whether it got it all.
bool fitToScreen(QWidget* window, QSize wanted);

/// It deletes itself when it is closed.
QDialog* makeDialog(QWidget* parent, const char* name, const QString& title);

/// `command` is what it does when it is triggered.
QAction* makeAction(QObject* parent, const char* name, const Text& text, const QString& iconName = {},
                    const QList<QKeySequence>& shortcuts = {}, const std::function<void()>& command = {});
/// Makes an action and adds it to a menu, or to a widget whose window gets its keys.
QAction* addCommand(QWidget* owner, const char* name, const Text& text, const QList<QKeySequence>& shortcuts,
                    const std::function<void()>& command, const QString& iconName = {});
QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// With an action of its own.
QToolButton* makeButton(QObject* owner, const char* name, const Text& text, const QString& iconName,
                        const std::function<void()>& command);

/// It never widens its panel, and ignores the wheel so that scrolling past it changes nothing.
QComboBox* makeComboBox(const char* name);
void ignoreWheel(QWidget* widget);

/// A table that is only read, a row at a time.
QTableWidget* makeReadOnlyTable(int rows, int columns, const QString& accessibleName);
QScrollArea* makeScrollArea(QWidget* content);
/// A sheet of paper that scrolls only up and down.
QScrollArea* makeSheet(QLayout* content);

/// For tool tips, which take whatever looks like markup as markup.
QString plainToolTip(const QString& text);

/// For as long as the window lives, whatever Tab brings the keyboard to has a ring around it.
void showFocusRings(QWidget* window);

/// Restyles a widget after a change to a property that the style sheet tests.
void setStyleFlag(QWidget* widget, const char* property, bool on);

} // namespace korak
