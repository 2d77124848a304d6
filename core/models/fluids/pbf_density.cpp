// The density of PBF: ρ = Σ W(|x - x_j|), equations 2 and 8 of Macklin and Müller (2013).

#include "core/models/fluids/pbf_density.h"

#include <vector>

namespace korak::fluids {

Crowding crowdingAt(Vec3 own, std::span<const Vec3> places, Neighbours neighbours, const Kernel& kernel,
                    std::span<double> slopes)
{
    double density = kernel.weight(0);
    Vec3 ownGradient;
    double squaredGradients = 0;
    for (std::size_t k = 0; k < neighbours.size(); ++k) {
        const Vec3 d = own - places[neighbours[k]];
        const double r = length(d);
        slopes[k] = kernel.slope(r);
        density += kernel.weight(r);
        ownGradient += slopes[k] * d;
        squaredGradients += square(slopes[k] * r);
    }
    return {density, dot(ownGradient, ownGradient) + squaredGradients};
}

Kernel::Kernel(double spacing, std::size_t dimensions) : reach(2.5 * spacing)
{
    std::vector<Vec3> lattice;
    for (int i = 0; i < (dimensions == 3 ? 125 : 25); ++i) {
        const auto along = [](int index) { return index % 5 - 2.0; };
        lattice.push_back(spacing * Vec3{along(i), along(i / 5), dimensions == 3 ? along(i / 25) : 0});
    }
    double sum = 0;
    for (const Vec3 d : lattice) {
        sum += weight(length(d));
    }
    scale /= sum;
    // All particles are corrected at once, so a wave a few spacings long is corrected several times over.
    double wave = 0;
    double squaredGradients = 0;
    for (const Vec3 d : lattice) {
        const Vec3 gradient = slope(length(d)) * d;
        wave += gradient.x * std::sin(1.3 * d.x / spacing);
        squaredGradients += dot(gradient, gradient);
        steepness -= gradient.x * d.x;
        diffusion += weight(length(d)) * d.x * d.x / 2;
    }
    relaxation = std::max(square(wave) / 1.2 - squaredGradients, 0.1 * squaredGradients);
}

} // namespace korak::fluids
