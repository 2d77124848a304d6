#pragma once

#include <functional>
#include <string>

namespace korak::bench {

/// A file of benchmarks defines one of these for each, and needs no other mention than its line in CMakeLists.txt.
struct Benchmark {
    Benchmark(const std::string& name, const std::function<void()>& measure);
};

/// These print a figure beside its target. A miss also shows in the exit status.
void reportAtLeast(const char* what, double measured, double target, const char* unit);
void reportAtMost(const char* what, double measured, double target, const char* unit);
/// One that has no target.
void reportFigure(const char* what, double measured, const char* unit);

/// The most memory that this process has had resident. Each benchmark runs in a process of its own.
double peakMegabytes();

} // namespace korak::bench
