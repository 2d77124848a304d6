#pragma once

#include "core/run/studies/study.h"

#include <QObject>
#include <QThreadPool>

namespace korak {

/// Computes one study at a time off the GUI thread. Starting another cancels the one before, without waiting for it.
class StudyRunner : public QObject {
    Q_OBJECT
public:
    StudyRunner();
    ~StudyRunner() override;

    void start(const Study& study, const std::shared_ptr<const Plan>& plan);
    void cancel();
    bool isRunning() const { return cancelled_ != nullptr; }

signals:
    void progressed(double share);
    void finished(const std::shared_ptr<const korak::Plot>& plot);

private:
    /// The running job's flag, which also tells its reports from those of earlier ones.
    std::shared_ptr<std::atomic<bool>> cancelled_;
    QThreadPool pool_;
};

} // namespace korak
