// Ralston's method of second order, added to Korak and measured on a pendulum.
#include <korak/laboratory.h>

#include <iostream>

int main()
{
    korak::Laboratory laboratory;
    laboratory.addMethod("ralston", [](const korak::RightHandSide& f, double t, const korak::StateVector& y, double h) {
        const auto moved = [](korak::StateVector state, double length, const korak::StateVector& slope) {
            for (std::size_t i = 0; i < state.size(); ++i) {
                state[i] += length * slope[i];
            }
            return state;
        };
        const korak::StateVector k1 = f(t, y);
        return moved(moved(y, h / 4, k1), 3 * h / 4, f(t + 2 * h / 3, moved(y, 2 * h / 3, k1)));
    });
    std::cout << laboratory.study("model = 'pendulum'\nstep = 0.02\n[[run]]\nmethod = 'ralston'").csv;
}
