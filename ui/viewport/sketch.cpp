#include "ui/viewport/sketch.h"

#include "ui/look/theme.h"

#include <QPainter>

namespace korak {
namespace {

void paintShape(QPainter& painter, const Sketch::Shape& shape)
{
    using Kind = Sketch::Shape::Kind;
    const QColor colour = QColor::fromRgba(shape.colour);
    const QPointF a = shape.a.toPointF();
    const double radius = shape.radius;
    painter.setPen(Qt::NoPen);
    switch (shape.kind) {
    case Kind::Disc:
        painter.setBrush(colour);
        painter.drawEllipse(a, radius, radius);
        break;
    case Kind::Sphere: {
        QRadialGradient shading(a + QPointF(-0.35, -0.4) * radius, 1.5 * radius);
        shading.setStops({{0, colour.lighter(135)}, {0.45, colour}, {1, colour.darker(150)}});
        painter.setBrush(shading);
        painter.drawEllipse(a, radius, radius);
        break;
    }
    case Kind::Glow: {
        QRadialGradient fading(a, radius);
        fading.setStops({{0, colour}, {0.5, translucent(colour, colour.alpha() / 4)}, {1, translucent(colour, 0)}});
        painter.setBrush(fading);
        painter.drawEllipse(a, radius, radius);
        break;
    }
    case Kind::Ring:
        painter.setPen(QPen(colour, Sketch::ringWidth));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(a, radius, radius);
        break;
    case Kind::Stroke:
        painter.setPen(QPen(colour, 2 * radius, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(a, shape.b.toPointF());
        break;
    case Kind::Triangle:
        // Smoothed edges would show as seams between neighbours.
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF({a, shape.b.toPointF(), shape.c.toPointF()}));
        painter.setRenderHint(QPainter::Antialiasing);
        break;
    }
}

/// As resources/shaders/image.frag does it.
QImage withSurface(const QImage& density, QSize size)
{
    const auto scaled = [&](const QImage& image) {
        return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    QImage alpha(density.size(), QImage::Format_RGB32);
    for (int i = 0; i < alpha.width() * alpha.height(); ++i) {
        const QPoint at(i % alpha.width(), i / alpha.width());
        alpha.setPixel(at, qRgb(0, 0, qAlpha(density.pixel(at))));
    }
    alpha = scaled(alpha);
    QImage image = scaled(density.convertToFormat(QImage::Format_RGB32)).convertToFormat(QImage::Format_ARGB32);
    const double perPixel = 130.0 * density.width() / size.width();
    for (int y = 0; y < size.height(); ++y) {
        const auto* amounts = reinterpret_cast<const QRgb*>(alpha.constScanLine(y));
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < size.width(); ++x) {
            const double depth = (qBlue(amounts[x]) - 127.5) / std::min(perPixel, 50.0);
            const double bright = 1 - 0.35 * std::clamp(2.2 - depth, 0.0, 1.0);
            const auto dim = [&](int value) { return static_cast<int>(bright * value); };
            pixels[x] = qRgba(dim(qRed(pixels[x])), dim(qGreen(pixels[x])), dim(qBlue(pixels[x])),
                              static_cast<int>(255 * std::clamp(0.5 + depth, 0.0, 1.0)));
        }
    }
    return image;
}

void paintImage(QPainter& painter, const Sketch::Tile& tile)
{
    constexpr int largest = 2000;
    const QRectF seen = tile.imageArea.intersected(tile.area);
    if (tile.image.isNull() || seen.isEmpty()) {
        return;
    }
    const QSizeF pixels =
        (painter.deviceTransform().m11() * tile.imageArea.size()).boundedTo({largest, largest}).expandedTo({1, 1});
    const QImage image =
        tile.imageStyle == Sketch::ImageStyle::WithSurface ? withSurface(tile.image, pixels.toSize()) : tile.image;
    const QTransform toImage =
        QTransform::fromScale(image.width() / tile.imageArea.width(), image.height() / tile.imageArea.height());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, tile.imageStyle != Sketch::ImageStyle::Cells);
    painter.drawImage(seen, image, toImage.mapRect(seen.translated(-tile.imageArea.topLeft())));
}

} // namespace

void paintSketch(QPainter& painter, const Sketch& sketch)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Sketch::Tile& tile : sketch.tiles) {
        painter.setClipRect(tile.area);
        painter.fillRect(tile.area.adjusted(-1, -1, 1, 1), sketch.theme->paper);
        paintImage(painter, tile);
        for (const Sketch::Shape& shape : flatShapesOf(tile, *sketch.theme)) {
            paintShape(painter, shape);
        }
    }
    painter.setClipping(false);
    paintLabels(painter, sketch);
}

void paintLabels(QPainter& painter, const Sketch& sketch)
{
    for (const Sketch::Tile& tile : sketch.tiles) {
        for (const Sketch::Symbol& symbol : tile.symbols) {
            symbol.layout.paint(painter, symbol.origin, symbol.colour);
        }
        painter.setFont(sketch.font);
        for (const Sketch::Label& label : tile.labels) {
            QRectF box = label.box;
            if (label.run) {
                painter.fillRect(box, translucent(sketch.theme->paper, 215));
                const double side = QFontMetricsF(sketch.font).height();
                const int pixels = qRound(0.85 * side);
                markerIcon(*label.run, *sketch.theme)
                    .paint(&painter,
                           QRect(qRound(box.left()) + 1, qRound(box.center().y()) - pixels / 2, pixels, pixels));
                box.setLeft(box.left() + side);
            }
            painter.setPen(label.colour);
            painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, label.text);
        }
    }
}

} // namespace korak
