#pragma once

#include "core/simulation/scene.h"

namespace korak {

/// Calls `add` for the bodies that a scene has room for, counted from 0. It adds a ball and its values to the swarm.
template <class Add>
void drawSwarm(Scene& scene, std::size_t count, std::size_t colourings, const Add& add)
{
    const std::size_t shown = std::min(count, Scene::Swarm::mostShown);
    scene.swarm.values.resize(colourings);
    scene.swarm.balls.reserve(shown);
    scene.swarm.bodies.reserve(shown);
    for (std::size_t i = 0; i < shown; ++i) {
        const std::size_t body = i * count / shown;
        scene.swarm.bodies.push_back(static_cast<int>(body) + 1);
        add(body);
    }
    if (shown < count) {
        scene.note = words("Viewport", "%1 of %2 are shown").with(shown, count);
    }
}

} // namespace korak
