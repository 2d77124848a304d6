#pragma once

// Korak's models and methods for your own programs. This header is the whole of the public interface.

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace korak {

/// All the numbers of a system. In mechanics they are the positions, followed by the velocities.
using StateVector = std::vector<double>;
/// The right-hand side of y' = f(t, y).
using RightHandSide = std::function<StateVector(double t, const StateVector& y)>;
/// One step of a method: the state at t + h. It must keep nothing between calls, and may be called from several
/// threads.
using StepFunction = std::function<StateVector(const RightHandSide& f, double t, const StateVector& y, double h)>;

/// What a command of `korak` would print.
struct Output {
    std::string csv;
    /// In English: why a run stopped early, or why an error is missing.
    std::vector<std::string> messages;
    bool stoppedEarly = false;
};

/// The built-in models and methods, and those that you add. Bad input throws std::invalid_argument, which names the
/// cause.
class Laboratory {
public:
    Laboratory();
    Laboratory(const Laboratory&) = delete;
    Laboratory& operator=(const Laboratory&) = delete;
    ~Laboratory();

    /// A method with a fixed step, for every model that is a system of differential equations. Scenarios call it by
    /// `id`.
    void addMethod(const std::string& id, const StepFunction& step);
    /// These take the text of a scenario file, and do what `korak run` and `korak study` do.
    Output run(std::string_view scenario) const;
    Output study(std::string_view scenario) const;

private:
    struct Shelves;
    std::unique_ptr<Shelves> shelves_;
};

} // namespace korak
