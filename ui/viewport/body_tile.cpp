#include "ui/viewport/body_tile.h"

#include <algorithm>

namespace korak {

QPointF BodyTile::at(Vec3 point, std::size_t run) const
{
    QPointF pixel = projection_.toScreen(point);
    if (scenery_.dimensions == 1) {
        const auto lane = static_cast<double>(std::ranges::find(runs_, run) - runs_.begin());
        pixel.setY(pen_.area().top() + (lane + 0.62) * laneHeight());
    }
    return pixel;
}

double BodyTile::laneHeight() const
{
    return (pen_.area().height() - 18 * unit_) / static_cast<double>(runs_.size());
}

double BodyTile::radiusOf(const Scene::Ball& ball, const Scene& scene) const
{
    if (scenery_.dimensions == 1) {
        return std::min(0.22 * laneHeight(), 17 * unit_);
    }
    const double least = scene.balls.size() > 100 ? 1.6 : scene.balls.size() > 10 ? 3.5 : 6.5;
    return std::max(ball.radius * projection_.pixelsPerUnitAt(ball.centre), least * unit_);
}

double BodyTile::radiusOf(std::size_t ball, const Scene& scene) const
{
    return std::max(radiusOf(scene.balls[ball], scene),
                    surfaceOf(ball, scene) == Scene::Surface::Star ? 10 * unit_ : 0);
}

Scene::Surface BodyTile::surfaceOf(std::size_t ball, const Scene& scene)
{
    const auto caption = std::ranges::find(scene.captions, ball, &Scene::Caption::ball);
    return caption == scene.captions.end() ? Scene::Surface::Unknown : caption->surface;
}

QColor BodyTile::colourOf(std::size_t run) const
{
    return theme_.tint(theme_.runColour(paletteIndex(run)), frame_.runs[run].stopped ? 0.45 : 1);
}

} // namespace korak
