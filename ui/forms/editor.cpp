#include "ui/forms/editor.h"

#include "ui/forms/number_field.h"
#include "ui/language/language.h"
#include "ui/look/layouts.h"
#include "ui/look/widgets.h"

#include <QCheckBox>
#include <QEvent>
#include <QRegularExpression>

namespace korak {
namespace {

using Kind = Parameter::Kind;

class LineEditor : public Editor {
public:
    explicit LineEditor(const Parameter& parameter) : choices_(parameter.choices), isLong_(parameter.isLong)
    {
        fillWith(field_, parameter);
        const bool isNumber = parameter.kind == Kind::Number || parameter.kind == Kind::Integer;
        field_->setAlignment(isNumber ? Qt::AlignRight : Qt::AlignLeft);
        leastWidth_ = fontMetrics().horizontalAdvance(isNumber ? "0,00000000" : "0,00000; 0,00000");
        if (!isLong_) {
            field_->setFixedWidth(leastWidth_);
        }
        connect(field_, &NumberField::cancelled, this, &Editor::cancelled);
        connect(field_, &NumberField::entered, this,
                [this, parameter](const QString& text) { emit edited(typedValue(parameter, text), {}); });
    }

    void setValue(const Value& value) override
    {
        const auto word = std::ranges::find(choices_, value.text(), &Choice::id);
        const QString text = word != choices_.end() ? shown(word->label) : typedText(value);
        field_->show(text);
        fitField();
    }
    void setMistake(const std::optional<Place>& place) override { setStyleFlag(field_, "wrong", place.has_value()); }
    bool isWide() const override { return isLong_; }

protected:
    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::FontChange) {
            fitField();
        }
    }

private:
    /// It grows with its text, since a number with its exponent cut off would be a wrong number.
    void fitField()
    {
        if (!isLong_) {
            field_->setFixedWidth(std::clamp(fontMetrics().horizontalAdvance(field_->text()) + 16, leastWidth_,
                                             std::max(fontMetrics().horizontalAdvance("0") * 23, leastWidth_)));
        }
    }

    NumberField* field_ = new NumberField;
    std::vector<Choice> choices_;
    bool isLong_;
    int leastWidth_ = 0;
};

class ChoiceEditor : public Editor {
public:
    explicit ChoiceEditor(const Parameter& parameter)
    {
        fillWith(box_, parameter);
        for (const Choice& choice : parameter.choices) {
            box_->addItem(QString(), QString::fromStdString(choice.id));
        }
        onLanguage(this, [this, choices = parameter.choices] {
            for (int i = 0; i < box_->count(); ++i) {
                box_->setItemText(i, shown(choices[static_cast<std::size_t>(i)].label));
            }
        });
        connect(box_, &QComboBox::activated, this,
                [this] { emit edited(box_->currentData().toString().toStdString(), {}); });
    }

    void setValue(const Value& value) override
    {
        box_->setCurrentIndex(box_->findData(QString::fromStdString(value.text())));
    }
    bool isWide() const override { return true; }

private:
    QComboBox* box_ = makeComboBox("");
};

class FlagEditor : public Editor {
public:
    explicit FlagEditor(const Parameter& parameter)
    {
        fillWith(box_, parameter);
        box_->setFocusPolicy(Qt::TabFocus);
        connect(box_, &QCheckBox::clicked, this, [this](bool on) { emit edited(Value::flag(on), {}); });
    }

    void setValue(const Value& value) override { box_->setChecked(value.isOn()); }

private:
    QCheckBox* box_ = new QCheckBox;
};

} // namespace

void Editor::fillWith(QWidget* control, const Parameter& parameter)
{
    setLayout(makeRow({named(QString::fromStdString(parameter.key), control)}, {.around = {}}));
    setFocusProxy(control);
    onLanguage(control, [control, label = parameter.label] { control->setAccessibleName(shown(label)); });
}

Editor* makeEditor(const Parameter& parameter)
{
    switch (parameter.kind) {
    case Kind::Choice:
        return new ChoiceEditor(parameter);
    case Kind::Flag:
        return new FlagEditor(parameter);
    case Kind::Lines:
    case Kind::Code:
        return makeLinesEditor(parameter);
    case Kind::Table:
        return makeTableEditor(parameter);
    default:
        return new LineEditor(parameter);
    }
}

QString typedText(const Value& value)
{
    if (value.type() == Value::Type::List) {
        QStringList items;
        std::ranges::transform(value.items(), std::back_inserter(items), typedText);
        return items.join("; ");
    }
    // An expression stays as it was typed.
    const bool isBare = value.text().find_first_not_of("0123456789.-+e") == std::string::npos;
    return value.isNumber() && isBare ? localized(value.spelling()) : QString::fromStdString(value.spelling());
}

Value typedValue(const Parameter& parameter, const QString& text)
{
    for (const Choice& word : parameter.choices) {
        if (shown(word.label).compare(text.trimmed(), Qt::CaseInsensitive) == 0) {
            return word.id;
        }
    }
    if (parameter.kind != Kind::Numbers && parameter.kind != Kind::Integers) {
        return text.trimmed().isEmpty() ? Value() : Value(text.trimmed().toStdString());
    }
    // A comma between digits is a decimal comma, except among whole numbers.
    const QRegularExpression separator(parameter.kind == Kind::Integers ? "[;；,，\\s]" : "[;；，]|,\\s");
    Value list = Value::list();
    for (const QString& item : QString(text).remove('[').remove(']').split(separator)) {
        if (!item.trimmed().isEmpty()) {
            list.items().emplace_back(item.trimmed().toStdString());
        }
    }
    return list.items().empty() && parameter.length.low > 0 ? Value() : list;
}

} // namespace korak
