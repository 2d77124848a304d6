#include "ui/inspector/table_panel.h"

#include "core/base/digits.h"
#include "core/io/csv_writer.h"
#include "ui/inspector/column_name.h"
#include "ui/language/language.h"
#include "ui/look/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

namespace korak {

class TablePanel::Rows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether the cursor's row has changed.
    bool show(const Frame& frame)
    {
        const std::size_t run = std::min(frame.overview->focus.run, frame.runs.size() - 1);
        const bool isNew = frame.table != steps_;
        const Recipe& recipe = *frame.plan->runs[run].recipe;
        const RunOverview& whole = frame.overview->runs[run];
        const double end = whole.complete ? whole.computedUntil : recipe.clock.span().high;
        const StepRow& last = frame.table->back();
        reachesEnd_ = recipe.pace() == Pace::Adaptive ? last.time >= end : last.step >= recipe.clock.stepAt(end);
        if (isNew) {
            beginResetModel();
            steps_ = frame.table;
            chooseColumns(*frame.plan, frame.plan->runs[run]);
            endResetModel();
        }
        const auto current =
            static_cast<int>(std::clamp<std::int64_t>(frame.runs[run].step - steps_->front().step, -1, rowCount({})));
        return std::exchange(current_, current) != current || isNew;
    }

    bool holdsWholeRun() const { return steps_->front().step == 0 && reachesEnd_; }
    int currentRow() const { return current_; }
    const StepRow& step(int row) const { return (*steps_)[static_cast<std::size_t>(row)]; }
    int rowCount(const QModelIndex& /*parent*/) const override { return steps_ ? static_cast<int>(steps_->size()) : 0; }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(columns_.size()); }

    std::optional<std::size_t> channelOf(const QModelIndex& cell) const
    {
        const Column& column = columns_[static_cast<std::size_t>(cell.column())];
        return cell.column() < 2 || column.exact ? std::nullopt : std::optional(column.channel);
    }

    double value(const QModelIndex& cell) const
    {
        const StepRow& row = step(cell.row());
        const Column& column = columns_[static_cast<std::size_t>(cell.column())];
        if (cell.column() < 2) {
            return cell.column() == 0 ? static_cast<double>(row.step) : row.time;
        }
        const std::vector<double>& values = column.exact ? row.exact : row.values;
        return column.channel < values.size() ? values[column.channel] : undefined;
    }

    int digitsIn(int column) const { return column == 0 ? 12 : column + 1 == columnCount({}) ? 3 : 6; }

    /// Only the longest is put into the language, since a page has thousands of cells.
    QString longestText(int column) const
    {
        double longest = undefined;
        std::size_t most = 0;
        for (int row = 0; row < rowCount({}); ++row) {
            const double number = value(createIndex(row, column));
            if (const std::size_t size = std::isfinite(number) ? roundedDigits(number, digitsIn(column)).size() : 0;
                size > most) {
                most = size;
                longest = number;
            }
        }
        return shownNumber(longest, digitsIn(column));
    }

    QVariant data(const QModelIndex& cell, int role) const override
    {
        switch (role) {
        case Qt::DisplayRole:
            return shownNumber(value(cell), digitsIn(cell.column()));
        case Qt::ToolTipRole:
            return shownNumber(value(cell), 16);
        case Qt::TextAlignmentRole:
            return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        case Qt::ForegroundRole:
            return columns_[static_cast<std::size_t>(cell.column())].exact ? currentTheme().faintInk
                                                                           : currentTheme().ink;
        case Qt::BackgroundRole:
            return cell.row() == current_ ? currentTheme().tint(currentTheme().runColour(1), 0.25) : QVariant();
        default:
            return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section >= columnCount({})) {
            return {};
        }
        const Column& column = columns_[static_cast<std::size_t>(section)];
        if (role == Qt::TextAlignmentRole) {
            return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        }
        return role == Qt::DisplayRole ? withUnit(column.heading, column.unit) : QVariant();
    }

