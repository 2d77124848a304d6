#pragma once

#include <QAccessible>
#include <QComboBox>
#include <QLabel>

#include <algorithm>

namespace korak::test {

/// The controls that the keyboard can reach, and for which a screen reader has nothing to say.
inline QStringList namelessIn(QWidget* window)
{
    QStringList nameless;
    const QList<QLabel*> labels = window->findChildren<QLabel*>();
    for (QWidget* control : window->findChildren<QWidget*>()) {
        if (!control->isVisible() || (control->focusPolicy() & Qt::TabFocus) == 0 || control->focusProxy() != nullptr) {
            continue;
        }
        // Qt gives a combo box's value as its name.
        const QString name = qobject_cast<QComboBox*>(control) != nullptr
                                 ? control->accessibleName()
                                 : QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
        if (name.isEmpty() && std::ranges::none_of(labels, [&](const QLabel* label) {
                return label->buddy() == control && !label->text().isEmpty();
            })) {
            nameless << QString("%1 \"%2\" in %3")
                            .arg(control->metaObject()->className(), control->objectName(),
                                 control->parent()->metaObject()->className());
        }
    }
    return nameless;
}

} // namespace korak::test
