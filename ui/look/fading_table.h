#pragma once

#include "ui/look/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QTableView>

namespace korak {

/// A table in which a number that the edge cuts off fades out, so that it is not taken for whole.
template <std::derived_from<QTableView> Table>
class Fading : public Table {
public:
    using Table::Table;

protected:
    void paintEvent(QPaintEvent* event) override
    {
        Table::paintEvent(event);
        QWidget* cells = Table::viewport();
        if (Table::horizontalScrollBar()->value() < Table::horizontalScrollBar()->maximum()) {
            const QRect edge = cells->rect().adjusted(cells->width() - 2 * cells->fontMetrics().height(), 0, 0, 0);
            QLinearGradient fading(edge.topLeft(), edge.topRight());
            fading.setStops({{0, translucent(currentTheme().paper, 0)}, {0.9, currentTheme().paper}});
            QPainter(cells).fillRect(edge, fading);
        }
    }

    void scrollContentsBy(int dx, int dy) override
    {
        Table::scrollContentsBy(dx, dy);
        Table::viewport()->update();
    }
};

} // namespace korak