private:
    struct Column {
        Text heading;
        Text unit;
        std::size_t channel = 0;
        bool exact = false;
    };

    void chooseColumns(const Plan& plan, const RunPlan& run)
    {
        columns_ = {
            {Text::verbatim("n")},
            {plan.description().timeName == words("Chart", "Time") ? Text::verbatim("t") : plan.description().timeName,
             plan.description().timeUnit}};
        const Text solution = run.hasNumericalReference() ? words("Table", "%1 reference") : words("Table", "%1 exact");
        const bool hasSolution = std::ranges::any_of(*steps_, [](const StepRow& row) { return !row.exact.empty(); });
        for (const bool exact : {false, true}) {
            for (std::size_t i = 0; i < run.channels.size(); ++i) {
                if (const Channel& channel = run.channels[i];
                    (channel.inState && (!exact || hasSolution)) || (channel.isOwn && !exact)) {
                    columns_.push_back({exact ? solution.with(columnName(channel)) : columnName(channel),
                                        exact ? Text() : channel.unit, i, exact});
                }
            }
        }
        if (const std::size_t error = run.indexOf(RunChannel::Error);
            !run.references.empty() && !run.isTooLargeToMeasure()) {
            columns_.push_back({run.channels[error].label, run.channels[error].unit, error});
        }
    }

    std::shared_ptr<const std::vector<StepRow>> steps_;
    std::vector<Column> columns_;
    int current_ = -1;
    bool reachesEnd_ = false;
};

TablePanel::TablePanel() : rows_(new Rows(this))
{
    setObjectName("table");
    setModel(rows_);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);

    connect(rows_, &Rows::modelReset, this, &TablePanel::fitColumns);
    // Qt would widen the scroll bar's range only later, and until then new rows could not be scrolled to.
    connect(rows_, &Rows::modelReset, this, &TablePanel::updateGeometries);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        const double time = rows_->step(cell.row()).time;
        if (const std::optional<std::size_t> channel = rows_->channelOf(cell)) {
            emit valueClicked(*channel, time);
        }
        emit timeClicked(time);
    });
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (const std::optional<Frame> frame = std::exchange(waiting_, std::nullopt)) {
            showFrame(*frame);
        }
    });
    onLook(this, [this] {
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
        setAccessibleName(say("Table", "Table"));
        fitColumns();
    });
}

/// A digit that is cut off would be a wrong number, so each column takes its longest text.
void TablePanel::fitColumns()
{
    for (int column = 0; column < rows_->columnCount({}); ++column) {
        const QString longest = rows_->longestText(column);
        setColumnWidth(column, std::max(fontMetrics().horizontalAdvance(longest) + 16,
                                        horizontalHeader()->sectionSizeHint(column)));
    }
}

void TablePanel::showFrame(const Frame& frame)
{
    if (!frame.table) {
        return;
    }
    // A large run that plays has only its latest row, which nobody can read sixty times a second.
    if (frame.table->size() == 1 && rows_->rowCount({}) == 1 && frame.table->front().step > 0) {
        if (pause_.isActive()) {
            waiting_ = frame;
            return;
        }
        pause_.start(150);
    }
    waiting_.reset();
    if (rows_->show(frame)) {
        const int current = rows_->currentRow();
        if (current < rowAt(0) || current >= rowAt(0) + viewport()->height() / verticalHeader()->defaultSectionSize()) {
            scrollTo(rows_->index(current, std::max(columnAt(1), 0)), PositionAtCenter);
        }
        viewport()->update();
    }
}

void TablePanel::copy()
{
    if (rows_->rowCount({}) == 0) {
        return;
    }
    const QItemSelection selection = selectionModel()->selection();
    QRect cells(0, 0, rows_->columnCount({}), rows_->rowCount({}));
    if (!selection.isEmpty() && selection[0].width() * selection[0].height() > 1) {
        cells = {selection[0].left(), selection[0].top(), selection[0].width(), selection[0].height()};
    }
    QString text;
    for (int row = cells.top() - 1; row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            if (row < cells.top()) {
                text += QString::fromStdString(
                    keptAsText(rows_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().toStdString()));
            } else if (const double value = rows_->value(rows_->index(row, column)); std::isfinite(value)) {
                text += localized(column == 0 ? fixedDigits(value, 0) : exactDigits(value));
            }
            text += column == cells.right() ? '\n' : '\t';
        }
    }
    QGuiApplication::clipboard()->setText(text);
    if (cells.height() == rows_->rowCount({}) && !rows_->holdsWholeRun()) {
        emit copiedPart(words("Table", "Only the steps from %1 to %2 were copied. Export → Data as CSV gives them all.")
                            .with(rows_->step(0).step, rows_->step(cells.bottom()).step));
    }
}

void TablePanel::keyPressEvent(QKeyEvent* event)
{
    event->matches(QKeySequence::Copy) ? copy() : QTableView::keyPressEvent(event);
}

void TablePanel::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(say("Table", "Copy the table"), this, &TablePanel::copy);
    menu->popup(event->globalPos());
}

} // namespace korak
