// Figures from two papers. They were taken from the copies in PySPH (Ramachandran and others 2021),
// pysph/examples/db_exp_data.py and ghia_cavity_data.py, and not from the papers themselves.

#include "core/models/fluids/published.h"

#include <array>

namespace korak::fluids {

/// J. C. Martin and W. J. Moyce, Phil. Trans. R. Soc. Lond. A 244 (1952) 312-324, as read off figure 3 for n² = 2 and
/// a = 2.25 in. The time is t sqrt(2g/a), and the distance is in widths a.
Plot::Line martinAndMoyce(double width, double gravity, double tank)
{
    constexpr std::array<Point, 15> measured{{{0.832, 1.217},
                                              {1.219, 1.474},
                                              {1.997, 2.292},
                                              {2.547, 2.995},
                                              {3.345, 4.134},
                                              {4.034, 4.944},
                                              {4.418, 5.881},
                                              {5.091, 6.980},
                                              {5.685, 7.945},
                                              {6.306, 8.966},
                                              {6.822, 9.986},
                                              {7.439, 10.963},
                                              {8.031, 11.977},
                                              {8.633, 13.005},
                                              {9.237, 13.970}}};
    Plot::Line line{.tag = words("Fluid", "Martin and Moyce (1952)")};
    for (const auto [time, distance] : measured) {
        if (distance * width <= tank) {
            line.curve.steps.push_back({time / std::sqrt(2 * gravity / width), distance * width});
        }
    }
    return line;
}

/// U. Ghia, K. N. Ghia and C. T. Shin, J. Comput. Phys. 48 (1982) 387-411, tables I and II. Each row has the place and
/// the three Reynolds numbers. One entry, v at x = 0.9063 for 400, lies far off the curve of its neighbours and is left
/// out.
std::optional<Plot::Line> ghiaGhiaAndShin(double reynolds, std::size_t axis)
{
    using Table = std::array<std::array<double, 4>, 15>;
    constexpr Table u{{{0.9766, 0.84123, 0.75837, 0.65928},
                       {0.9688, 0.78871, 0.68439, 0.57492},
                       {0.9609, 0.73722, 0.61756, 0.51117},
                       {0.9531, 0.68717, 0.55892, 0.46604},
                       {0.8516, 0.23151, 0.29093, 0.33304},
                       {0.7344, 0.00332, 0.16256, 0.18719},
                       {0.6172, -0.13641, 0.02135, 0.05702},
                       {0.5000, -0.20581, -0.11477, -0.06080},
                       {0.4531, -0.21090, -0.17119, -0.10648},
                       {0.2813, -0.15662, -0.32726, -0.27805},
                       {0.1719, -0.10150, -0.24299, -0.38289},
                       {0.1016, -0.06434, -0.14612, -0.29730},
                       {0.0703, -0.04775, -0.10338, -0.22220},
                       {0.0625, -0.04192, -0.09266, -0.20196},
                       {0.0547, -0.03717, -0.08186, -0.18109}}};
    constexpr Table v{{{0.9688, -0.05906, -0.12146, -0.21388},
                       {0.9609, -0.07391, -0.15663, -0.27669},
                       {0.9531, -0.08864, -0.19254, -0.33714},
                       {0.9453, -0.10313, -0.22847, -0.39188},
                       {0.9063, -0.16914, undefined, -0.51550},
                       {0.8594, -0.22445, -0.44993, -0.42665},
                       {0.8047, -0.24533, -0.38598, -0.31966},
                       {0.5000, 0.05454, 0.05188, 0.02526},
                       {0.2344, 0.17527, 0.30174, 0.32235},
                       {0.2266, 0.17507, 0.30203, 0.33075},
                       {0.1563, 0.16077, 0.28124, 0.37095},
                       {0.0938, 0.12317, 0.22965, 0.32627},
                       {0.0781, 0.10890, 0.20920, 0.30353},
                       {0.0703, 0.10091, 0.19713, 0.29012},
                       {0.0625, 0.09233, 0.18360, 0.27485}}};
    constexpr std::array<double, 4> numbers{0, 100, 400, 1000};
    for (std::size_t column = 1; column < numbers.size(); ++column) {
        if (std::abs(reynolds / numbers[column] - 1) < 1e-6) {
            Plot::Line line{.tag = words("Fluid", "Ghia, Ghia and Shin (1982)")};
            for (const auto& row : axis == 0 ? u : v) {
                if (!std::isnan(row[column])) {
                    line.curve.steps.push_back({row[0], row[column]});
                }
            }
            return line;
        }
    }
    return std::nullopt;
}

} // namespace korak::fluids
