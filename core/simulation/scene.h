#pragma once

#include "core/base/geometry.h"

#include <functional>
#include <string>
#include <vector>

namespace korak {

/// What a simulation looks like at one instant, in world coordinates. It knows no colours and no pixels.
struct Scene {
    struct Ball {
        Vec3 centre;
        /// Zero draws a point mass, at a size that suits the screen.
        double radius = 0;
    };

    struct Link {
        enum class Style { Rod, Coil };
        Vec3 from;
        Vec3 to;
        Style style = Style::Rod;
    };

    struct Arrow {
        enum class Meaning { Velocity, Force };
        Vec3 origin;
        Vec3 vector;
        Meaning meaning = Meaning::Velocity;
    };

    /// A flat boundary without end. Its normal points to the free side.
    struct Wall {
        Vec3 point;
        Vec3 normal;
    };

    /// Where the pointer can take hold of a body.
    struct Handle {
        int body = 1;
        Vec3 drawnAt;
        /// The body's position as the model counts it, which for the ball is its lowest point.
        Vec3 position;
        double mass = 1;
    };

    /// A user's own name for something.
    struct Caption {
        Vec3 at;
        std::string text;
    };

    /// The velocity at any point, where the model is a field. It is pure, so any thread may call it.
    std::function<Vec3(Vec3)> flow;
    std::vector<Caption> captions;
    std::vector<Ball> balls;
    std::vector<Link> links;
    std::vector<Arrow> arrows;
    std::vector<Wall> walls;
    std::vector<Handle> handles;
};

} // namespace korak
