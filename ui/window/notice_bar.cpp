#include "ui/window/notice_bar.h"

#include "ui/language/language.h"
#include "ui/look/layouts.h"
#include "ui/look/widgets.h"

namespace korak {

NoticeBar::NoticeBar() : label_(named("notice", makeParagraph()))
{
    setProperty("role", "notice");
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setFocusPolicy(Qt::NoFocus);
    QToolButton* close = makeButton(this, "closeNotice", words("Window", "Close the message"), "close", [this] {
        runsDismissed_ = true;
        report({});
    });
    setLayout(makeRow({{label_, 1}, {close, 0, Qt::AlignTop}}, {.around = {10, 3, 4, 3}}));
    onLanguage(this, [this] { refresh(); });
}

void NoticeBar::tell(const Text& message, bool isMishap)
{
    reported_ = message;
    isMishap_ = isMishap;
    refresh();
}

void NoticeBar::confirm(const Text& message)
{
    if (reported_.empty() || !isMishap_) {
        inform(message);
    }
}

void NoticeBar::showOverview(const Overview& overview)
{
    std::vector<Text> messages = overview.plan->warnings;
    for (const auto kind : {&RunOverview::halt, &RunOverview::note}) {
        // That chaos ends the error is no mishap, and the chart says it.
        const bool isExpected = kind == &RunOverview::note && overview.plan->runs.front().isChaotic();
        for (const RunOverview& run : overview.runs) {
            if (run.*kind && !isExpected) {
                messages.push_back(*(run.*kind));
            }
        }
    }
    if (messages != fromRuns_) {
        fromRuns_ = messages;
        // That a reference has its limits is nobody's mistake.
        runsHaveMishap_ =
            !overview.plan->warnings.empty() ||
            std::ranges::any_of(overview.runs, [](const RunOverview& run) { return run.halt.has_value(); });
        runsDismissed_ = false;
        refresh();
    }
}

void NoticeBar::refresh()
{
    constexpr qsizetype mostLines = 2;
    QStringList lines;
    if (!reported_.empty()) {
        lines << shown(reported_);
    }
    if (!runsDismissed_) {
        std::ranges::transform(fromRuns_, std::back_inserter(lines), shown);
    }
    setStyleFlag(this, "calm", (reported_.empty() || !isMishap_) && (runsDismissed_ || !runsHaveMishap_));
    label_->setText(lines.mid(0, mostLines).join('\n') + (lines.size() > mostLines ? " …" : ""));
    label_->setToolTip(lines.size() > mostLines ? plainToolTip(lines.join('\n')) : QString());
    if (parentWidget() != nullptr || lines.isEmpty()) {
        setVisible(!lines.isEmpty());
    }
}

} // namespace korak
