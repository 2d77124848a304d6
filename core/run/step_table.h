#pragma once

#include "core/run/sweep.h"

namespace korak {

struct StepRow {
    std::int64_t step = 0;
    double time = 0;
    /// The run's channels, and those of the solution at the same time; the latter may be empty.
    std::vector<double> values;
    std::vector<double> exact;
};

/// One page of a run's steps. A run may have 10^10 of them, so rows are replayed when they are wanted.
class StepTable {
public:
    static constexpr std::int64_t pageLength = 1000;

    /// Rows from `lostFrom` on go without the reference.
    StepTable(const RunPlan& run, Archive& archive, std::int64_t firstStep, std::int64_t length = pageLength,
              double lostFrom = infinity);

    bool work(Slice& slice);
    std::int64_t firstStep() const { return firstStep_; }
    std::int64_t length() const { return length_; }
    const std::vector<StepRow>& rows() const { return rows_; }

private:
    Runner runner_;
    Reference reference_;
    std::int64_t firstStep_;
    std::int64_t length_;
    double lostFrom_;
    std::size_t channels_;
    std::size_t errorChannel_;
    std::vector<StepRow> rows_;
    bool done_ = false;
};

} // namespace korak
