#include "core/methods/tableau.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace korak {

double Tableau::node(std::size_t i) const
{
    return std::accumulate(a[i].begin(), a[i].end(), 0.0);
}

bool Tableau::isExplicit() const
{
    for (std::size_t i = 0; i < stages(); ++i) {
        for (std::size_t j = i; j < stages(); ++j) {
            if (coefficient(i, j) != 0) {
                return false;
            }
        }
    }
    return true;
}

bool Tableau::isAtStart(std::size_t i) const
{
    return std::ranges::all_of(a[i], [](double weight) { return weight == 0; });
}

std::size_t Tableau::implicitStages() const
{
    std::size_t count = 0;
    for (std::size_t i = 0; i < stages() && !isExplicit(); ++i) {
        count += isAtStart(i) ? 0 : 1;
    }
    return count;
}

namespace tableaus {

Tableau euler()
{
    return {.a = {{0}}, .b = {1}};
}

Tableau midpoint()
{
    return {.a = {{}, {0.5}}, .b = {0, 1}};
}

Tableau heun()
{
    return {.a = {{}, {1}}, .b = {0.5, 0.5}};
}

Tableau rk4()
{
    return {.a = {{}, {0.5}, {0, 0.5}, {0, 0, 1}}, .b = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6}};
}

Tableau dormandPrince()
{
    return {.a = {{},
                  {1.0 / 5},
                  {3.0 / 40, 9.0 / 40},
                  {44.0 / 45, -56.0 / 15, 32.0 / 9},
                  {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
                  {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656}},
            .b = {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84}};
}

Tableau implicitEuler()
{
    return {.a = {{1}}, .b = {1}};
}

Tableau trapezoid()
{
    return {.a = {{0, 0}, {0.5, 0.5}}, .b = {0.5, 0.5}};
}

Tableau radau()
{
    const double r = std::sqrt(6.0);
    const std::vector<double> last{(16 - r) / 36, (16 + r) / 36, 1.0 / 9};
    return {.a = {{(88 - 7 * r) / 360, (296 - 169 * r) / 1800, (-2 + 3 * r) / 225},
                  {(296 + 169 * r) / 1800, (88 + 7 * r) / 360, (-2 - 3 * r) / 225},
                  last},
            .b = last};
}

} // namespace tableaus
} // namespace korak
