#pragma once

#include "core/base/geometry.h"
#include "core/base/parallel.h"

#include <array>
#include <numeric>
#include <vector>

namespace korak::fluids {

/// Numbers on a lattice, inside a ring of ghosts that stand for what lies beyond the edge. Places are in cells.
class Field {
public:
    /// The four numbers around a place, and their bilinear weights.
    struct Stencil {
        std::array<std::size_t, 4> indices;
        std::array<double, 4> weights;
    };

    Field() = default;
    /// `first` is the place of the number (0, 0).
    Field(int columns, int rows, Vec3 first = {0.5, 0.5})
        : columns_(columns), rows_(rows), first_(first), numbers_(static_cast<std::size_t>(columns + 2) * (rows + 2))
    {}

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    std::size_t indexOf(int i, int j) const { return static_cast<std::size_t>(j + 1) * (columns_ + 2) + (i + 1); }
    double& operator()(int i, int j) { return numbers_[indexOf(i, j)]; }
    double operator()(int i, int j) const { return numbers_[indexOf(i, j)]; }
    std::vector<double>& numbers() { return numbers_; }
    const std::vector<double>& numbers() const { return numbers_; }
    Vec3 placeOf(int i, int j) const { return {first_.x + i, first_.y + j}; }

    /// The place must lie among the ghosts or inside them.
    Stencil stencilAt(Vec3 place) const
    {
        const double x = place.x - first_.x + 1;
        const double y = place.y - first_.y + 1;
        const int i = static_cast<int>(x);
        const int j = static_cast<int>(y);
        const double s = x - i;
        const double t = y - j;
        const std::size_t low = indexOf(i - 1, j - 1);
        const std::size_t high = indexOf(i - 1, j);
        return {{low, low + 1, high, high + 1}, {(1 - s) * (1 - t), s * (1 - t), (1 - s) * t, s * t}};
    }
    double at(const Stencil& stencil) const
    {
        const auto& [k, w] = stencil;
        return (w[0] * numbers_[k[0]] + w[1] * numbers_[k[1]]) + (w[2] * numbers_[k[2]] + w[3] * numbers_[k[3]]);
    }
    double at(Vec3 place) const { return at(stencilAt(place)); }
    double laplacian(int i, int j) const
    {
        const Field& f = *this;
        return f(i - 1, j) + f(i + 1, j) + f(i, j - 1) + f(i, j + 1) - 4 * f(i, j);
    }

    /// So many numbers are worth another core, if each takes only a few operations.
    static constexpr std::size_t usualBand = 8192;
    Chunks bands(std::size_t numbers = usualBand) const
    {
        return {static_cast<std::size_t>(rows_),
                std::max<std::size_t>(numbers / static_cast<std::size_t>(columns_), 1)};
    }
    /// Calls visit(i, j) for all but the ghosts, on all cores.
    template <class Visit>
    void forEach(const Visit& visit, std::size_t numbersInBand = usualBand) const
    {
        bands(numbersInBand).inParallel([&, columns = columns_](Chunk band) {
            for (auto j = static_cast<int>(band.begin); j < static_cast<int>(band.end); ++j) {
                for (int i = 0; i < columns; ++i) {
                    visit(i, j);
                }
            }
        });
    }

    /// Joins what ofRow(begin, end) makes of each row's indices, in one order on any number of cores.
    template <class Join, class OfRow>
    double reduceRows(const Join& join, const OfRow& ofRow) const
    {
        const Chunks all = bands();
        std::vector<double> parts(all.count());
        all.inParallel([&](Chunk band) {
            double part = 0;
            for (auto j = static_cast<int>(band.begin); j < static_cast<int>(band.end); ++j) {
                part = join(part, ofRow(indexOf(0, j), indexOf(columns_, j)));
            }
            parts[band.index] = part;
        });
        return std::accumulate(parts.begin(), parts.end(), 0.0, join);
    }
    double sum() const
    {
        return reduceRows(std::plus(), [this](std::size_t begin, std::size_t end) {
            return std::reduce(&numbers_[begin], &numbers_[end]);
        });
    }
    double largestMagnitude() const
    {
        const auto larger = [](double a, double b) { return std::max(std::abs(a), std::abs(b)); };
        return reduceRows(larger, [&](std::size_t begin, std::size_t end) {
            return std::reduce(&numbers_[begin], &numbers_[end], 0.0, larger);
        });
    }

    /// Each ghost becomes its neighbour inside, times a factor for each axis.
    void reflectGhosts(double acrossX = 1, double acrossY = 1);
    /// For a field that repeats after so many cells.
    void wrapGhosts(int periodX, int periodY);

private:
    int columns_ = 0;
    int rows_ = 0;
    Vec3 first_;
    std::vector<double> numbers_;
};

inline void Field::reflectGhosts(double acrossX, double acrossY)
{
    Field& f = *this;
    for (int j = 0; j < rows_; ++j) {
        f(-1, j) = acrossX * f(0, j);
        f(columns_, j) = acrossX * f(columns_ - 1, j);
    }
    for (int i = -1; i <= columns_; ++i) {
        f(i, -1) = acrossY * f(i, 0);
        f(i, rows_) = acrossY * f(i, rows_ - 1);
    }
}

inline void Field::wrapGhosts(int periodX, int periodY)
{
    Field& f = *this;
    for (int j = 0; j < periodY; ++j) {
        f(-1, j) = f(periodX - 1, j);
        for (int i = periodX; i <= columns_; ++i) {
            f(i, j) = f(i - periodX, j);
        }
    }
    for (int i = -1; i <= columns_; ++i) {
        f(i, -1) = f(i, periodY - 1);
        for (int j = periodY; j <= rows_; ++j) {
            f(i, j) = f(i, j - periodY);
        }
    }
}

} // namespace korak::fluids
