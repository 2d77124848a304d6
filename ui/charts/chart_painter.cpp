#include "ui/charts/chart_painter.h"

#include "ui/charts/curve_layer.h"
#include "ui/language/language.h"

#include <QPainter>
#include <QPainterPath>

namespace korak {
namespace {

bool passesThrough(const QPolygonF& line, QPointF point)
{
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF along = line[i] - line[i - 1];
        const double share =
            QPointF::dotProduct(point - line[i - 1], along) / std::max(QPointF::dotProduct(along, along), 1e-9);
        if ((line[i - 1] + std::clamp(share, 0.0, 1.0) * along - point).manhattanLength() < 1) {
            return true;
        }
    }
    return false;
}

class ChartPainter : ChartFrame {
public:
    using ChartFrame::ChartFrame;

    ChartGeometry paint()
    {
        if (geometry_.data.width() > 10 && geometry_.data.height() > 10) {
            for (const ChartLine& line : content_.lines) {
                pixels_.push_back(pixelsOf(*line.curve, geometry_, content_.alongTime));
            }
            for (std::size_t i = 0; i < pixels_.size(); ++i) {
                pens_.push_back(dashed(choosePen(i), pixels_[i].dense ? 0 : content_.lines[i].channel));
            }
            paintShades();
            paintAxesAndLines();
            for (std::size_t i = 0; i < pixels_.size(); ++i) {
                paintPoints(i);
            }
            paintTags();
            paintCaptions();
        }
        return geometry_;
    }

private:
    /// Earlier runs are wider, so that runs which coincide show one inside the other.
    QPen choosePen(std::size_t i) const
    {
        const ChartLine& line = content_.lines[i];
        const QColor colour =
            theme_.tint(line.isGrey() ? theme_.faintInk : theme_.runColour(line.run), line.dimmed ? 0.25 : 1);
        if (line.study != nullptr) {
            const bool isRange = content_.equalScales && line.curve->pieces.size() == 1;
            const double width = line.isGrey() ? 1.4 : isRange ? 4 : 1.9;
            return {colour, width * unit_, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
        }
        const bool covered = std::any_of(pixels_.begin() + static_cast<std::ptrdiff_t>(i) + 1, pixels_.end(),
                                         [&](const CurvePixels& later) { return coincide(pixels_[i], later); });
        const double width = pixels_[i].dense ? 1 : covered ? 4.6 * unit_ : 1.9 * unit_;
        // A round corner costs several times as much, and shows only in a wide line.
        return {colour, width, Qt::SolidLine, Qt::RoundCap, covered ? Qt::RoundJoin : Qt::BevelJoin};
    }

    static bool coincide(const CurvePixels& a, const CurvePixels& b)
    {
        if (a.lines.empty() || b.lines.empty()) {
            return false;
        }
        constexpr int samples = 12;
        const QPolygonF& line = a.lines[0];
        for (int i = 1; i <= samples; ++i) {
            const QPointF point = line[i * (line.size() - 1) / samples];
            if (std::ranges::none_of(b.lines, [&](const QPolygonF& other) { return passesThrough(other, point); })) {
                return false;
            }
        }
        return true;
    }

    void paintShades()
    {
        // Unsmoothed, so that neighbouring strips show no seam.
        painter_.setRenderHint(QPainter::Antialiasing, false);
        for (const ChartLine& line : content_.lines) {
            QPainterPath path;
            path.setFillRule(Qt::WindingFill);
            for (std::size_t i = 0; line.study != nullptr && i < line.study->shade.size(); ++i) {
                const auto& [a, b] = line.study->shade[i];
                path.addRect(
                    QRectF(geometry_.pixelOf(a), geometry_.pixelOf(b)).normalized().intersected(geometry_.plot));
            }
            painter_.fillPath(path, translucent(theme_.runColour(line.run), 28));
        }
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void paintTags()
    {
        painter_.setFont(style_.font);
        std::vector<QRectF> taken;
        for (const ChartLine& line : content_.lines) {
            const QRectF& plot = geometry_.plot;
            const QPointF at = line.study != nullptr && line.study->tagAt && !line.dimmed
                                   ? geometry_.pixelOf(*line.study->tagAt)
                                   : QPointF(-1, -1);
            if (!plot.adjusted(-1, -1, 1, 1).contains(at) || !std::isfinite(at.y())) {
                continue;
            }
            // The method's name gives way first, since the details after it tell the runs apart.
            const QString whole = shown(line.study->tag);
            const bool dropsMethod = metrics_.horizontalAdvance(whole) > plot.width() - 4 && whole.contains(" · ");
            const QString tag =
                metrics_.elidedText(dropsMethod ? whole.section(" · ", 1) : whole, Qt::ElideMiddle, plot.width() - 4);
            QRectF box(0, 0, metrics_.horizontalAdvance(tag) + 4, 0.9 * line_);
            box.moveBottomRight({std::max(at.x() - 3, plot.left() + box.width()),
                                 std::max(at.y() - 2, plot.top() + box.height() - 0.3 * line_)});
            while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
                box.translate(0, 0.25 * line_);
            }
            taken.push_back(box);
            painter_.fillRect(box, translucent(theme_.paper, 200));
            painter_.setPen(line.isGrey() ? theme_.faintInk
                                          : theme_.runColour(line.run).darker(theme_.dark ? 100 : 125));
            painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, tag);
        }
    }

