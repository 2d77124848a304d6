#include "core/models/fluids/mpm.h"

#include "core/base/stopwatch.h"

#include <atomic>

namespace korak::fluids {
namespace {

/// Fewer are not worth another core.
constexpr std::size_t particlesInChunk = 6000;

Formula written(Point p)
{
    return korak::written({p.x, p.y}, 2);
}

Formula written(Mat2 m)
{
    return formula("(#; #)", written(Point{m.xx, m.xy}), written(Point{m.yx, m.yy}));
}

} // namespace

std::int64_t Mpm::step(std::vector<MaterialPoint>& particles, const MpmWorld& world, double h,
                       const Listeners& listeners)
{
    StepTrace* trace = listeners.trace;
    const MaterialPoint& chosen = particles[trace == nullptr ? 0 : static_cast<std::size_t>(trace->body - 1)];
    clearGrid(world.tank);
    prepareTransfers(particles, world.substances, h);
    toGrid(particles);
    listeners.stop.poll();
    if (trace != nullptr) {
        narrateGrid(*trace, chosen, world, false);
    }
    // A particle's velocity is a mean of the nodes', so it needs a look only if some node is too fast.
    if (const Stopwatch stopwatch(listeners.collidingSeconds); !updateGrid(world, h)) {
        for (MaterialPoint p : particles) {
            gather(p, stencilOf(p.x));
            if (!(std::hypot(p.v.x, p.v.y) * h <= world.tank.cell)) {
                haltAsUnstable(words("Fluid", "A particle would cross more than one cell in a step."), h,
                               world.stableStep);
            }
        }
    }
    if (world.diffusivity > 0) {
        conductHeat(world, h);
    }
    if (trace != nullptr) {
        narrateGrid(*trace, chosen, world, true);
    }
    toParticles(particles, world, h);
    if (trace != nullptr) {
        trace->begin(words("Fluid", "To the particles"),
                     formula("v = Σw_i·v_i; C = \\frac{4}{Δx^2}·Σw_i·v_i⊗d_i; x ← x + h·v"));
        trace->line(formula("v = #", written(chosen.v)), {}, true);
        trace->line(formula("x = #", written(chosen.x)), {}, true);
        trace->line(formula("C = #", written(chosen.c)));
        trace->line(formula("J = #", chosen.volumeRatio()), words("Fluid", "volume over the volume at rest"));
    }
    return 60 * std::ssize(particles) + std::int64_t{3} * (high_[0] - low_[0]) * (high_[1] - low_[1]);
}

inline Mpm::Stencil Mpm::stencilOf(Point x) const
{
    // The array begins with the node -1, so no index is negative and truncation is the floor.
    const auto weights = [](double s) { return std::array{square(1 - s) / 2, 0.75 - square(s - 0.5), square(s) / 2}; };
    const Point at{x.x * perCell_ + 0.5, x.y * perCell_ + 0.5};
    const int i = static_cast<int>(at.x);
    const int j = static_cast<int>(at.y);
    return {static_cast<std::size_t>(j) * stride_ + i,
            {i - at.x - 0.5, j - at.y - 0.5},
            weights(at.x - i),
            weights(at.y - j)};
}

template <class Visit>
void Mpm::forEachNode(const Visit& visit)
{
    const int rows = high_[1] - low_[1] + 1;
    Chunks(static_cast<std::size_t>(rows), 1 + 30'000 / stride_).inParallel([&](Chunk band) {
        for (int j = low_[1] + static_cast<int>(band.begin); j < low_[1] + static_cast<int>(band.end); ++j) {
            for (int i = low_[0]; i <= high_[0]; ++i) {
                visit(i, j);
            }
        }
    });
}

void Mpm::clearGrid(const Tank& tank)
{
    cell_ = tank.cell;
    perCell_ = 1 / tank.cell;
    stride_ = static_cast<std::size_t>(tank.cellsAlong(0)) + 4;
    nodes_.resize(stride_ * (static_cast<std::size_t>(tank.cellsAlong(1)) + 4));
    forEachNode([this](int i, int j) { nodeAt(i, j) = {}; });
}

