#include "ui/charts/chart_widget.h"

#include "ui/charts/chart_painter.h"
#include "ui/language/language.h"

#include <QMouseEvent>
#include <QPainter>

namespace korak {
namespace {

/// The part of an axis between two shares of it, unless that is too small or too large to compute with.
std::optional<Interval> between(const ChartAxis& axis, double low, double high)
{
    const Interval range{axis.valueAt(low), axis.valueAt(high)};
    const bool usable = range.span() > 1e3 * fewRoundingsOf(range.high) + 1e-290 && range.span() < 1e305 &&
                        (!axis.log || range.low > 0);
    return usable ? std::optional(range) : std::nullopt;
}

std::optional<Point> nearestPoint(const Curve& curve, const ChartGeometry& geometry, QPointF pointer, bool alongTime)
{
    std::optional<Point> nearest;
    double least = alongTime ? 40 : 60;
    for (const auto& piece : curve.pieces) {
        for (const Point point : piece) {
            const QPointF offset = geometry.pixelOf(point) - pointer;
            if (const double distance = alongTime ? std::abs(offset.x()) : offset.manhattanLength(); distance < least) {
                least = distance;
                nearest = point;
            }
        }
    }
    return nearest;
}

/// Painting is what costs, and while one chart's curves grow, the others' often stay as they are.
bool looksTheSame(const ChartContent& a, const ChartContent& b)
{
    const auto axis = [](const ChartAxis& x) { return std::tie(x.label, x.unit, x.range, x.log, x.names); };
    const auto line = [](const ChartLine& x) {
        const Curve& curve = *x.curve;
        return std::tie(x.label, x.run, x.channelName, x.dimmed, x.study, curve.pieces, curve.steps, curve.crosses,
                        curve.joined);
    };
    return a.title == b.title && a.isVerticalNamed == b.isVerticalNamed && axis(a.x) == axis(b.x) &&
           axis(a.y) == axis(b.y) && std::ranges::equal(a.lines, b.lines, {}, line, line);
}

} // namespace

ChartWidget::ChartWidget()
{
    setMouseTracking(true);
    setMinimumSize(200, 50);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::TabFocus);
    onLook(this, [this] { invalidate(); });
}

void ChartWidget::invalidate()
{
    curves_ = paper_ = {};
    update();
}

void ChartWidget::setContent(ChartContent content)
{
    if (looksTheSame(std::exchange(content_, std::move(content)), content_)) {
        return;
    }
    geometry_.x = content_.x;
    geometry_.y = content_.y;
    invalidate();
}

void ChartWidget::setTimeCursor(std::optional<double> time, std::vector<Mark> marks)
{
    if (time != time_ || marks != marks_) {
        const QRect before = cursorArea();
        time_ = time;
        marks_ = std::move(marks);
        isGrowing_ ? update() : update(QRegion(before) + cursorArea());
    }
}

void ChartWidget::setGrowing(bool on)
{
    if (std::exchange(isGrowing_, on) != on) {
        update();
    }
}

void ChartWidget::setPen(std::vector<std::vector<Vec3>> lines, bool isInHand)
{
    hasPen_ = isInHand;
    if (lines != penLines_) {
        penLines_ = std::move(lines);
        update();
    }
}

void ChartWidget::paintPenLines(QPainter& painter) const
{
    painter.setPen(QPen(currentTheme().warning, fontMetrics().height() / 6.0, Qt::SolidLine, Qt::RoundCap));
    const QRectF near = QRectF(rect()).adjusted(-width(), -height(), width(), height());
    const auto paintLine = [&](const std::vector<Vec3>& line) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const QLineF piece(geometry_.pixelOf({line[i - 1].x, line[i - 1].y}),
                               geometry_.pixelOf({line[i].x, line[i].y}));
            if (std::isfinite(piece.length()) && near.contains(piece.p1()) && near.contains(piece.p2())) {
                painter.drawLine(piece);
            }
        }
    };
    std::ranges::for_each(penLines_, paintLine);
    paintLine(penLine_);
}

QPixmap ChartWidget::painted(const ChartContent& content)
{
    QPixmap pixmap(size() * devicePixelRatioF());
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    // At a fractional scale the chart does not cover the last row of pixels, of the pixmap or of the widget.
    pixmap.fill(currentTheme().paper);
    QPainter painter(&pixmap);
    geometry_ = paintChart(painter, size(), content, {.theme = &currentTheme(), .font = font()});
    return pixmap;
}

void ChartWidget::showRulers(bool on)
{
    rulers_ = on ? std::optional(ChartRulers(content_.x)) : std::nullopt;
    update();
}

