#pragma once

// What the dam, the flow and the material have in common.

#include "core/simulation/model.h"
#include "core/simulation/step_trace.h"

namespace korak::fluids {

inline constexpr double mostParticles = 1e6;
inline constexpr double mostCells = 1024;

/// The two views of one flow: a particle that is carried along, and a place that stays.
struct Marks {
    /// Where the particle starts.
    Vec3 particle;
    Vec3 cell;
};

Parameter cellsParameter();
Parameter viscosityParameter(double fallback);
Parameters markParameters();
/// Throws a Problem unless the point is in 0..size.
void requireInside(const Value& point, Vec3 size, const std::string& key);
Marks marksOf(const Value& values, const Marks& usual, Vec3 size);

/// Fills in what is alike for all. `speed` is about the fastest that it gets by itself, and `pressure` the greatest.
void describeFluid(Description& description, Vec3 size, double speed, Interval pressure);
/// The channels `particle_speed` and `cell_speed`.
void addMarkChannels(std::vector<Channel>& channels);
void addStableStep(Description& description, const Text& method, double step);

/// The velocity at a place after a stir: fully the spoon's at its centre, and fading to its rim.
Vec3 stirred(const Input& stir, Vec3 place, Vec3 velocity);

/// Throws a Halt, with the reason and the stable step.
[[noreturn]] void haltAsUnstable(const Text& reason, double step, double stableStep);

/// One cell of a picture.
struct CellLook {
    Vec3 velocity;
    std::array<double, 4> values{};
};
/// Fills in a scene's grid, thinned if it has more cells than a screen could show.
void drawGrid(Scene& scene, double cell, int columns, int rows, std::size_t colourings,
              const std::function<CellLook(int i, int j)>& look);
/// Makes a scene the picture of the stage that was begun last, with its colours fitted to its one array of values.
void attachPicture(StepTrace& trace, Scene scene, const Text& label, const Text& unit = {});

} // namespace korak::fluids