/// The stress enters just as the velocity's gradient does, which is what MLS saves (equation 29). This is kept apart
/// from the transfers, since a processor overlaps the rounds of a short loop better than those of a long one.
void Mpm::prepareTransfers(const std::vector<MaterialPoint>& particles, const Substances& substances, double h)
{
    // From a stress to the velocity that it adds over one cell in this step.
    const double kick = 4 * h * perCell_ / substances.density;
    const Chunks chunks(particles.size(), particlesInChunk);
    std::vector<Bounds> parts(chunks.count());
    stencils_.resize(particles.size());
    affines_.resize(particles.size());
    chunks.inParallel([&](Chunk chunk) {
        Point low = particles[chunk.begin].x;
        Point high = low;
        for (std::size_t k = chunk.begin; k < chunk.end; ++k) {
            const Point x = particles[k].x;
            stencils_[k] = stencilOf(x);
            affines_[k] = cell_ * particles[k].c - kick * substances.stressOf(particles[k]);
            low = {std::min(low.x, x.x), std::min(low.y, x.y)};
            high = {std::max(high.x, x.x), std::max(high.y, x.y)};
        }
        parts[chunk.index] = {{low.x, low.y}, {high.x, high.y}};
    });
    Bounds all;
    std::ranges::for_each(parts, [&](const Bounds& part) { all.merge(part); });
    for (std::size_t axis = 0; axis < 2; ++axis) {
        low_[axis] = static_cast<int>(std::floor(all.low[axis] * perCell_ + 0.5)) - 1;
        high_[axis] = static_cast<int>(std::floor(all.high[axis] * perCell_ + 0.5)) + 1;
    }
}

/// Two cores must not add to one node. So the grid is cut into strips: first all the even ones, and then the odd ones.
void Mpm::toGrid(const std::vector<MaterialPoint>& particles)
{
    constexpr double stripHeight = 8;
    if (particles.size() <= particlesInChunk) {
        for (std::size_t k = 0; k < particles.size(); ++k) {
            scatter(particles[k], stencils_[k], affines_[k]);
        }
        return;
    }
    const Chunks chunks(particles.size(), 4 * particlesInChunk);
    const auto strips = static_cast<std::size_t>(high_[1] / stripHeight) + 2;
    strips_.resize(strips * chunks.count());
    chunks.inParallel([&](Chunk chunk) {
        const std::span own = std::span(strips_).subspan(chunk.index * strips, strips);
        std::ranges::for_each(own, &std::vector<std::uint32_t>::clear);
        for (auto k = static_cast<std::uint32_t>(chunk.begin); k < chunk.end; ++k) {
            own[static_cast<std::size_t>(particles[k].x.y * perCell_ / stripHeight)].push_back(k);
        }
    });
    for (std::size_t parity = 0; parity < 2; ++parity) {
        parallelFor((strips + 1 - parity) / 2, [&](std::size_t pair) {
            for (std::size_t list = 2 * pair + parity; list < strips_.size(); list += strips) {
                std::ranges::for_each(strips_[list],
                                      [&](std::uint32_t k) { scatter(particles[k], stencils_[k], affines_[k]); });
            }
        });
    }
}

inline void Mpm::scatter(const MaterialPoint& p, const Stencil& s, const Mat2& affine)
{
    // What the particle has at the first node, and how that changes from one node to the next.
    const Node first{{p.v.x + affine.xx * s.offset.x + affine.xy * s.offset.y,
                      p.v.y + affine.yx * s.offset.x + affine.yy * s.offset.y},
                     1,
                     p.temperature};
    const Node right{{affine.xx, affine.yx}};
    const Node up{{affine.xy, affine.yy}};
    const std::array<Node, 3> inRow{s.across[0] * first, s.across[1] * (first + right),
                                    s.across[2] * (first + 2 * right)};
    const auto giveToColumn = [&](Node* node, double across, const Node& lowest) {
        const Node rise = across * up;
        const Node middle = {{lowest.v.x + rise.v.x, lowest.v.y + rise.v.y}, lowest.mass, lowest.heat};
        const Node highest = {{middle.v.x + rise.v.x, middle.v.y + rise.v.y}, lowest.mass, lowest.heat};
        node[0] = node[0] + s.up[0] * lowest;
        node[stride_] = node[stride_] + s.up[1] * middle;
        node[2 * stride_] = node[2 * stride_] + s.up[2] * highest;
    };
    Node* corner = &nodes_[s.first];
    giveToColumn(corner, s.across[0], inRow[0]);
    giveToColumn(corner + 1, s.across[1], inRow[1]);
    giveToColumn(corner + 2, s.across[2], inRow[2]);
}

