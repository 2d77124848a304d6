#include "ui/forms/editor.h"
#include "ui/language/language.h"
#include "ui/look/fading_table.h"
#include "ui/look/layouts.h"
#include "ui/look/widgets.h"

#include <QHeaderView>
#include <QTableView>

namespace korak {
namespace {

/// A list of records as rows and columns. It is a model, so a table of thousands of bodies costs nothing to show.
class RecordTable : public QAbstractTableModel {
public:
    RecordTable(Parameters columns, Editor* editor)
        : QAbstractTableModel(editor), columns_(std::move(columns)), editor_(editor)
    {}

    const Value& rows() const { return rows_; }

    void setRows(const Value& rows)
    {
        if (rows.items().size() == rows_.items().size()) {
            rows_ = rows;
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        } else {
            beginResetModel();
            rows_ = rows;
            endResetModel();
        }
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(rows_.items().size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(columns_.size()); }
    Qt::ItemFlags flags(const QModelIndex& cell) const override
    {
        return QAbstractTableModel::flags(cell) | Qt::ItemIsEditable;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::ToolTipRole)) {
            return role == Qt::DisplayRole ? shown(column(section).label)
                                           : withUnit(column(section).label, column(section).unit);
        }
        return QAbstractTableModel::headerData(section, orientation, role);
    }

    QVariant data(const QModelIndex& cell, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::EditRole) {
            return {};
        }
        const Parameter& parameter = column(cell.column());
        const QString text = typedText(rows_.items()[static_cast<std::size_t>(cell.row())][parameter.key]);
        return role == Qt::DisplayRole && parameter.reading != nullptr ? shown(parameter.reading(text.toStdString()))
                                                                       : text;
    }

    bool setData(const QModelIndex& cell, const QVariant& text, int /*role*/) override
    {
        const Parameter& parameter = column(cell.column());
        rows_.items()[static_cast<std::size_t>(cell.row())].set(parameter.key, typedValue(parameter, text.toString()));
        emit editor_->edited(Value(rows_), {});
        return true;
    }

private:
    const Parameter& column(int index) const { return columns_[static_cast<std::size_t>(index)]; }

    Parameters columns_;
    Editor* editor_;
    Value rows_ = Value::list();
};

class TableEditor : public Editor {
public:
    explicit TableEditor(const Parameter& parameter)
        : table_(new RecordTable(parameter.columns, this)), view_(new Fading<QTableView>)
    {
        view_->setObjectName(QString::fromStdString(parameter.key));
        view_->setModel(table_);
        view_->setWordWrap(false);
        view_->setTabKeyNavigation(false);
        view_->setSelectionMode(QAbstractItemView::SingleSelection);
        view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        view_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        view_->horizontalHeader()->setResizeContentsPrecision(20);
        view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
        QToolButton* add = makeButton(this, "addRow", words("Form", "Add a row"), "add",
                                      [this, blank = withDefaults(parameter.columns, {})] { addRow(blank); });
        QToolButton* remove =
            makeButton(this, "removeRow", words("Form", "Remove the row"), "remove", [this] { removeRow(); });
        values_->setMinimumWidth(1);
        connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { showValues(); });
        setLayout(makeColumn({view_, values_, makeRow({add, remove, SpareRoom{}})}, {.between = 0, .around = {}}));
        onLanguage(this, [this, label = parameter.label] {
            view_->setAccessibleName(shown(label));
            showValues();
        });
    }

    void setValue(const Value& value) override
    {
        table_->setRows(value);
        const int rows = std::clamp(table_->rowCount({}), 1, 6);
        view_->setFixedHeight((rows + 1) * view_->verticalHeader()->defaultSectionSize() + 16);
        showValues();
    }

    bool isWide() const override { return true; }

private:
    /// The table is wider than the form, so the current row is also written out in full.
    void showValues()
    {
        QStringList values;
        const int row = std::max(view_->currentIndex().row(), 0);
        for (int column = 0; column < table_->columnCount({}) && row < table_->rowCount({}); ++column) {
            if (const QString text = table_->index(row, column).data().toString(); !text.isEmpty()) {
                values << table_->headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString() + ": " + text;
            }
        }
        values_->setText(values.join('\n'));
        values_->setHidden(values.isEmpty());
    }

    /// A new row may well be refused until it is filled in, so it shows before it is accepted.
    void addRow(const Value& blank)
    {
        Value rows = Value::list(table_->rows().items());
        rows.items().push_back(blank);
        propose(rows);
    }

    void removeRow()
    {
        Value rows = table_->rows();
        if (!rows.items().empty()) {
            const QModelIndex current = view_->currentIndex();
            rows.items().erase(current.isValid() ? rows.items().begin() + current.row() : rows.items().end() - 1);
            propose(rows);
        }
    }

    void propose(const Value& rows)
    {
        setValue(rows);
        emit edited(rows, {});
    }

    RecordTable* table_;
    QTableView* view_;
    QLabel* values_ = makeParagraph({}, "hint");
};

} // namespace

Editor* makeTableEditor(const Parameter& parameter)
{
    return new TableEditor(parameter);
}

} // namespace korak
