#pragma once

#include "core/run/frame.h"

#include <QRectF>

namespace korak {

/// From the world to the pixels of one tile, and back. A flat world has y up, and a spatial one is seen
/// in parallel projection from the camera's yaw and pitch.
class Projection {
public:
    Projection(const QRectF& area, const CameraView& camera, const Stage& stage);

    const QRectF& area() const { return area_; }
    const CameraView& camera() const { return camera_; }
    double pixelsPerUnit() const { return scale_; }

    QPointF toScreen(Vec3 point) const;
    /// On the plane through the camera's centre that faces it.
    Vec3 toWorld(QPointF pixel) const;
    /// Grows away from the camera.
    double depthOf(Vec3 point) const { return -dot(point, towardsViewer()); }
    Vec3 towardsViewer() const { return cross(right_, up_); }

private:
    QRectF area_;
    CameraView camera_;
    double scale_;
    Vec3 right_{1, 0, 0};
    Vec3 up_{0, 1, 0};
};

/// The camera that shows the runs' whole motion in a tile of this shape. A run that blows up is left to fly off,
/// and a long, flat motion is followed rather than shrunk.
CameraView automaticCamera(const Frame& frame, const View& view, QSizeF tile);

} // namespace korak
