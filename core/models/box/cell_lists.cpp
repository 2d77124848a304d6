#include "core/models/box/cell_lists.h"

#include <utility>

namespace korak::box {

CellLists::CellLists(const Box& box) : space_(box.space()), next_(box.count(), nobody), cellOf_(box.count())
{
    // A few balls are quicker in one cell, and their queue then holds only real events.
    constexpr std::size_t few = 24;
    const double least = std::max(2 * box.largestRadius() * (1 + 1e-6), 0.7 * box.spacing());
    perSide_ = box.count() <= few ? 1 : std::max(static_cast<int>(space_.size / least), 1);
    width_ = space_.size / perSide_;
    heads_.assign(static_cast<std::size_t>(perSide_) * perSide_ * (space_.dimensions == 3 ? perSide_ : 1), nobody);
    for (std::size_t i = 0; i < shifts_.size(); ++i) {
        const auto along = [&](std::size_t digit) { return space_.size * (static_cast<double>(digit % 3) - 1); };
        shifts_[i] = {along(i), along(i / 3), along(i / 9)};
    }
}

std::uint32_t& CellLists::headOf(std::uint32_t ball)
{
    const auto [x, y, z] = cellOf_[ball];
    return heads_[(static_cast<std::size_t>(z) * perSide_ + y) * perSide_ + x];
}

void CellLists::add(std::uint32_t ball, Vec3 position)
{
    for (std::size_t axis = 0; axis < space_.dimensions; ++axis) {
        cellOf_[ball][axis] = static_cast<int>(std::clamp(position[axis] / width_, 0.0, perSide_ - 1.0));
    }
    next_[ball] = std::exchange(headOf(ball), ball);
}

int CellLists::moveOn(std::uint32_t ball, std::size_t axis, int direction)
{
    std::uint32_t* link = &headOf(ball);
    while (*link != ball) {
        link = &next_[*link];
    }
    *link = next_[ball];
    int& cell = cellOf_[ball][axis] += direction;
    const int turns = cell < 0 || cell == perSide_ ? direction : 0;
    cell -= turns * perSide_;
    next_[ball] = std::exchange(headOf(ball), ball);
    return turns;
}

std::span<const CellLists::Neighbour> CellLists::around(std::uint32_t ball, std::vector<Neighbour>& room) const
{
    // Along each axis: the up to three cells, as parts of a cell's index and of a shift's.
    struct Side {
        std::array<std::uint32_t, 3> cells{};
        std::array<std::uint32_t, 3> shifts{};
        std::size_t count = 0;
    };
    std::array<Side, 3> sides;
    for (int axis = 0, cellStride = 1, shiftStride = 1; axis < 3; ++axis, cellStride *= perSide_, shiftStride *= 3) {
        const int reach = std::cmp_less(axis, space_.dimensions) ? 1 : 0;
        Side& side = sides[axis];
        for (int cell = cellOf_[ball][axis] - reach; cell <= cellOf_[ball][axis] + reach; ++cell) {
            const int turns = static_cast<int>(cell == perSide_) - static_cast<int>(cell < 0);
            side.cells[side.count] = static_cast<std::uint32_t>((cell - turns * perSide_) * cellStride);
            side.shifts[side.count] = static_cast<std::uint32_t>((turns + 1) * shiftStride);
            side.count += turns == 0 || space_.periodic ? 1 : 0;
        }
    }
    // First the head of each list, then whoever follows one already found. Each is written down and only kept if it is
    // somebody, since a processor could not foresee a branch here.
    room.resize(std::max<std::size_t>(room.size(), 64));
    std::size_t count = 0;
    for (std::size_t k = 0; k < sides[2].count; ++k) {
        for (std::size_t j = 0; j < sides[1].count; ++j) {
            const std::uint32_t* row = &heads_[sides[2].cells[k] + sides[1].cells[j]];
            const std::uint32_t shift = sides[2].shifts[k] + sides[1].shifts[j];
            for (std::size_t i = 0; i < sides[0].count; ++i) {
                const std::uint32_t head = row[sides[0].cells[i]];
                room[count] = {head, shift + sides[0].shifts[i]};
                count += head != nobody ? 1 : 0;
            }
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (count == room.size()) {
            room.resize(2 * count);
        }
        const std::uint32_t next = next_[room[i].ball];
        room[count] = {next, room[i].shift};
        count += next != nobody ? 1 : 0;
    }
    return {room.data(), count};
}

} // namespace korak::box
