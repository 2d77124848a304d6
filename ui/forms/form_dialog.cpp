#include "ui/forms/form_dialog.h"

#include "core/parameters/check.h"
#include "ui/language/language.h"
#include "ui/look/layouts.h"
#include "ui/look/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPointer>
#include <QScrollArea>

namespace korak {

void askWithForm(QWidget* parent, const FormQuestion& question)
{
    QDialog* dialog = makeDialog(parent->window(), question.name, shown(question.title));
    const auto values = std::make_shared<Value>(question.values);
    const auto show = [dialog, values, fields = question.fields] {
        dialog->findChild<Form*>("questionForm")->showValues(fields, *values, Value::record());
    };
    auto* form = new Form("questionForm", [question, values, show](const Form::Edit& edit) {
        try {
            const Value value =
                edit.value.given() ? checked(*findParameter(question.fields, edit.key), edit.value) : Value();
            const bool isNew = value != (*values)[edit.key];
            values->set(edit.key, value);
            if (question.follow && isNew) {
                question.follow(*values, edit.key);
            }
            show();
            edit.answer({});
        } catch (const Problem& problem) {
            edit.answer(problem);
        }
    });
    QLabel* hint = makeParagraph(question.hint, "hint");
    QLabel* refusal = named("refusal", makeParagraph({}, "mistake"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    dialog->setLayout(makeColumn({{makeSheet(makeColumn({form, hint, SpareRoom{}})), 1}, refusal, buttons}));
    hint->setHidden(question.hint.empty());
    refusal->hide();
    show();

    const Document::Answer answer = [open = QPointer(dialog), refusal](const std::optional<Problem>& problem) {
        if (open && problem) {
            refusal->setText(shown(problem->cause));
            refusal->show();
        } else if (open) {
            open->accept();
        }
    };
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, apply = question.apply] {
        buttons->setFocus(); // Enters what is being typed.
        try {
            if (form->refusedValues().items().empty()) {
                apply(*values, answer);
            }
        } catch (const Problem& problem) {
            answer(problem);
        }
    });
    const int line = dialog->fontMetrics().height();
    fitToScreen(dialog, {27 * line, form->sizeHint().height() + (question.hint.empty() ? 7 : 11) * line});
    dialog->open();
    form->findChild<Editor*>()->setFocus();
}

} // namespace korak
