#pragma once

#include "core/base/stop.h"
#include "core/models/fluids/particles.h"
#include "core/models/sorted_grid.h"

namespace korak::fluids {

/// The particles, sorted by cell, each with the list of those within reach. A particle near a wall has a mirror image
/// behind it, so that the water there does not seem thinner than it is.
class Neighbourhood {
public:
    /// What stands at a place of the sorted array: a particle, or the image of the one at `source` behind some walls.
    struct Occupant {
        std::uint32_t number;
        std::uint32_t source;
        bool isImage;
        std::array<signed char, 3> sides;
    };

    void find(const std::vector<Vec3>& positions, const Tank& tank, double reach, StopToken stop);

    std::size_t size() const { return occupants_.size(); }
    const Occupant& occupant(std::size_t place) const { return occupants_[place]; }
    std::uint32_t placeOf(std::size_t number) const { return placeOf_[number]; }
    std::size_t pairs() const;

    /// Gives each image the mirrored position, or velocity, of its particle.
    void mirror(std::vector<Vec3>& vectors, bool arePositions) const;
    void mirror(std::vector<double>& numbers) const;

    /// Calls visit(place, neighbours, notes) for each particle, on all cores. The notes are a number for each
    /// neighbour, which one pass may leave for the next.
    template <class Visit>
    void forEach(StopToken stop, const Visit& visit)
    {
        chunks().inParallel([&](Chunk chunk) {
            stop.poll();
            Part& part = parts_[chunk.index];
            for (std::size_t place = chunk.begin; place < chunk.end; ++place) {
                const std::size_t begin = part.starts[place - chunk.begin];
                const std::size_t count = part.starts[place - chunk.begin + 1] - begin;
                if (!occupants_[place].isImage) {
                    visit(place, std::span<const std::uint32_t>(part.neighbours).subspan(begin, count),
                          std::span(part.notes).subspan(begin, count));
                }
            }
        });
    }

private:
    struct Part {
        std::vector<std::size_t> starts;
        std::vector<std::uint32_t> neighbours;
        std::vector<double> notes;
    };

    Chunks chunks() const { return {occupants_.size(), 1500}; }
    Vec3 mirrored(Vec3 vector, const Occupant& image, bool isPosition) const;
    void list(Chunk chunk, double reach);

    Vec3 size_;
    SortedGrid grid_;
    std::vector<Occupant> occupants_;
    std::vector<std::uint32_t> placeOf_;
    std::vector<std::uint32_t> images_;
    std::vector<Part> parts_;
};

} // namespace korak::fluids
