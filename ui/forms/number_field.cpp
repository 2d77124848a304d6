#include "ui/forms/number_field.h"

#include <QKeyEvent>

namespace korak {

NumberField::NumberField()
{
    setMaxLength(1'000'000);
}

void NumberField::show(const QString& text)
{
    accepted_ = text;
    if (!(hasFocus() && isModified()) && text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
}

void NumberField::enter()
{
    if (isModified()) {
        setModified(false);
        emit entered(text());
    }
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        setText(accepted_);
        emit cancelled();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    enter();
    // So that Space and the arrows go back to playing.
    clearFocus();
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        enter();
    }
}

} // namespace korak
