#include "core/run/step_table.h"

namespace korak {

StepTable::StepTable(const RunPlan& run, Archive& archive, std::int64_t firstStep, std::int64_t length, double lostFrom)
    : runner_(run.recipe, &archive.run), reference_(run, archive.references), firstStep_(firstStep), length_(length),
      lostFrom_(lostFrom), channels_(run.channels.size()), errorChannel_(run.indexOf(RunChannel::Error))
{}

bool StepTable::work(Slice& slice)
{
    while (!done_) {
        const std::int64_t step = firstStep_ + std::ssize(rows_);
        if (slice.isOver() || !runner_.seekStep(step, slice) ||
            (runner_.time() < lostFrom_ && !reference_.seek(runner_.time(), slice))) {
            return false;
        }
        if (runner_.step() == step) {
            StepRow row{.step = step, .time = runner_.time(), .values = std::vector<double>(channels_)};
            runner_.sample(row.values, Detail::Cheap);
            row.values[errorChannel_] = row.time < lostFrom_ ? reference_.errorOf(runner_.simulation()) : undefined;
            if (const Runner* solution = reference_.solution(); solution != nullptr && row.time < lostFrom_) {
                row.exact.resize(channels_);
                solution->sample(row.exact, Detail::Cheap);
            }
            rows_.push_back(std::move(row));
        }
        // The first row of the next page is included, so that the table has something to click to get there.
        done_ = runner_.isFinished() || std::ssize(rows_) > length_;
    }
    return true;
}

} // namespace korak
