#pragma once

#include <QMatrix4x4>
#include <QRgb>
#include <QVector3D>

#include <optional>
#include <vector>

namespace korak {

/// The things of a tile that are in space, not yet projected. They are measured from the camera's centre and in its
/// span, since a float could not hold both an orbit and a moon.
struct Stage {
    struct Lens {
        /// To where the eye is at the origin and looks along -z.
        QMatrix4x4 view;
        QPointF middle;
        /// Pixels for a unit of length, at a distance of 1.
        float focus = 1;
        float near = 0.01F;
    };

    struct Sphere {
        QVector3D centre;
        float radius;
        QRgb colour;
    };

    /// A line whose width is in pixels.
    struct Tube {
        QVector3D from;
        QVector3D to;
        float halfWidth;
        /// 1 for a thing, which is lit and casts a shadow, and 0 for a mere line.
        float isThing;
        QRgb colour;
    };

    /// Three make a triangle, anticlockwise as seen from its front.
    struct Corner {
        QVector3D at;
        QVector3D normal;
        QRgb colour;
    };

    Lens lens;
    std::vector<Sphere> spheres;
    std::vector<Tube> tubes;
    /// Of sheets, which have two sides; of solids, whose back is never seen; and of what only casts a shadow.
    std::vector<Corner> sheets;
    std::vector<Corner> solids;
    std::vector<Corner> casters;
    /// The height at which shadows fall straight down, if they do.
    std::optional<float> ground;
    QRgb shadow = 0;

    bool isCrowd() const { return spheres.size() > 3000; }
    bool hasManyTubes() const { return tubes.size() > 1000; }
    bool hasSurfaces() const { return !sheets.empty() || !solids.empty(); }
};

} // namespace korak