    void paintAxesAndLines()
    {
        constexpr std::size_t mostSeries = 16;
        CurveLayer layer{.size = size_,
                         .plot = geometry_.plot,
                         .horizontalTicks = horizontalTicks(),
                         .verticalTicks = verticalTicks(),
                         .axisPen = QPen(theme_.line, unit_),
                         .gridPen = QPen(theme_.grid, unit_)};
        for (std::size_t i = 0; i < pixels_.size(); ++i) {
            for (std::size_t piece = 0; piece < std::min(pixels_[i].lines.size(), mostSeries); ++piece) {
                layer.lines.push_back({simplified(pixels_[i].lines[piece]), pens_[i]});
            }
        }
        paintFragments(mostSeries);
#if KORAK_QT_CHARTS
        paintWithQtCharts(painter_, layer);
#else
        paintWithPainter(painter_, layer);
#endif
    }

    /// A series for each of hundreds of fragments would take too long. They lie under the other curves, and are faint
    /// where a run that has blown up only races across the chart.
    void paintFragments(std::size_t mostSeries)
    {
        for (std::size_t i = 0; i < pixels_.size(); ++i) {
            painter_.setPen(pixels_[i].dense ? QPen(theme_.tint(pens_[i].color(), 0.12), 1) : pens_[i]);
            for (std::size_t piece = mostSeries; piece < pixels_[i].lines.size(); ++piece) {
                painter_.drawPolyline(pixels_[i].lines[piece]);
            }
        }
    }

    void paintMeasurement(QPointF pixel)
    {
        painter_.setPen(QPen(theme_.faintInk, 1.5 * unit_));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawEllipse(pixel, 3.4 * unit_, 3.4 * unit_);
    }

    void paintPoints(std::size_t i)
    {
        const ChartLine& line = content_.lines[i];
        const CurvePixels& pixels = pixels_[i];
        painter_.setPen(QPen(pens_[i].color(), 2.4 * unit_, Qt::SolidLine, Qt::RoundCap));
        painter_.drawPoints(pixels.dots.data(), static_cast<int>(pixels.dots.size()));
        if (line.dimmed || content_.hidesSteps) {
            return;
        }
        painter_.setPen(QPen(theme_.runColour(line.run), 1.4 * unit_));
        for (const Point cross : line.curve->crosses) {
            if (const QPointF at = geometry_.pixelOf(cross); geometry_.plot.contains(at)) {
                const double arm = 3.2 * unit_;
                painter_.drawLine(at - QPointF(arm, arm), at + QPointF(arm, arm));
                painter_.drawLine(at - QPointF(arm, -arm), at + QPointF(arm, -arm));
            }
        }
        const bool fewSteps = !line.curve->steps.empty() &&
                              static_cast<double>(line.curve->steps.size()) < geometry_.plot.width() / (7 * unit_);
        if (fewSteps || line.study != nullptr) {
            for (const Point step : line.curve->steps) {
                if (const QPointF pixel = geometry_.pixelOf(step);
                    std::isfinite(pixel.y()) && geometry_.plot.adjusted(-1, -1, 1, 1).contains(pixel)) {
                    line.isGrey() ? paintMeasurement(pixel)
                                  : paintMarker(painter_, pixel, 3.6 * unit_, line.run, theme_);
                }
            }
            return;
        }
        // Each run's markers are staggered against the others', so that all show where curves coincide.
        QPolygonF all;
        std::ranges::for_each(pixels.lines, [&](const QPolygonF& piece) { all << piece; });
        constexpr int markers = 3;
        for (int marker = 0; marker < markers && !all.isEmpty(); ++marker) {
            const double share =
                (marker + (static_cast<double>(i) + 0.7) / (static_cast<double>(pixels_.size()) + 0.4)) / markers;
            const double x = geometry_.plot.left() + share * geometry_.plot.width();
            const QPointF at = content_.alongTime
                                   ? std::ranges::min(all, {}, [&](QPointF p) { return std::abs(p.x() - x); })
                                   : all[static_cast<qsizetype>(share * static_cast<double>(all.size() - 1))];
            paintMarker(painter_, at, 4.2 * unit_, line.run, theme_);
        }
    }

    std::vector<CurvePixels> pixels_;
    std::vector<QPen> pens_;
};

} // namespace

ChartGeometry paintChart(QPainter& painter, QSizeF size, const ChartContent& content, const ChartStyle& style)
{
    painter.setRenderHint(QPainter::Antialiasing);
    return ChartPainter(painter, size, content, style).paint();
}

} // namespace korak
