#pragma once

#include <QRectF>

#include <array>
#include <optional>
#include <vector>

namespace korak {

/// The parts of a tile that bodies and words have taken, in cells of a few pixels.
class Occupancy {
public:
    Occupancy() = default;
    explicit Occupancy(const QRectF& area);

    void take(const QRectF& box);
    void takeDisc(QPointF centre, double radius);
    void takeLine(QPointF from, QPointF to, double halfWidth);
    void takeTriangle(const std::array<QPointF, 3>& corners);

    /// Whether it lies inside the tile, and on nothing.
    bool isFree(const QRectF& box) const;
    /// The free place for a box that is nearest to where it is, and no further than `reach`.
    std::optional<QRectF> nearestFree(const QRectF& box, double reach) const;

private:
    /// `across` gives the left and the right end of a shape between two heights.
    template <class Across>
    void takeRows(double top, double bottom, const Across& across);
    std::ptrdiff_t columnAt(double x) const;
    std::ptrdiff_t rowAt(double y) const;

    QRectF area_;
    double cell_ = 1;
    std::ptrdiff_t columns_ = 0;
    std::ptrdiff_t rows_ = 0;
    std::vector<char> taken_;
};

} // namespace korak