void ChartWidget::setRuledRun(std::size_t colour)
{
    if (std::exchange(ruledRun_, colour) != colour && rulers_) {
        update();
    }
}

QRect ChartWidget::cursorArea() const
{
    Interval span{infinity, -infinity};
    const auto include = [&](double x) {
        if (const double pixel = geometry_.pixelOf({x, 1}).x(); pixel > -20 && pixel < width() + 20) {
            span = {std::min(span.low, pixel), std::max(span.high, pixel)};
        }
    };
    include(time_.value_or(undefined));
    std::ranges::for_each(marks_, [&](const Mark& mark) { include(mark.point.x); });
    return span.low <= span.high ? QRectF(span.low - 12, 0, span.span() + 24, height()).toRect() : QRect();
}

void ChartWidget::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    if (curves_.isNull() || curves_.devicePixelRatio() != devicePixelRatioF()) {
        curves_ = painted(content_);
        paper_ = {};
    }
    if (isGrowing_ && time_ && paper_.isNull()) {
        ChartContent bare = content_;
        std::ranges::for_each(bare.lines, [](ChartLine& line) { line.curve = std::make_shared<const Curve>(); });
        const ChartGeometry whole = geometry_;
        paper_ = painted(bare);
        geometry_ = whole;
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, curves_);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF inside = geometry_.plot.adjusted(-1, -1, 1, 1);
    QRectF ahead;
    if (isGrowing_ && time_) {
        ahead = inside.adjusted(0, -6, 8, 6);
        ahead.setLeft(std::clamp(geometry_.pixelOf({*time_, 1}).x() + 1, inside.left(), ahead.right()));
        painter.setClipRect(ahead);
        painter.drawPixmap(0, 0, paper_);
        painter.setClipping(false);
    }
    if (const double x = geometry_.pixelOf({time_.value_or(undefined), 1}).x();
        x >= inside.left() && x <= inside.right()) {
        painter.setPen(QPen(theme.ink, 1.3));
        painter.drawLine(QLineF(x, inside.top(), x, inside.bottom()));
    }
    for (const Mark& mark : marks_) {
        if (const QPointF at = geometry_.pixelOf(mark.point); std::isfinite(at.x() + at.y()) && inside.contains(at)) {
            painter.setPen(QPen(theme.ink, 1.3));
            painter.setBrush(theme.runColour(mark.run));
            // Marks that coincide are drawn one inside the other.
            const auto later = std::count_if(&mark + 1, &std::as_const(marks_).back() + 1, [&](const Mark& other) {
                return !time_ && other.run != mark.run && (geometry_.pixelOf(other.point) - at).manhattanLength() < 1;
            });
            const double radius = 4.5 + 2.5 * static_cast<double>(std::min<std::ptrdiff_t>(later, 2));
            painter.drawEllipse(at, radius, radius);
        }
    }
    paintPenLines(painter);
    if (rulers_) {
        rulers_->paint(painter, content_, geometry_, ruledRun_);
    } else if (pointer_ && !drag_ && inside.contains(*pointer_) && !ahead.contains(*pointer_)) {
        paintReadOut(painter, *pointer_);
    }
}

/// Each row is a computed point with its own time, never an interpolation.
void ChartWidget::paintReadOut(QPainter& painter, QPointF pointer) const
{
    const Theme& theme = currentTheme();
    std::vector<std::pair<std::size_t, QString>> rows;
    double width = 0;
    for (const ChartLine& line : content_.lines) {
        if (const auto point = nearestPoint(*line.curve, geometry_, pointer, content_.alongTime);
            point && !line.dimmed && !line.isGrey()) {
            rows.emplace_back(line.run, "(" + content_.x.shownValue(point->x, 6) + ";  " +
                                            content_.y.shownValue(point->y, 6) + ")");
            width = std::max<double>(width, fontMetrics().horizontalAdvance(rows.back().second));
            if (const QPointF at = geometry_.pixelOf(*point); std::isfinite(at.y()) && geometry_.plot.contains(at)) {
                paintMarker(painter, at, 4, line.run, theme);
            }
        }
    }
    const double row = fontMetrics().height();
    const auto perColumn = std::min(rows.size(), static_cast<std::size_t>(std::max((height() - 12) / row, 1.0)));
    if (rows.empty()) {
        return;
    }
    const std::size_t columns = (rows.size() + perColumn - 1) / perColumn;
    QRectF box(0, 2, (width + 32) * static_cast<double>(columns), row * static_cast<double>(perColumn) + 8);
    box.moveLeft(std::max(
        pointer.x() + box.width() + 16 < this->width() ? pointer.x() + 14 : pointer.x() - 14 - box.width(), 0.0));
    painter.setPen(theme.line);
    painter.setBrush(theme.paper);
    painter.drawRoundedRect(box, 5, 5);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::size_t column = i / perColumn;
        const QPointF corner = box.topLeft() + QPointF((width + 32) * static_cast<double>(column),
                                                       4 + row * static_cast<double>(i % perColumn));
        paintMarker(painter, corner + QPointF(12, row / 2), 4.5, rows[i].first, theme);
        painter.setPen(theme.ink);
        painter.drawText(QRectF(corner + QPointF(24, 0), QSizeF(width + 4, row)), Qt::AlignVCenter, rows[i].second);
    }
}

