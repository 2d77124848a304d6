#include "ui/forms/run_list.h"

#include "ui/language/language.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace korak {
namespace {

constexpr int costRole = Qt::UserRole;
constexpr int iconWidth = 28;

int costWidth(const QFontMetrics& metrics, const QString& cost)
{
    return metrics.horizontalAdvance(cost.size() > 4 ? cost : "0000") + 10;
}

class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& row) const override
    {
        const Theme& theme = currentTheme();
        const QString cost = row.data(costRole).toString();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? theme.tint(theme.accent, 0.16) : theme.paper);
        painter->drawRoundedRect(option.rect, 4, 4);
        markerIcon(static_cast<std::size_t>(row.row()), theme)
            .paint(painter, QRect(option.rect.left() + 3, option.rect.center().y() - 9, 20, 20));
        painter->setPen(theme.ink);
        painter->drawText(option.rect.adjusted(iconWidth, 0, -costWidth(option.fontMetrics, cost), 0),
                          Qt::AlignVCenter | Qt::TextWordWrap, row.data().toString());
        painter->setPen(theme.faintInk);
        painter->drawText(option.rect.adjusted(0, 0, -4, 0), Qt::AlignVCenter | Qt::AlignRight, cost);
        painter->restore();
    }
};

} // namespace

RunList::RunList()
{
    setObjectName("runs");
    setItemDelegate(new RowPainter(this));
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    onLanguage(this, [this] { setAccessibleName(say("Runs", "Runs")); });
}

void RunList::showPlan(const Plan& plan, std::size_t selected)
{
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(plan.runs)) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; const RunPlan& run : plan.runs) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const QString label = shown(run.label);
        const QString summary = shown(run.summary);
        // The summary stays in one piece when the row wraps.
        entry->setText(QString(label.contains(summary) ? label : label + " · " + summary)
                           .replace(" = ", "\u00A0=\u00A0")
                           .replace("1/", "1/\u2060"));
        entry->setToolTip(plainToolTip(entry->text() + "\n" + shown(run.recipe->method->help)));
        ++row;
    }
    setCurrentRow(static_cast<int>(selected));
    fitRows();
}

void RunList::showCosts(const Overview& overview)
{
    for (int row = 0; row < std::min<std::ptrdiff_t>(count(), std::ssize(overview.runs)); ++row) {
        const auto run = static_cast<std::size_t>(row);
        const std::int64_t cost = overview.runs[run].evaluations;
        const QString digits = cost < 1'000'000 ? QString::number(cost) : shownNumber(static_cast<double>(cost), 2);
        item(row)->setData(costRole, overview.plan->runs[run].recipe->pace() == Pace::Exact ? "—" : digits);
    }
    fitRows();
}

void RunList::fitRows()
{
    int total = 2;
    for (int row = 0; row < count(); ++row) {
        const QRect room(
            0, 0, std::max(width(), 200) - iconWidth - costWidth(fontMetrics(), item(row)->data(costRole).toString()),
            1000);
        const int text = fontMetrics().boundingRect(room, Qt::TextWordWrap, item(row)->text()).height();
        item(row)->setSizeHint({0, std::min(text, 4 * fontMetrics().height()) + 5});
        total += item(row)->sizeHint().height();
    }
    setFixedHeight(total);
}

void RunList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    fitRows();
}

} // namespace korak
