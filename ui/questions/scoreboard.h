#pragma once

#include "core/studies/scores.h"
#include "ui/document/document.h"

#include <QWidget>

class QTableWidget;
class QToolButton;

namespace korak {

/// The runs side by side, as they have done by the end. It computes only while it is on show.
class Scoreboard : public QWidget {
public:
    explicit Scoreboard(Document& document);

    int heightForAllRuns() const;

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void fill();
    void chartDifferences();

    Document& document_;
    QTableWidget* table_;
    QToolButton* differences_;
    std::shared_ptr<const Plan> scored_;
    /// Empty while they are being computed.
    std::vector<Score> scores_;
    Job job_;
};

} // namespace korak
