#pragma once

#include "core/timeline/frame.h"

#include <QFrame>

class QLabel;

namespace korak {

/// Messages that do not interrupt a lecture: what went wrong with a file, and why a run stopped.
class NoticeBar : public QFrame {
public:
    NoticeBar();

    /// It stays until it is closed, or another takes its place.
    void report(const Text& message) { tell(message, true); }
    /// The same for what is no mishap.
    void inform(const Text& message) { tell(message, false); }
    /// Good news that may come at any moment, and so leaves a mishap on show.
    void confirm(const Text& message);
    void showOverview(const Overview& overview);

private:
    void tell(const Text& message, bool isMishap);
    void refresh();

    QLabel* label_;
    Text reported_;
    bool isMishap_ = true;
    std::vector<Text> fromRuns_;
    bool runsHaveMishap_ = false;
    bool runsDismissed_ = false;
};

} // namespace korak
