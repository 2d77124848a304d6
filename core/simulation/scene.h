#pragma once

#include "core/base/geometry.h"
#include "core/base/text.h"

#include <array>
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
        /// A Turn is one winding of a long coil. An Outline is drawn only for the ghost.
        enum class Style { Rod, Coil, Turn, Outline };
        Vec3 from;
        Vec3 to;
        Style style = Style::Rod;
        /// Length over rest length, less 1.
        double strain = undefined;
    };

    /// A triangle of a surface.
    struct Facet {
        std::array<Vec3, 3> corners;
        double strain = undefined;
        /// Of a solid: its corners go anticlockwise as seen from outside, and its back is never seen.
        bool isClosed = false;
        /// Paler, so that a symmetric body's turning shows.
        bool isAccented = false;
    };

    /// A named direction that is always shown.
    struct Pointer {
        enum class Meaning { Axis, Spin, Momentum };
        Vec3 from;
        Vec3 to;
        std::string label;
        Meaning meaning = Meaning::Axis;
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
        bool isPinned = false;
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
    /// Spheres that belong to the scenery.
    std::vector<Ball> obstacles;
    std::vector<Link> links;
    std::vector<Facet> facets;
    std::vector<Pointer> pointers;
    /// What is left out of the picture, if anything is.
    Text note;
    std::vector<Arrow> arrows;
    std::vector<Wall> walls;
    std::vector<Handle> handles;
};

} // namespace korak
