#pragma once

// The material point method, in the moving-least-squares form of Hu and others (2018): both views in turn. Particles
// keep the mass, the velocity and the deformation, so nothing is smeared by advection. Each step lends them to a fresh
// grid, on which forces and walls are simple, and takes the result back.

#include "core/base/parallel.h"
#include "core/models/fluids/particles.h"
#include "core/models/fluids/substances.h"

namespace korak::fluids {

struct MpmWorld {
    Tank tank;
    Substances substances;
    double gravity = 0;
    /// Otherwise it only stops motion into it, like the other walls.
    bool leftWallHolds = false;
    /// Heat spreads from the floor, if this is above 0.
    double diffusivity = 0;
    double floorTemperature = 0;
    double stableStep = 0;
};

class Mpm {
public:
    /// Returns the work done. Throws a Halt, and leaves the particles as they were, if one would cross more than a
    /// cell.
    std::int64_t step(std::vector<MaterialPoint>& particles, const MpmWorld& world, double h,
                      const Listeners& listeners);

    static Drop dropOf(const MaterialPoint& p, const Substances& substances);
    static void stir(std::vector<MaterialPoint>& particles, const Input& input);

private:
    /// Masses are counted in particles. The momentum becomes the velocity in place, and the heat its change.
    struct Node {
        Point v;
        double mass = 0;
        double heat = 0;

        friend Node operator+(const Node& a, const Node& b)
        {
            return {{a.v.x + b.v.x, a.v.y + b.v.y}, a.mass + b.mass, a.heat + b.heat};
        }
        friend Node operator*(double s, const Node& a) { return {{s * a.v.x, s * a.v.y}, s * a.mass, s * a.heat}; }
    };
    /// The 3 x 3 nodes around a particle, with the weights of a quadratic B-spline.
    struct Stencil {
        std::size_t first;
        /// From the particle to the first node, in cells.
        Point offset;
        std::array<double, 3> across;
        std::array<double, 3> up;
    };

    Stencil stencilOf(Point x) const;
    Node& nodeAt(int i, int j) { return nodes_[static_cast<std::size_t>(j + 1) * stride_ + (i + 1)]; }
    /// Calls visit(i, j) for the nodes that any particle reaches.
    template <class Visit>
    void forEachNode(const Visit& visit);

    void clearGrid(const Tank& tank);
    /// Also finds the range of nodes that the particles reach.
    void prepareTransfers(const std::vector<MaterialPoint>& particles, const Substances& substances, double h);
    void toGrid(const std::vector<MaterialPoint>& particles);
    void scatter(const MaterialPoint& p, const Stencil& s, const Mat2& affine);
    /// Returns whether all nodes move less than a cell.
    bool updateGrid(const MpmWorld& world, double h);
    void conductHeat(const MpmWorld& world, double h);
    void gather(MaterialPoint& p, const Stencil& s) const;
    void toParticles(std::vector<MaterialPoint>& particles, const MpmWorld& world, double h) const;
    void narrateGrid(StepTrace& trace, const MaterialPoint& p, const MpmWorld& world, bool isUpdated);

    double cell_ = 0;
    double perCell_ = 0;
    std::size_t stride_ = 0;
    std::vector<Node> nodes_;
    /// For each particle: its nodes, and how the velocity that it gives them changes from one to the next.
    std::vector<Stencil> stencils_;
    std::vector<Mat2> affines_;
    /// Of the nodes and the floor, in this step.
    Interval temperatures_;
    std::array<int, 2> low_{};
    std::array<int, 2> high_{-1, -1};
    std::vector<std::vector<std::uint32_t>> strips_;
};

} // namespace korak::fluids