void ChartWidget::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        drag_ = Drag{event->position(), geometry_};
        if (hasPen_) {
            mouseMoveEvent(event);
        } else if (rulers_) {
            rulers_->grab(event->position().x(), geometry_);
            mouseMoveEvent(event);
        }
    }
}

void ChartWidget::mouseMoveEvent(QMouseEvent* event)
{
    pointer_ = event->position();
    update();
    if (!drag_) {
        return;
    }
    if (hasPen_) {
        constexpr std::size_t mostPoints = 10'000;
        const Point at = geometry_.valueAt(event->position());
        const bool isTaken = std::abs(at.x) + std::abs(at.y) < 1e300 && penLine_.size() < mostPoints;
        penLine_.insert(penLine_.end(), isTaken ? 1 : 0, {at.x, at.y});
        drag_->moved = true;
        return;
    }
    if (rulers_) {
        rulers_->moveTo(geometry_.valueAt(event->position()).x);
        drag_->moved = true;
        return;
    }
    const QPointF shift = event->position() - drag_->from;
    drag_->moved = drag_->moved || shift.manhattanLength() > 5;
    // A pan along time leaves the vertical range free to follow the curves.
    drag_->vertical = drag_->vertical || !content_.alongTime || std::abs(shift.y()) > 25;
    if (drag_->moved) {
        const ChartGeometry& start = drag_->geometry;
        const double dx = -shift.x() / start.data.width();
        const double dy = shift.y() / start.data.height();
        emit zoomed(between(start.x, dx, 1 + dx), drag_->vertical ? between(start.y, dy, 1 + dy) : std::nullopt);
    }
}

void ChartWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (const std::vector<Vec3> line = std::exchange(penLine_, {}); line.size() > 1) {
        emit penLifted(line);
    }
    if (const auto drag = std::exchange(drag_, std::nullopt); drag && !drag->moved) {
        const auto distance = [&](const ChartLine& line) {
            const auto point =
                line.isGrey() ? std::nullopt : nearestPoint(*line.curve, geometry_, event->position(), true);
            return point ? std::abs(geometry_.pixelOf(*point).y() - event->position().y()) : infinity;
        };
        const double x = geometry_.valueAt(event->position()).x;
        if (const auto line = std::ranges::min_element(content_.lines, {}, distance);
            line != content_.lines.end() && distance(*line) < infinity) {
            emit pointedAt(ChartLine(*line), x);
        }
        emit clicked(x);
    }
}

void ChartWidget::wheelEvent(QWheelEvent* event)
{
    const double factor = std::pow(0.8, (event->angleDelta().x() + event->angleDelta().y()) / 120.0);
    const QRectF& data = geometry_.data;
    const auto zoom = [&](const ChartAxis& axis, double share) {
        share = std::clamp(share, 0.0, 1.0);
        return between(axis, share - factor * share, share + factor * (1 - share));
    };
    const bool vertical = event->modifiers() != Qt::NoModifier || event->position().x() < data.left();
    emit zoomed(vertical ? std::nullopt : zoom(geometry_.x, (event->position().x() - data.left()) / data.width()),
                vertical || !content_.alongTime
                    ? zoom(geometry_.y, (data.bottom() - event->position().y()) / data.height())
                    : std::nullopt);
}

/// Plus and minus zoom about the cursor, and 0 fits.
void ChartWidget::keyPressEvent(QKeyEvent* event)
{
    const double factor = event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal ? 0.5
                          : event->key() == Qt::Key_Minus                               ? 2
                                                                                        : 0;
    const double centre = time_ ? std::clamp(geometry_.x.shareOf(*time_), 0.0, 1.0) : 0.5;
    if (factor > 0) {
        emit zoomed(between(geometry_.x, centre - factor / 2, centre + factor / 2),
                    content_.alongTime ? std::nullopt : between(geometry_.y, 0.5 - factor / 2, 0.5 + factor / 2));
    } else if (event->key() == Qt::Key_0) {
        emit fitRequested();
    } else {
        event->ignore();
    }
}

void ChartWidget::leaveEvent(QEvent* /*event*/)
{
    pointer_.reset();
    update();
}

} // namespace korak
