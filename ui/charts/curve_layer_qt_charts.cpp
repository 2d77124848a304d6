#include "ui/charts/curve_layer.h"

#if KORAK_QT_CHARTS

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

namespace korak {

/// Qt Charts keeps the last font that it measured until after the application has ended. Freeing it then crashes if
/// OpenGL has drawn with it too, so it gets one that nothing is drawn with.
static QFont unusedFont()
{
    QFont font;
    font.setPixelSize(1);
    return font;
}

/// Qt Charts goes wrong on tiny, huge and flat ranges, so its axes count pixels.
static QCategoryAxis* makeAxis(const CurveLayer& layer, const std::vector<Tick>& ticks, double length)
{
    auto* axis = new QCategoryAxis;
    axis->setStartValue(-1);
    axis->setRange(0, length);
    axis->setLabelsVisible(false);
    axis->setLabelsFont(unusedFont());
    axis->setTitleFont(unusedFont());
    axis->setLinePen(layer.axisPen);
    axis->setGridLinePen(layer.gridPen);
    for (const Tick& tick : ticks) {
        axis->append(tick.label, std::clamp(tick.value, 1e-3, length - 1e-3));
    }
    return axis;
}

void paintWithQtCharts(QPainter& painter, const CurveLayer& layer)
{
    const QRectF& plot = layer.plot;
    QGraphicsScene scene;
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->legend()->hide();
    chart->legend()->setFont(unusedFont());
    chart->setTitleFont(unusedFont());
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    QCategoryAxis* horizontal = makeAxis(layer, layer.horizontalTicks, plot.width());
    QCategoryAxis* vertical = makeAxis(layer, layer.verticalTicks, plot.height());
    chart->addAxis(horizontal, Qt::AlignBottom);
    chart->addAxis(vertical, Qt::AlignLeft);
    for (const CurveLayer::Line& line : layer.lines) {
        auto* series = new QLineSeries;
        chart->addSeries(series);
        series->setPen(line.pen);
        series->attachAxis(horizontal);
        series->attachAxis(vertical);
        series->replace(QTransform(1, 0, 0, -1, -plot.left(), plot.bottom()).map(line.points));
    }
    chart->setMinimumSize(1, 1);
    // A fixed plot area would move the series but not the axes, so the chart is sized until its own one fits.
    chart->resize(layer.size);
    chart->layout()->activate();
    chart->resize(layer.size + plot.size() - chart->plotArea().size());
    chart->layout()->activate();
    chart->setPos(plot.topLeft() - chart->plotArea().topLeft());
    scene.render(&painter, QRectF({}, layer.size), QRectF({}, layer.size));
}

} // namespace korak

#endif
