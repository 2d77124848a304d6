#pragma once

#include "ui/look/formula_layout.h"

#include <QColor>
#include <QFont>
#include <QImage>
#include <QRectF>
#include <QVector3D>

#include <optional>
#include <vector>

class QPainter;

namespace korak {

struct Theme;

/// A picture in pixels, reduced to what both OpenGL and QPainter can draw. z is depth, from 0 (near) to 1 (far).
struct Sketch {
    struct Shape {
        enum class Kind : char { Disc, Sphere, Ring, Stroke, Triangle };

        Kind kind;
        QVector3D a;
        /// A stroke's other end, or a triangle's other corners.
        QVector3D b;
        QVector3D c;
        /// A radius, or half of a stroke's width.
        float radius;
        QRgb colour;
    };

    struct Label {
        QRectF box;
        QString text;
        QColor colour;
        /// A run's name has its marker, and a backing that keeps it readable.
        std::optional<std::size_t> run;
    };

    struct Symbol {
        FormulaLayout layout;
        QPointF origin;
        QColor colour;

        QRectF box() const { return {origin.x(), origin.y() - layout.ascent, layout.width, layout.height()}; }
    };

    /// Shapes are drawn in order, and never outside their tile.
    struct Tile {
        QRectF area;
        std::vector<Shape> shapes;
        std::vector<Label> labels;
        std::vector<Symbol> symbols;
        /// Under all shapes.
        QImage image;
        QRectF imageArea;
        bool smoothsImage = true;
    };

    static constexpr float ringWidth = 1.6F;

    const Theme* theme = nullptr;
    QFont font;
    std::vector<Tile> tiles;
};

/// The QPainter way of drawing it, for machines without OpenGL and for export.
void paintSketch(QPainter& painter, const Sketch& sketch);
/// The paper and the images alone, which QPainter also draws under OpenGL.
void paintImages(QPainter& painter, const Sketch& sketch);
/// The text alone, which QPainter also draws over OpenGL.
void paintLabels(QPainter& painter, const Sketch& sketch);

} // namespace korak
