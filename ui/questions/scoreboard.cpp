#include "ui/questions/scoreboard.h"

#include "ui/language/language.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/questions/question_dialogs.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableWidget>

namespace korak {
namespace {

QStringList cellsOf(const Score& score, const RunPlan& run)
{
    const QString drift = std::isfinite(score.relativeDrift) ? shownNumber(100 * score.relativeDrift, 3) + " %"
                                                             : shownNumber(score.drift, 3);
    const bool isExact = run.recipe->pace() == Pace::Exact;
    return {score.hasStopped ? say("Scores", "stopped early") : shownNumber(score.error, 3), drift,
            isExact ? QString() : QString::number(score.evaluations),
            isExact ? QString() : QString::number(score.steps)};
}

} // namespace

Scoreboard::Scoreboard(Document& document)
    : document_(document), table_(named("scores", makeReadOnlyTable(0, 5, {}))),
      differences_(makeButton(makeAction(this, "chartDifferences",
                                         words("Scores", "Chart the differences from the selected run"), {}, {},
                                         [this] { chartDifferences(); }),
                              Qt::ToolButtonTextOnly))
{
    differences_->setProperty("role", "link");
    differences_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table_->setFrameShape(QFrame::NoFrame);
    setLayout(makeColumn({{table_, 1}, differences_}, {.between = 0, .around = {}}));
    connect(table_, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row >= 0 && row < std::ssize(document_.plan().runs)) {
            document_.changeView([&](View& view) { view.selectedRun = static_cast<std::size_t>(row); });
        }
    });
    connect(&document_, &Document::viewChanged, this, &Scoreboard::refresh);
    onLook(this, [this] { fill(); });
}

int Scoreboard::heightForAllRuns() const
{
    const int rows = static_cast<int>(document_.plan().runs.size()) * table_->verticalHeader()->defaultSectionSize();
    return table_->horizontalHeader()->sizeHint().height() + rows + table_->horizontalScrollBar()->sizeHint().height() +
           differences_->sizeHint().height();
}

void Scoreboard::hideEvent(QHideEvent* /*event*/)
{
    job_.cancel();
    scored_ = scores_.empty() ? nullptr : scored_;
}

void Scoreboard::refresh()
{
    if (!isVisible()) {
        return;
    }
    if (std::exchange(scored_, document_.sharedPlan()) != document_.sharedPlan()) {
        scores_.clear();
        job_.start([this, plan = scored_](const Progress& progress) {
            return [this, scores = scoresOf(*plan, progress)] {
                scores_ = scores;
                fill();
            };
        });
        fill();
    }
    const QSignalBlocker ownDoing(table_);
    table_->setCurrentCell(static_cast<int>(document_.view().selectedRun), 0);
}

void Scoreboard::fill()
{
    const QSignalBlocker ownDoing(table_);
    table_->setAccessibleName(say("Scores", "Scores"));
    table_->setHorizontalHeaderLabels({say("Scores", "Run"), say("Scores", "Final error"),
                                       say("Scores", "Drift of energy"), say("Channel", "Evaluations"),
                                       say("Scores", "Steps")});
    table_->horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->setRowCount(scored_ ? static_cast<int>(scored_->runs.size()) : 0);
    differences_->setEnabled(table_->rowCount() > 1);
    for (int row = 0; row < table_->rowCount(); ++row) {
        const auto run = static_cast<std::size_t>(row);
        const QStringList cells = QStringList{shown(scored_->runs[run].label)} +
                                  (scores_.empty() ? QStringList(4, "…") : cellsOf(scores_[run], scored_->runs[run]));
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QTableWidgetItem(cells[column].isEmpty() ? "—" : cells[column]);
            item->setTextAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
            table_->setItem(row, column, item);
        }
        table_->item(row, 0)->setIcon(markerIcon(scored_->runs[run].colour, currentTheme()));
    }
    constexpr int driftColumn = 2;
    table_->setColumnHidden(driftColumn, scored_ && scored_->channel("energy") == nullptr);
}

void Scoreboard::chartDifferences()
{
    bringChart(document_, {.channel = "position", .minus = static_cast<int>(document_.view().selectedRun) + 1});
}

} // namespace korak
