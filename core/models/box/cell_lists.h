#pragma once

#include "core/base/prefetch.h"
#include "core/models/box/box.h"

#include <array>

namespace korak::box {

/// The box cut into cells at least a diameter wide, each with a linked list of its balls. Until a ball leaves its cell,
/// it can only hit those in the cells around.
class CellLists {
public:
    static constexpr std::uint32_t nobody = ~0U;

    /// `shift` picks from shifts(): across a periodic wall the ball is seen that much further on.
    struct Neighbour {
        std::uint32_t ball;
        std::uint32_t shift;
    };

    CellLists() = default;
    explicit CellLists(const Box& box);

    int perSide() const { return perSide_; }
    double width() const { return width_; }
    int cellOf(std::uint32_t ball, std::size_t axis) const { return cellOf_[ball][axis]; }
    const std::array<Vec3, 27>& shifts() const { return shifts_; }
    std::size_t bytes() const { return 4 * heads_.size() + 16 * next_.size(); }

    void expectVisit(std::uint32_t ball) const
    {
        prefetch(cellOf_[ball]);
        prefetch(next_[ball]);
    }

    void add(std::uint32_t ball, Vec3 position);
    /// One cell along an axis. Returns how often that took it through a periodic wall: -1, 0 or 1.
    int moveOn(std::uint32_t ball, std::size_t axis, int direction);
    /// The ball itself is among them. `room` is scratch.
    std::span<const Neighbour> around(std::uint32_t ball, std::vector<Neighbour>& room) const;

private:
    std::uint32_t& headOf(std::uint32_t ball);

    int perSide_ = 1;
    double width_ = 0;
    Space space_;
    std::array<Vec3, 27> shifts_;
    std::vector<std::uint32_t> heads_;
    std::vector<std::uint32_t> next_;
    std::vector<std::array<int, 3>> cellOf_;
};

} // namespace korak::box