bool Mpm::updateGrid(const MpmWorld& world, double h)
{
    const int right = world.tank.cellsAlong(0);
    const int top = world.tank.cellsAlong(1);
    const double fastest = square(world.tank.cell / h);
    std::atomic<bool> isSlow = true;
    forEachNode([&](int i, int j) {
        Node& node = nodeAt(i, j);
        if (node.mass == 0) {
            return;
        }
        Point v{node.v.x / node.mass, node.v.y / node.mass};
        v.y -= h * world.gravity;
        // The node on a wall belongs to it.
        v.x = (i <= 0 && v.x < 0) || (i >= right && v.x > 0) ? 0 : v.x;
        v.y = (j <= 0 && v.y < 0) || (j >= top && v.y > 0) ? 0 : v.y;
        node.v = world.leftWallHolds && i <= 0 ? Point() : v;
        if (!(square(node.v.x) + square(node.v.y) <= fastest)) {
            isSlow.store(false, std::memory_order_relaxed);
        }
    });
    return isSlow;
}

/// Neighbouring nodes exchange heat through the lighter of the two, which keeps its sum.
void Mpm::conductHeat(const MpmWorld& world, double h)
{
    const double share = world.diffusivity * h * square(perCell_);
    if (share > 0.25) {
        haltAsUnstable(words("Fluid", "Heat would spread further than a cell in one step."), h, world.stableStep);
    }
    const auto temperatureOf = [](const Node& node) { return node.mass > 0 ? node.heat / node.mass : 0; };
    std::vector<double> changes(nodes_.size());
    forEachNode([&](int i, int j) {
        const Node& node = nodeAt(i, j);
        const double own = temperatureOf(node);
        const auto from = [&](const Node& other) {
            return std::min(node.mass, other.mass) * (temperatureOf(other) - own);
        };
        const double fromFloor = world.floorTemperature - own;
        double flow = 4 * node.mass * fromFloor;
        if (j > 0) {
            // A node on the floor has its temperature, and matter on one side only.
            const Node& below = nodeAt(i, j - 1);
            flow = (i < 0 ? 0 : from(nodeAt(i - 1, j))) + from(nodeAt(i + 1, j)) + from(nodeAt(i, j + 1)) +
                   (j == 1 ? std::min(node.mass, 2 * below.mass) * fromFloor : from(below));
        }
        changes[static_cast<std::size_t>(&node - nodes_.data())] = node.mass > 0 ? share * flow / node.mass : 0;
    });
    temperatures_ = {world.floorTemperature, world.floorTemperature};
    for (const Node& node : nodes_) {
        if (node.mass > 0) {
            temperatures_ = {std::min(temperatures_.low, temperatureOf(node)),
                             std::max(temperatures_.high, temperatureOf(node))};
        }
    }
    forEachNode(
        [&](int i, int j) { nodeAt(i, j).heat = changes[static_cast<std::size_t>(&nodeAt(i, j) - nodes_.data())]; });
}

inline void Mpm::gather(MaterialPoint& p, const Stencil& s) const
{
    // The weighted mean of the nodes, and the same with each times its number across, and up.
    const auto column = [&](const Node* node) {
        const Node last = s.up[2] * node[2 * stride_];
        const Node later = s.up[1] * node[stride_] + last;
        return std::pair(s.up[0] * node[0] + later, later + last);
    };
    const auto [left, leftUp] = column(&nodes_[s.first]);
    const auto [middle, middleUp] = column(&nodes_[s.first + 1]);
    const auto [right, rightUp] = column(&nodes_[s.first + 2]);
    const Node mean = s.across[0] * left + (s.across[1] * middle + s.across[2] * right);
    const Node across = s.across[1] * middle + 2 * (s.across[2] * right);
    const Node up = s.across[0] * leftUp + s.across[1] * middleUp + s.across[2] * rightUp;
    const Point v = p.v = mean.v;
    p.c = 4 * perCell_ *
          Mat2{across.v.x + v.x * s.offset.x, up.v.x + v.x * s.offset.y, across.v.y + v.y * s.offset.x,
               up.v.y + v.y * s.offset.y};
    p.temperature += mean.heat;
}

