#pragma once

#include "core/run/frame.h"

#include <QRectF>

namespace korak {

/// From the world to the pixels of one tile, and back.
class Projection {
public:
    Projection(const QRectF& area, const CameraView& camera);

    const QRectF& area() const { return area_; }
    const CameraView& camera() const { return camera_; }
    double pixelsPerUnit() const { return scale_; }

    QPointF toScreen(Vec3 point) const;
    Vec3 toWorld(QPointF pixel) const;

private:
    QRectF area_;
    CameraView camera_;
    double scale_;
};

/// The camera that shows the runs' whole motion in a tile of this shape. A run that blows up is left to fly off,
/// and a long, flat motion is followed rather than shrunk.
CameraView automaticCamera(const Frame& frame, QSizeF tile, std::size_t followedRun);

} // namespace korak
