#pragma once

#include "ui/look/formula_layout.h"
#include "ui/viewport/occupancy.h"
#include "ui/viewport/stage.h"

#include <QColor>
#include <QFont>
#include <QImage>
#include <QRectF>
#include <QVector3D>

#include <algorithm>
#include <optional>
#include <vector>

class QPainter;

namespace korak {

struct Theme;

/// A picture that both OpenGL and QPainter can draw: flat shapes in pixels, and a stage of things in space.
struct Sketch {
    struct Shape {
        enum class Kind : char { Disc, Sphere, Ring, Stroke, Triangle, Glow };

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

    /// With a surface, an image's alpha is a density, and only where that is above one half is there anything.
    enum class ImageStyle { Cells, Smooth, WithSurface };

    /// Shapes are drawn in order, and never outside their tile.
    struct Tile {
        QRectF area;
        std::vector<Shape> shapes;
        std::vector<Label> labels;
        std::vector<Symbol> symbols;
        /// Under all shapes.
        QImage image;
        QRectF imageArea;
        ImageStyle imageStyle = ImageStyle::Smooth;
        std::optional<Stage> stage;
        std::size_t shapesBehindStage = 0;
        /// Where no more words may go.
        Occupancy occupancy{area};
    };

    static constexpr float ringWidth = 1.6F;

    const Theme* theme = nullptr;
    QFont font;
    std::vector<Tile> tiles;
    /// A thumbnail has none.
    bool hasWords = true;

    bool hasCostlyEffects() const
    {
        return hasSurfaces() || std::ranges::any_of(tiles, [](const Tile& tile) {
                   return tile.stage && (tile.stage->isCrowd() || (tile.stage->ground && tile.stage->hasManyTubes()));
               });
    }
    bool hasSurfaces() const
    {
        return std::ranges::any_of(tiles, [](const Tile& tile) { return tile.stage && tile.stage->hasSurfaces(); });
    }
};

/// From the front to the back, without those that others cover.
std::vector<Stage::Sphere> unhiddenSpheres(const Stage& stage, const QRectF& area);
/// With its stage as flat shapes among the others.
std::vector<Sketch::Shape> flatShapesOf(const Sketch::Tile& tile, const Theme& theme);
/// The QPainter way of drawing it, for machines without OpenGL, and for SVG and PDF.
void paintSketch(QPainter& painter, const Sketch& sketch);
/// The text alone, which QPainter also draws over OpenGL.
void paintLabels(QPainter& painter, const Sketch& sketch);

} // namespace korak
