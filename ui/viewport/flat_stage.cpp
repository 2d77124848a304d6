// QPainter, SVG and PDF have no depth buffer. For them the stage is projected and lit here, and sorted from back to
// front.

#include "ui/look/theme.h"
#include "ui/viewport/cover.h"
#include "ui/viewport/sketch.h"

#include <algorithm>

namespace korak {
namespace {

using Kind = Sketch::Shape::Kind;

/// As in resources/shaders/lens.glsl.
QRgb lit(QRgb colour, QVector3D normal)
{
    const QVector3D light(-0.37F, 0.66F, 0.65F);
    const double gloss =
        51 * std::pow(std::max(QVector3D::dotProduct(normal, (light + QVector3D(0, 0, 1)).normalized()), 0.0F), 32);
    const double bright = 0.72 + 0.38 * QVector3D::dotProduct(normal, light);
    const auto channel = [&](int value) { return static_cast<int>(std::fmin(value * bright + gloss, 255)); };
    return qRgb(channel(qRed(colour)), channel(qGreen(colour)), channel(qBlue(colour)));
}

class Flattener {
public:
    Flattener(const Stage& stage, const QRectF& area, const Theme& theme)
        : stage_(stage), lens_(stage.lens), area_(area), theme_(theme)
    {}

    std::vector<Sketch::Shape> flatten()
    {
        std::vector<Sketch::Shape> shadows;
        const QRgb shadow = mixed(theme_.paper, QColor(stage_.shadow), qAlpha(stage_.shadow) / 255.0).rgb();
        for (const std::vector<Stage::Corner>* corners : {&stage_.sheets, &stage_.solids, &stage_.casters}) {
            for (std::size_t i = 0; i < corners->size(); i += 3) {
                const Stage::Corner* three = &(*corners)[i];
                if (stage_.ground) {
                    const auto below = [&](int k) {
                        return pixelOf({three[k].at.x(), *stage_.ground, three[k].at.z()});
                    };
                    add(shadows, {Kind::Triangle, below(0), below(1), below(2), 0, shadow});
                }
                if (corners != &stage_.casters) {
                    addFacet(three, corners == &stage_.solids);
                }
            }
        }
        for (const Stage::Tube& tube : stage_.tubes) {
            const QVector3D to = pixelOf(tube.to);
            add(shapes_, {Kind::Stroke, pixelOf(tube.from), to, to, tube.halfWidth, tube.colour});
        }
        addSpheres();
        std::ranges::stable_sort(shapes_, std::greater(),
                                 [](const Sketch::Shape& shape) { return shape.a.z() + shape.b.z() + shape.c.z(); });
        shapes_.insert(shapes_.begin(), shadows.begin(), shadows.end());
        return std::move(shapes_);
    }

private:
    /// z is the distance from the eye.
    QVector3D pixelOf(QVector3D point) const
    {
        const QVector3D at = lens_.view.map(point);
        return QVector3D(lens_.middle) +
               QVector3D(-lens_.focus * at.x() / at.z(), lens_.focus * at.y() / at.z(), -at.z());
    }

    void add(std::vector<Sketch::Shape>& shapes, const Sketch::Shape& shape) const
    {
        const double far = 20 * (area_.width() + area_.height());
        const auto isSeen = [&](QVector3D at) {
            return at.z() > lens_.near / 2 && (at.toPointF() - area_.center()).manhattanLength() < far;
        };
        if (isSeen(shape.a) && isSeen(shape.b) && isSeen(shape.c)) {
            shapes.push_back(shape);
        }
    }

    void addFacet(const Stage::Corner* three, bool isSolid)
    {
        const std::array at{pixelOf(three[0].at), pixelOf(three[1].at), pixelOf(three[2].at)};
        const bool isFront = QVector3D::crossProduct(at[1] - at[0], at[2] - at[0]).z() < 0;
        if (isFront || !isSolid) {
            const QVector3D normal =
                lens_.view.mapVector(three[0].normal + three[1].normal + three[2].normal).normalized();
            const QRgb colour = isFront
                                    ? lit(three[0].colour, normal)
                                    : lit(mixed(QColor(three[0].colour), QColor(204, 204, 204), 0.25).rgb(), -normal);
            add(shapes_, {Kind::Triangle, at[0], at[1], at[2], 0, colour});
        }
    }

    void addSpheres()
    {
        for (const Stage::Sphere& sphere : unhiddenSpheres(stage_, area_)) {
            const QVector3D at = pixelOf(sphere.centre);
            add(shapes_, {Kind::Sphere, at, at, at, lens_.focus * sphere.radius / at.z(), sphere.colour});
        }
    }

    const Stage& stage_;
    const Stage::Lens& lens_;
    QRectF area_;
    const Theme& theme_;
    std::vector<Sketch::Shape> shapes_;
};

} // namespace

std::vector<Stage::Sphere> unhiddenSpheres(const Stage& stage, const QRectF& area)
{
    std::vector<std::pair<QVector3D, const Stage::Sphere*>> seen;
    for (const Stage::Sphere& sphere : stage.spheres) {
        if (const QVector3D at = stage.lens.view.map(sphere.centre); -at.z() > stage.lens.near) {
            seen.emplace_back(at, &sphere);
        }
    }
    std::ranges::stable_sort(seen, {}, [](const auto& each) { return -each.first.z(); });
    Cover cover(area);
    std::vector<Stage::Sphere> shown;
    for (const auto& [at, sphere] : seen) {
        const double scale = stage.lens.focus / -at.z();
        if (cover.add(stage.lens.middle + scale * QPointF(at.x(), -at.y()), scale * sphere->radius)) {
            shown.push_back(*sphere);
        }
    }
    return shown;
}

std::vector<Sketch::Shape> flatShapesOf(const Sketch::Tile& tile, const Theme& theme)
{
    std::vector<Sketch::Shape> shapes = tile.shapes;
    if (tile.stage) {
        const std::vector<Sketch::Shape> flat = Flattener(*tile.stage, tile.area, theme).flatten();
        shapes.insert(shapes.begin() + static_cast<std::ptrdiff_t>(tile.shapesBehindStage), flat.begin(), flat.end());
    }
    return shapes;
}

} // namespace korak