void Mpm::toParticles(std::vector<MaterialPoint>& particles, const MpmWorld& world, double h) const
{
    Chunks(particles.size(), particlesInChunk).inParallel([&](Chunk chunk) {
        for (std::size_t k = chunk.begin; k < chunk.end; ++k) {
            MaterialPoint& p = particles[k];
            const double temperature = p.temperature;
            gather(p, stencils_[k]);
            // A particle takes only the nodes' change, which could carry a hot one past the floor's own temperature.
            p.temperature = world.diffusivity > 0 ? std::clamp(p.temperature, std::min(temperature, temperatures_.low),
                                                               std::max(temperature, temperatures_.high))
                                                  : temperature;
            p.x = {std::clamp(p.x.x + h * p.v.x, 0.0, world.tank.size.x),
                   std::clamp(p.x.y + h * p.v.y, 0.0, world.tank.size.y)};
        }
        // A second loop, for the same reason as in prepareTransfers.
        for (std::size_t k = chunk.begin; k < chunk.end; ++k) {
            world.substances.deform(particles[k], h);
        }
    });
}

Drop Mpm::dropOf(const MaterialPoint& p, const Substances& substances)
{
    const double perVolume = 1 / p.volumeRatio();
    return {{p.x.x, p.x.y},
            {p.v.x, p.v.y},
            -substances.stressOf(p).trace() / 2 * perVolume,
            perVolume,
            static_cast<double>(p.substance),
            p.temperature};
}

void Mpm::stir(std::vector<MaterialPoint>& particles, const Input& input)
{
    for (MaterialPoint& p : particles) {
        const Vec3 v = stirred(input, {p.x.x, p.x.y}, {p.v.x, p.v.y});
        p.v = {v.x, v.y};
    }
}

/// About the node nearest to the particle.
void Mpm::narrateGrid(StepTrace& trace, const MaterialPoint& p, const MpmWorld& world, bool isUpdated)
{
    const Tank& tank = world.tank;
    const double mass = world.substances.density * square(tank.spacing);
    const auto velocityOf = [&](const Node& node) {
        return Vec3{node.v.x, node.v.y} / (isUpdated || node.mass == 0 ? 1 : node.mass);
    };
    const Stencil s = stencilOf(p.x);
    const Node& nearest = nodes_[s.first + stride_ + 1];
    if (isUpdated) {
        trace.begin(words("Fluid", "Update the grid: gravity and walls"), formula("v_i = \\frac{q_i}{m_i} + h·g"));
        trace.line(formula("v_i = #", written(nearest.v)), words("Fluid", "the nearest node"));
    } else {
        trace.begin(words("Fluid", "To the grid"),
                    formula("m_i = Σw·m; q_i = Σw·(m·v + (m·C - \\frac{4h·V}{Δx^2}·τ)·d_i)"));
        trace.line(formula("τ = #", written(world.substances.stressOf(p))), words("Fluid", "the particle's stress"));
        trace.line(formula("w = #; m_i = #", s.across[1] * s.up[1], mass * nearest.mass),
                   words("Fluid", "the nearest node"));
        trace.line(formula("q_i = #", written(Point{mass * nearest.v.x, mass * nearest.v.y})),
                   words("Fluid", "its momentum"));
    }
    // Each node is drawn as the cell around it.
    const Vec3 centre{p.x.x + (s.offset.x + 1) * tank.cell, p.x.y + (s.offset.y + 1) * tank.cell};
    Scene scene{.marks = {{{centre, tank.cell / 2}, true}}, .container = {{}, tank.size}};
    drawGrid(scene, tank.cell, tank.cellsAlong(0) + 1, tank.cellsAlong(1) + 1, 1, [&](int i, int j) {
        const Node& node = nodeAt(i, j);
        return CellLook{velocityOf(node),
                        {node.mass == 0 ? undefined
                         : isUpdated    ? length(velocityOf(node))
                                        : mass * node.mass}};
    });
    scene.grid.corner = {-tank.cell / 2, -tank.cell / 2};
    scene.grid.bodies.clear();
    attachPicture(trace, std::move(scene), isUpdated ? words("Box", "Speed") : words("Model", "Mass"),
                  isUpdated ? units::metrePerSecond() : units::kilogramPerMetre());
}

} // namespace korak::fluids
