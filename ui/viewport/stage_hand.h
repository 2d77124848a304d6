#pragma once

#include "ui/viewport/pen.h"
#include "ui/viewport/projection.h"

namespace korak {

/// Puts things in space on a tile's stage. What the pen has drawn before lies behind them all, and the rest in front.
class StageHand {
public:
    StageHand(Pen& pen, const Projection& projection);

    /// The pen's next shapes cover the stage.
    void raise() { pen_.raiseStage(); }
    void castShadowsOn(double ground);
    void sphere(Vec3 centre, double radius, QRgb colour);
    void line(Vec3 from, Vec3 to, double width, const QColor& colour, bool isThing = false);
    /// With the colour of each corner.
    /// Returns whether it is drawn.
    bool facet(const Scene::Facet& facet, const std::array<QRgb, 3>& colours);

private:
    QVector3D place(Vec3 point) const;

    Pen& pen_;
    const Projection& projection_;
    Stage& stage_;
    /// The area of all facets so far, in squares of the camera's span.
    double covered_ = 0;
};

} // namespace korak
