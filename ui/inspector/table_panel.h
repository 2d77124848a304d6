#pragma once

#include "core/run/frame.h"

#include <QElapsedTimer>
#include <QTableView>

namespace korak {

/// The selected run's steps around the cursor: n, t, the state, the exact state and the error.
class TablePanel : public QTableView {
    Q_OBJECT
public:
    TablePanel();

    void showFrame(const Frame& frame);
    /// The selected cells, or else all rows on show, with their headings, as text that a spreadsheet pastes into cells.
    void copy() const;

signals:
    void timeClicked(double time);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class Rows;

    void fitColumns();
    Rows* rows_;
    QElapsedTimer sinceLoneRow_;
};

} // namespace korak
