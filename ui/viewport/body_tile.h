#pragma once

#include "ui/viewport/composition.h"
#include "ui/viewport/pen.h"

namespace korak {

/// Where a tile shows the bodies of its runs, how large and in what colour. Those who draw on it derive from it.
class BodyTile {
protected:
    BodyTile(Pen& pen, const Frame& frame, const std::vector<std::size_t>& runs, const View& view,
             const Projection& projection)
        : pen_(pen), frame_(frame), runs_(runs), view_(view), projection_(projection)
    {}

    /// Each layer is drawn for all runs before the next one.
    template <class Artist>
    void forShownRuns(Artist& artist, std::initializer_list<void (Artist::*)(std::size_t)> layers) const
    {
        for (const auto layer : layers) {
            for (const std::size_t run : runs_) {
                if (view_.staging.showsRun(run)) {
                    (artist.*layer)(run);
                }
            }
        }
    }

    /// Motion along a line gives each run a lane.
    QPointF at(Vec3 point, std::size_t run) const;
    double laneHeight() const;
    double radiusOf(const Scene::Ball& ball, const Scene& scene) const;
    /// A sun is larger than its planets, though not to scale.
    double radiusOf(std::size_t ball, const Scene& scene) const;
    static Scene::Surface surfaceOf(std::size_t ball, const Scene& scene);
    QColor colourOf(std::size_t run) const;
    std::size_t paletteIndex(std::size_t run) const { return frame_.plan->runs[run].colour; }

    Pen& pen_;
    const Frame& frame_;
    const std::vector<std::size_t>& runs_;
    const View& view_;
    const Projection& projection_;
    const Scenery& scenery_ = frame_.plan->description().scenery;
    const Theme& theme_ = pen_.theme();
    double unit_ = pen_.unit();
};

/// The arrows, forces, captions and names, over bodies that are already drawn.
void drawBodyMarks(const BodyTile& tile, bool namesRuns);

} // namespace korak
