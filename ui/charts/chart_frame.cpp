#include "ui/charts/chart_frame.h"

#include "ui/language/language.h"

#include <QPainter>

namespace korak {
namespace {

Ticks ticksOf(const ChartAxis& axis, int most)
{
    if (!axis.names.empty()) {
        Ticks named;
        for (const auto& [value, name] : axis.names) {
            if (axis.range.contains(value)) {
                named.ticks.push_back({value, shown(name)});
            }
        }
        return named;
    }
    if (!axis.log) {
        Ticks scaled = linearTicks({axis.range.low / axis.unitSize, axis.range.high / axis.unitSize}, most);
        std::ranges::for_each(scaled.ticks, [&](Tick& tick) { tick.value *= axis.unitSize; });
        return scaled;
    }
    Ticks result = logTicks({std::log10(axis.range.low), std::log10(axis.range.high)}, most);
    std::ranges::for_each(result.ticks, [](Tick& tick) { tick.value = std::pow(10.0, tick.value); });
    return result;
}

bool hasZeros(const ChartContent& content)
{
    return std::ranges::any_of(content.lines, [](const ChartLine& line) {
        return std::ranges::any_of(line.curve->pieces, [](const auto& piece) {
            return std::ranges::any_of(piece, [](Point p) { return p.y == 0; });
        });
    });
}

} // namespace

ChartFrame::ChartFrame(QPainter& painter, QSizeF size, const ChartContent& content, const ChartStyle& style)
    : painter_(painter), size_(size), content_(content), style_(style), theme_(*style.theme), metrics_(style.font),
      line_(metrics_.height()), unit_(line_ / 18)
{
    painter_.setFont(style_.font);
    painter_.fillRect(QRectF({}, size_), theme_.paper);
    layOut(paintOwnNames(paintChannelKeys(style_.standsAlone ? paintHeading() : 0.4 * line_)));
}

QPen ChartFrame::dashed(QPen pen, std::size_t channel)
{
    const std::array<QList<qreal>, mostChannelsOnChart> patterns{{{}, {4, 3}, {0.1, 2.2}, {5, 2.5, 0.1, 2.5}, {10, 4}}};
    if (channel > 0) {
        pen.setDashPattern(patterns[channel]);
    }
    return pen;
}

/// Colours tell the runs apart, and dashes the channels.
double ChartFrame::paintChannelKeys(double top)
{
    QPointF at(line_, top + 0.3 * line_);
    std::size_t keys = 0;
    for (const ChartLine& line : content_.lines) {
        if (line.channelName.empty() || line.dimmed || line.channel != keys) {
            continue;
        }
        const double width = 2.9 * line_ + metrics_.horizontalAdvance(shown(line.channelName));
        at = keys++ > 0 && at.x() + width > size_.width() ? QPointF(line_, at.y() + line_) : at;
        painter_.setPen(dashed(QPen(theme_.ink, 1.9 * unit_, Qt::SolidLine, Qt::RoundCap), line.channel));
        painter_.drawLine(at, at + QPointF(1.9 * line_, 0));
        painter_.drawText(at + QPointF(2.2 * line_, metrics_.capHeight() / 2), shown(line.channelName));
        at.rx() += width;
    }
    return keys == 0 ? top : at.y() + 0.9 * line_;
}

/// A title takes the heading's place, so the vertical axis then needs a name of its own.
double ChartFrame::paintOwnNames(double top)
{
    const bool hasTitle = !content_.title.empty();
    const bool namesAxis = style_.standsAlone ? hasTitle : content_.isVerticalNamed;
    painter_.setPen(theme_.ink);
    if (hasTitle && !style_.standsAlone) {
        painter_.setFont(bold(style_.font));
        painter_.drawText(
            QRectF(0, top - 0.3 * line_, size_.width(), line_), Qt::AlignCenter,
            QFontMetricsF(painter_.font()).elidedText(shown(content_.title), Qt::ElideRight, size_.width()));
        painter_.setFont(style_.font);
        top += line_;
    }
    if (namesAxis) {
        painter_.drawText(QPointF(0.5 * line_, top + 0.5 * line_), withUnit(content_.y.label, content_.y.unit));
    }
    return top + (namesAxis ? 1.2 * line_ : 0);
}

/// The title, then the legend in as many rows as it needs. Returns where the plot may begin.
double ChartFrame::paintHeading()
{
    painter_.setFont(bold(style_.font));
    painter_.setPen(theme_.ink);
    const QString note = content_.note.empty() ? "" : ", " + shown(content_.note);
    painter_.drawText(QPointF(line_, 1.3 * line_),
                      (content_.title.empty() ? withUnit(content_.y.label, content_.y.unit) : shown(content_.title)) +
                          note);
    painter_.setFont(style_.font);
    QPointF at(line_, 2.3 * line_);
    for (const ChartLine& line : content_.lines) {
        if (line.isGrey() || line.channel > 0) {
            continue;
        }
        const QString label = metrics_.elidedText(shown(line.label), Qt::ElideRight, size_.width() - 4 * line_);
        const double width = 2.8 * line_ + metrics_.horizontalAdvance(label);
        if (at.x() > line_ && at.x() + width > size_.width()) {
            at = {line_, at.y() + 1.1 * line_};
        }
        painter_.setPen(QPen(theme_.runColour(line.run), 2 * unit_));
        painter_.drawLine(at, at + QPointF(1.5 * line_, 0));
        paintMarker(painter_, at + QPointF(0.75 * line_, 0), 4.5 * unit_, line.run, theme_);
        painter_.setPen(theme_.ink);
        painter_.drawText(at + QPointF(1.8 * line_, metrics_.capHeight() / 2), label);
        at.rx() += width;
    }
    return at.y() + line_;
}

void ChartFrame::layOut(double top)
{
    const double bottom = size_.height() - (style_.standsAlone ? 2.8 : hasLongCaption() ? 2.4 : 1.45) * line_;
    const double strip = content_.y.log && hasZeros(content_) ? 1.1 * line_ : 0;
    yTicks_ = ticksOf(content_.y, static_cast<int>((bottom - top - strip) / ((content_.y.log ? 1 : 1.2) * line_)));
    double labels = std::max(metrics_.horizontalAdvance("−000,0"),
                             strip > 0 ? metrics_.horizontalAdvance(shown(content_.zeroLabel)) : 0);
    for (const Tick& tick : yTicks_.ticks) {
        labels = std::max(labels, metrics_.horizontalAdvance(tick.label));
    }
    const QRectF plot(QPointF(labels + 0.8 * line_, top),
                      QPointF(size_.width() - (style_.standsAlone ? 1.5 : 0.9) * line_, bottom));
    geometry_ = {plot, plot.adjusted(0, 0, 0, -strip), content_.x, content_.y};
    if (content_.equalScales) {
        const double middle = content_.x.valueAt(0.5);
        const double half = content_.y.range.span() * plot.width() / plot.height() / 2;
        geometry_.x.range = {middle - half, middle + half};
    }
    xTicks_ = ticksOf(geometry_.x, static_cast<int>(plot.width() / (3.6 * line_)));
    // One label gives no scale.
    const auto isLabelled = [this](const Tick& tick) { return hasRoomForLabel(tick); };
    for (int most = 3; most <= 5 && std::ranges::count_if(horizontalTicks(), isLabelled) < 2; ++most) {
        xTicks_ = ticksOf(geometry_.x, most);
    }
}

bool ChartFrame::hasRoomForLabel(const Tick& tick) const
{
    const double right = geometry_.plot.left() + tick.value + metrics_.horizontalAdvance(tick.label) / 2;
    return style_.standsAlone || hasLongCaption() || right < captionLeft() - 0.4 * line_;
}

double ChartFrame::captionLeft() const
{
    return size_.width() - metrics_.horizontalAdvance(xCaption()) - 0.3 * line_;
}

/// One that would hide most of the labels gets a row of its own, where there is height for it.
bool ChartFrame::hasLongCaption() const
{
    return metrics_.horizontalAdvance(xCaption()) > 0.22 * size_.width() && size_.height() > 7 * line_;
}

/// In the window the name of the horizontal axis stands in the row of its labels, to save height.
QString ChartFrame::xCaption() const
{
    const Text label = content_.alongTime && !style_.standsAlone && content_.x.label == words("Chart", "Time")
                           ? Text::verbatim("t")
                           : content_.x.label;
    return withUnit(label, content_.x.unit) + (xTicks_.offset.isEmpty() ? "" : "  + " + xTicks_.offset);
}

std::vector<Tick> ChartFrame::horizontalTicks() const
{
    std::vector<Tick> ticks = xTicks_.ticks;
    std::ranges::for_each(ticks, [&](Tick& tick) {
        tick.value = geometry_.pixelOf({tick.value, 1}).x() - geometry_.plot.left();
    });
    return ticks;
}

std::vector<Tick> ChartFrame::verticalTicks() const
{
    std::vector<Tick> ticks;
    const double bottom = geometry_.plot.bottom();
    if (geometry_.hasZeroStrip()) {
        ticks.push_back({bottom - geometry_.zeroLevel(), shown(content_.zeroLabel)});
    }
    for (const Tick& tick : yTicks_.ticks) {
        const double height = bottom - geometry_.pixelOf({content_.x.range.low, tick.value}).y();
        if (ticks.empty() || height - ticks.back().value > 0.8 * line_) {
            ticks.push_back({height, tick.label});
        }
    }
    return ticks;
}

void ChartFrame::paintCaptions()
{
    const QRectF& plot = geometry_.plot;
    painter_.setFont(style_.font);
    painter_.setPen(theme_.faintInk);
    for (const Tick& tick : horizontalTicks()) {
        const double half = metrics_.horizontalAdvance(tick.label) / 2;
        if (hasRoomForLabel(tick)) {
            painter_.drawText(QPointF(plot.left() + tick.value - half, plot.bottom() + 1.05 * line_), tick.label);
        }
    }
    for (const Tick& tick : verticalTicks()) {
        const double left = plot.left() - 0.45 * line_ - metrics_.horizontalAdvance(tick.label);
        painter_.drawText(QPointF(left, plot.bottom() - tick.value + metrics_.capHeight() / 2), tick.label);
    }
    painter_.setPen(theme_.ink);
    if (style_.standsAlone || hasLongCaption()) {
        painter_.drawText(
            QRectF(plot.left(), size_.height() - (style_.standsAlone ? 1.5 : 1.15) * line_, plot.width(), 1.2 * line_),
            Qt::AlignCenter, xCaption());
    } else {
        painter_.drawText(QPointF(captionLeft(), plot.bottom() + 1.05 * line_), xCaption());
    }
    if (!yTicks_.offset.isEmpty()) {
        painter_.setPen(theme_.faintInk);
        painter_.drawText(plot.adjusted(4, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop, yTicks_.offset + " + …");
    }
}

} // namespace korak
