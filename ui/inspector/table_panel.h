#pragma once

#include "core/timeline/frame.h"
#include "ui/look/fading_table.h"

#include <QTableView>
#include <QTimer>

namespace korak {

/// The selected run's steps around the cursor: n, t, the state, the exact state and the error.
class TablePanel : public Fading<QTableView> {
    Q_OBJECT
public:
    TablePanel();

    void showFrame(const Frame& frame);
    /// The selected cells, or else all rows on show, with their headings, as text that a spreadsheet pastes into cells.
    void copy();

signals:
    void timeClicked(double time);
    /// The cell of a channel, by its place among the run's. It comes before `timeClicked`.
    void valueClicked(std::size_t channel, double time);
    /// When less than the whole run was copied.
    void copiedPart(const korak::Text& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class Rows;

    void fitColumns();
    Rows* rows_;
    /// The newest frame, while it waits for its turn.
    std::optional<Frame> waiting_;
    QTimer pause_;
};

} // namespace korak
