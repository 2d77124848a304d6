#include "ui/window/help_dialogs.h"

#include "ui/language/language.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QCoreApplication>
#include <QFormLayout>
#include <QMessageBox>

namespace korak {

void showControls(QWidget* parent, const QList<QAction*>& actions)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(say("Help", "Mouse and keys"));
    auto* layout = new QFormLayout(dialog);
    layout->setHorizontalSpacing(24);
    const auto addParagraph = [layout](const Text& heading, const Text& text) {
        QLabel* label = makeLabel(text);
        label->setWordWrap(true);
        label->setMinimumWidth(380);
        layout->addRow(makeLabel(heading, "heading"), label);
    };
    addParagraph(words("Viewport", "Viewport"),
                 words("Help", "Drag a body to move it. Drag it with Shift or the right button to push it. Drag the "
                               "background to pan, turn the wheel to zoom, and double-click to see everything."));
    addParagraph(words("Help", "Charts"),
                 words("Help", "Click to move the cursor. Drag to pan, turn the wheel to zoom in time or, with "
                               "Shift, in value, and double-click to fit."));
    for (const QAction* action : actions) {
        if (!action->shortcut().isEmpty()) {
            layout->addRow(
                makeLabel(Text::verbatim(action->shortcut().toString(QKeySequence::NativeText).toStdString()),
                          "heading"),
                makeLabel(Text::verbatim(action->text().toStdString())));
        }
    }
    dialog->show();
}

void showAbout(QWidget* parent)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(say("Help", "About Korak"));
    box->setIconPixmap(icon("korak").pixmap(64));
    box->setText("<b>Korak " + QCoreApplication::applicationVersion() + "</b>");
    box->setInformativeText(say("Help",
                                "Korak shows how physics simulation works, step by step. It is free software under the "
                                "GNU GPL, version 3 or later. Its translations are model-translated."));
    box->open();
}

} // namespace korak
