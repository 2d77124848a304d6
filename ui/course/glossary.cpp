#include "ui/course/glossary.h"

#include "core/io/toml.h"
#include "ui/document/examples.h"
#include "ui/language/language.h"
#include "ui/look/layouts.h"
#include "ui/look/widgets.h"

#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTableWidget>

namespace korak {
namespace {

const std::vector<Value>& allTerms()
{
    static const std::vector<Value> terms = parseToml(resourceText("glossary.toml"))["term"].items();
    return terms;
}

/// Serbian and Russian change the end of each word, English adds an s, and Chinese has no spaces to go by:
/// 时间步 is a tick, but also begins the words for the step size and for stepping.
QRegularExpression formsOf(const QString& term)
{
    const QString language = currentLanguage().code.left(2);
    QStringList parts;
    for (QString word : term.section(QRegularExpression("\\s*[(（]"), 0, 0).split(' ')) {
        const bool declines = (language == "sr" || language == "ru") && word.size() > 3;
        word.remove(QRegularExpression(declines ? "[aeiouаеиоуыяюйь]{1,2}$" : "^$"));
        parts << QRegularExpression::escape(word) + (declines ? "(?:[aeiouаеиоуыяюйь][\\p{L}]{0,2})?" : "");
    }
    return QRegularExpression(language == "zh" ? parts.join(' ') + (term.endsWith(u'步') ? "(?![长进])" : "")
                                               : "\\b" + parts.join(' ') + (language == "en" ? "s?\\b" : "\\b"),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

bool linkFirst(Passage& passage, const QRegularExpression& forms, const std::string& link)
{
    for (auto span = passage.spans.begin(); span != passage.spans.end(); ++span) {
        const QString text = QString::fromStdString(span->text);
        const bool isWords =
            span->link.empty() && span->style != Span::Style::Code && span->style != Span::Style::Formula;
        if (const QRegularExpressionMatch found = forms.match(isWords ? text : QString()); found.hasMatch()) {
            span->text = text.left(found.capturedStart()).toStdString();
            const Span::Style style = span->style;
            passage.spans.insert(span + 1, {{style, found.captured().toStdString(), {}, link},
                                            {style, text.mid(found.capturedEnd()).toStdString()}});
            return true;
        }
    }
    return false;
}

} // namespace

Prose withTerms(Prose prose)
{
    // The longest first, so that “local error” is not taken for a shorter term within it.
    static std::map<const Language*,
                    std::multimap<qsizetype, std::pair<std::string, QRegularExpression>, std::greater<>>>
        known;
    auto& terms = known[&currentLanguage()];
    for (const Value& term : std::span(allTerms()).first(terms.empty() ? allTerms().size() : 0)) {
        if (const QString name = shown(Text::translatable("Glossary", term["name"].text())); !term["everyday"].isOn()) {
            terms.emplace(name.size(), std::pair(term["name"].text(), formsOf(name)));
        }
    }
    constexpr std::size_t mostPassages = 200;
    for (const auto& entry : terms) {
        const std::span first = std::span(prose).first(std::min(prose.size(), mostPassages));
        std::ignore = std::ranges::any_of(
            first, [&](Passage& passage) { return linkFirst(passage, entry.second.second, entry.second.first); });
    }
    return prose;
}

void showGlossary(QWidget* parent, const QString& first)
{
    QDialog* dialog = makeDialog(parent, "glossaryDialog", say("Lesson", "Glossary"));
    const std::vector<Value>& terms = allTerms();
    auto* search = new QLineEdit;
    search->setPlaceholderText(say("Lesson", "Search in any language"));
    search->setAccessibleName(search->placeholderText());
    auto* table =
        makeReadOnlyTable(static_cast<int>(terms.size()), static_cast<int>(languages().size()), dialog->windowTitle());
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    for (int column = 0; column < table->columnCount(); ++column) {
        const Language& language = languages()[static_cast<std::size_t>(column)];
        table->setHorizontalHeaderItem(column, new QTableWidgetItem(language.name));
        for (int row = 0; row < table->rowCount(); ++row) {
            const Value& term = terms[static_cast<std::size_t>(row)];
            auto* item = new QTableWidgetItem(QString::fromStdString(
                Text::translatable("Glossary", term["name"].text()).render(wordingOf(language))));
            item->setData(Qt::UserRole, shown(Text::translatable("Glossary", term["meaning"].text())));
            table->setItem(row, column, item);
        }
    }
    table->sortItems(static_cast<int>(&currentLanguage() - languages().data()));
    QLabel* meaning = named("meaning", makeParagraph());
    meaning->setMinimumHeight(2 * dialog->fontMetrics().height() + 4);
    QObject::connect(table, &QTableWidget::currentItemChanged, meaning, [meaning](const QTableWidgetItem* item) {
        meaning->setText(item == nullptr ? "" : item->data(Qt::UserRole).toString());
    });
    QObject::connect(search, &QLineEdit::textChanged, table, [table](const QString& text) {
        const QList<QTableWidgetItem*> found = table->findItems(text, Qt::MatchContains);
        for (int row = 0; row < table->rowCount(); ++row) {
            table->setRowHidden(row, std::ranges::none_of(found, [&](const QTableWidgetItem* item) {
                                    return item != nullptr && item->row() == row;
                                }));
        }
        table->setCurrentItem(found.value(0));
    });
    table->setCurrentCell(0, 0);
    search->setText(first);
    if (const QList<QTableWidgetItem*> exact = table->findItems(first, Qt::MatchExactly); !exact.isEmpty()) {
        table->setCurrentCell(exact.front()->row(), static_cast<int>(&currentLanguage() - languages().data()));
        const QSignalBlocker quiet(search);
        search->setText(table->currentItem()->text());
    }
    dialog->setLayout(makeColumn({search, {table, 1}, meaning}));
    fitToScreen(dialog, {1040, 560});
    dialog->show();
}

} // namespace korak
