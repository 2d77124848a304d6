#include "ui/charts/study_runner.h"

#include "core/base/problem.h"

namespace korak {

StudyRunner::StudyRunner()
{
    pool_.setMaxThreadCount(1);
}

StudyRunner::~StudyRunner()
{
    cancel();
    pool_.waitForDone();
}

void StudyRunner::cancel()
{
    if (const auto flag = std::exchange(cancelled_, nullptr)) {
        *flag = true;
    }
}

void StudyRunner::start(const Study& study, const std::shared_ptr<const Plan>& plan)
{
    cancel();
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    pool_.start([this, &study, plan, flag = cancelled_] {
        const auto ifStillWanted = [&](const std::function<void()>& action) {
            QMetaObject::invokeMethod(this, [this, flag, action] {
                if (flag == cancelled_) {
                    action();
                }
            });
        };
        const Progress progress{StopToken(*flag),
                                [&](double share) { ifStillWanted([this, share] { emit progressed(share); }); }};
        Plot plot;
        try {
            progress.stop.poll();
            plot = study.compute(*plan, progress);
        } catch (const Cancelled&) {
            return;
        } catch (const Problem& problem) {
            plot.note = problem.cause;
        } catch (const std::bad_alloc&) {
            plot.note = words("Playback", "There is not enough memory for this scenario.");
        }
        ifStillWanted([this, result = std::make_shared<const Plot>(std::move(plot))] {
            cancelled_.reset();
            emit finished(result);
        });
    });
}

} // namespace korak
