#include "core/timeline/timeline.h"

#include "core/base/stopwatch.h"
#include "core/plan/labels.h"

namespace korak {

bool Focus::showsError() const
{
    return needsError || std::ranges::any_of(charts, [](const ChartView& chart) {
               return chart.channel == "error" || chart.against == "error";
           });
}

Timeline::Timeline(const RunPlan& run, Interval span)
    : run_(run), whole_(run, archive_, span,
                        run.hasSlowReference() || run.references.empty() ? Scan::Purpose::Channels
                                                                         : Scan::Purpose::ChannelsAndError),
      cursor_(run.recipe, &archive_.run, true)
{}

void Timeline::setBudget(std::size_t bytes)
{
    archive_.run.setBudget(bytes - bytes / 4);
    for (Checkpoints& checkpoints : archive_.references) {
        checkpoints.setBudget(bytes / 8);
    }
}

std::size_t Timeline::checkpointBytes() const
{
    return archive_.run.bytes() + archive_.references[0].bytes() + archive_.references[1].bytes();
}

void Timeline::setFocus(const Focus& focus, bool isSelected)
{
    const bool asksForSolution =
        focus.showsError() || (run_.isChaotic() && run_.recipe->pace() != Pace::Exact && (focus.ghosts || focus.table));
    if (asksForSolution && run_.hasSlowReference() && !errors_) {
        errors_.emplace(run_, archive_, whole_.series().window(), Scan::Purpose::Error);
    }
    if (!focus.timeRange) {
        zoomed_.reset();
    } else if (!zoomed_ || focus.timeRange != focus_.timeRange || focus.showsError() != focus_.showsError()) {
        zoomed_.emplace(run_, archive_, *focus.timeRange,
                        focus.showsError() ? Scan::Purpose::ChannelsAndError : Scan::Purpose::Channels);
    }
    if (!focus.table || !isSelected) {
        table_.reset();
    }
    if (focus.inspectedBody != focus_.inspectedBody || !isSelected) {
        frame_.inspection.reset();
    }
    focus_ = focus;
    isSelected_ = isSelected;
    drawPlots();
}

void Timeline::drawPlots()
{
    frame_.plots = mapped(focus_.plots, [&](const std::string& id) {
        return cursor_.hasStarted() ? cursor_.simulation().plot(id) : Plot();
    });
}

void Timeline::resume(const RunPlan& run, double time)
{
    // An adaptive step is shortened to land on an input, and even a rejected try leaves its mark on the next.
    const bool looksAhead = run.recipe->pace() == Pace::Adaptive && std::isfinite(time);
    const double from =
        looksAhead ? -infinity : time - 2 * run.recipe->clock.toleranceAt(std::isfinite(time) ? time : 0);
    const bool referenceChanges =
        run.hasNumericalReference() &&
        (std::isfinite(time) || run.references[0]->setup.watchedSpacings != run_.references[0]->setup.watchedSpacings);
    const double referenceFrom = referenceChanges ? -infinity : from;
    run_ = run;
    archive_.run.dropFrom(from);
    for (Checkpoints& checkpoints : archive_.references) {
        checkpoints.dropFrom(referenceFrom);
    }
    whole_.resume(run_, archive_, from);
    for (std::optional<Scan>* scan : {&errors_, &zoomed_}) {
        if (*scan) {
            (*scan)->resume(run_, archive_, -infinity);
        }
    }
    cursor_ = Runner(run_.recipe, &archive_.run, true);
    ghost_.reset();
    inspector_.reset();
    frame_.inspection.reset();
    trail_.reset();
    table_.reset();
}

bool Timeline::reach(double cursor, Slice& slice)
{
    const Stopwatch stopwatch(focus_.timing ? &timing_.seconds : nullptr);
    slice.collidingSeconds = focus_.timing ? &timing_.collidingSeconds : nullptr;
    // On new ground the scan itself goes to the cursor, so that no step is computed twice.
    const Clock& clock = run_.recipe->clock;
    const double stepTime = clock.timeOf(clock.stepAt(cursor));
    if (run_.recipe->pace() == Pace::Fixed && !whole_.isDone() && whole_.runner().time() <= stepTime) {
        const bool arrived = whole_.work(slice, stepTime);
        reachedTime_ = whole_.runner().time();
        if (!arrived) {
            return false;
        }
        cursor_.adopt(whole_.runner());
    }
    const bool arrived = cursor_.seek(cursor, slice);
    reachedTime_ = cursor_.time();
    return arrived;
}

bool Timeline::seek(double cursor, Slice& slice)
{
    if (!reach(cursor, slice)) {
        return false;
    }
    frame_ = {.step = cursor_.step(),
              .time = cursor_.time(),
              .channels = std::vector<double>(run_.channels.size()),
              .stopped = cursor_.halt().has_value(),
              .timing = timing_};
    cursor_.sample(frame_.channels, Detail::All);
    cursor_.simulation().draw(frame_.scene);
    drawPlots();
    cursorTime_ = cursor;
    measured_ = false;
    return true;
}

bool Timeline::decorate(Slice& slice, bool hurried)
{
    // A reference can be slow, and so can a trail after a jump. They share the slice, so neither waits for the other.
    Slice trailSlice = slice.firstHalf();
    if (focus_.trails && !trail_) {
        trail_.emplace(run_, archive_.run);
    }
    const bool trailed = !focus_.trails || trail_->follow(cursor_.time(), trailSlice);
    return explain(slice, hurried) && measure(slice) && explainError(slice) && trailed;
}

static bool isLarge(const RunPlan& run)
{
    return run.recipe->model->description().bytes > 50'000;
}

bool Timeline::hasCostlySteps() const
{
    return isLarge(run_) && cursor_.simulation().effort().work >= 50'000 * cursor_.step();
}

double Timeline::lostFrom() const
{
    return errors_ ? errors_->reference()->lostFrom() : infinity;
}

bool Timeline::measure(Slice& slice)
{
    // Whether chaos has set in can only be told by following the error all the way to the cursor.
    if (run_.isChaotic() && errors_ && !errors_->work(slice, cursor_.time())) {
        return false;
    }
    if (measured_ || (!focus_.ghosts && !focus_.showsError())) {
        return true;
    }
    if (!ghost_) {
        ghost_.emplace(run_, archive_.references);
    }
    if (cursor_.time() < lostFrom()) {
        if (!ghost_->seek(cursor_.time(), slice)) {
            return false;
        }
        frame_.channels[run_.indexOf(RunChannel::Error)] = ghost_->errorOf(cursor_.simulation());
        cursor_.derive(frame_.channels, cursor_.time());
        if (const Runner* solution = ghost_->solution()) {
            solution->simulation().draw(frame_.ghost.emplace());
        }
    }
    measured_ = true;
    return true;
}

bool Timeline::explain(Slice& slice, bool hurried)
{
    if (focus_.eigenvalues && frame_.scaledEigenvalues.empty()) {
        frame_.scaledEigenvalues = scaledEigenvalues(cursor_);
    }
    if (focus_.inspectedBody > 0 && isSelected_ && !frame_.inspection) {
        if (!inspector_) {
            inspector_.emplace(run_, archive_);
        }
        Slice first = slice.firstHalf();
        frame_.inspection = inspector_->inspect(cursor_, cursorTime_, focus_.inspectedBody, first);
        isInspectionWhole_ = frame_.inspection != nullptr;
        if (!isInspectionWhole_ && run_.hasNumericalReference()) {
            frame_.inspection =
                inspector_->inspect(cursor_, cursorTime_, focus_.inspectedBody, slice, /*isPreview=*/true);
        }
        return frame_.inspection != nullptr;
    }
    // Each page of the table is a replay, which would double the work of a run that plays.
    if (hurried && isLarge(run_)) {
        table_.reset();
    } else if (focus_.table && isSelected_) {
        // A new page starts a little before the cursor, so that its row never lacks neighbours.
        const std::int64_t length = hasCostlySteps() ? 40 : StepTable::pageLength;
        const std::int64_t margin = hasCostlySteps() ? 4 : 10;
        const std::int64_t row = table_ ? cursor_.step() - table_->firstStep() : 0;
        if (!table_ || row > table_->length() - margin || (row < margin && table_->firstStep() > 0)) {
            table_.emplace(run_, archive_,
                           std::max<std::int64_t>(cursor_.step() - std::min(10 * margin, length / 2), 0), length);
        }
        return table_->addRows(slice);
    }
    return true;
}

/// What the table and the inspector take from the reference.
bool Timeline::explainError(Slice& slice)
{
    if (frame_.inspection && !isInspectionWhole_) {
        const auto whole = inspector_->inspect(cursor_, cursorTime_, focus_.inspectedBody, slice);
        isInspectionWhole_ = whole != nullptr;
        frame_.inspection = whole ? whole : frame_.inspection;
        return isInspectionWhole_;
    }
    return !table_ || table_->addSolution(slice, lostFrom());
}

bool Timeline::scan(Slice& slice)
{
    // A zoomed window near the start should not wait for the end of a long run.
    const bool zoomIsReachable =
        zoomed_ && (whole_.isDone() || whole_.runner().time() >= zoomed_->series().window().low);
    return (!zoomIsReachable || zoomed_->work(slice)) && whole_.work(slice) && (!zoomed_ || zoomed_->work(slice));
}

bool Timeline::scanErrors(Slice& slice)
{
    return !errors_ || !focus_.showsError() || errors_->work(slice);
}

RunFrame Timeline::frame() const
{
    RunFrame frame = frame_;
    if (focus_.trails && trail_) {
        frame.trails = trail_->lines(cursor_);
    }
    return frame;
}

Curve Timeline::curveOf(const ChartView& chart) const
{
    const auto y = run_.indexOf(chart.channel);
    const auto x = run_.indexOf(chart.against);
    if (!y || (!x && !chart.against.empty())) {
        return {};
    }
    const bool needsErrors = errors_ && (run_.channels[*y].needsError || (x && run_.channels[*x].needsError));
    const Series& series = (zoomed_ && zoomed_->isDone() ? *zoomed_ : needsErrors ? *errors_ : whole_).series();
    Curve curve = x ? series.phaseCurve(*x, *y) : series.curve(*y);
    if (!x && *y == run_.indexOf(RunChannel::StepSize)) {
        curve.crosses = series.rejections();
    }
    return curve;
}

RunOverview Timeline::overview() const
{
    RunOverview overview{.computedUntil = whole_.runner().time(),
                         .complete = whole_.isDone(),
                         .evaluations =
                             whole_.runner().hasStarted() ? whole_.runner().simulation().effort().evaluations : 0,
                         .reach = whole_.reach(),
                         .events = whole_.series().events(),
                         .paths = whole_.paths()};
    overview.curves = mapped(focus_.charts, [&](const ChartView& chart) { return curveOf(chart); });
    if (whole_.runner().halt()) {
        overview.halt = describeHalt(run_, whole_.runner());
    }
    if (const Scan& measuring = errors_ ? *errors_ : whole_; measuring.isDone() && measuring.reference() != nullptr) {
        // In chaos and in a drawn scene, the end of the reference is no news unless the error is on a chart.
        const bool isExpected = run_.isChaotic() || run_.recipe->model->description().tools.board != nullptr;
        overview.note = isExpected && !focus_.showsError() ? std::nullopt : measuring.reference()->note(run_.label);
    }
    if (const auto caution = describeCaution(run_.label, whole_.runner())) {
        overview.note = overview.note ? Text::list({*caution, *overview.note}, " ") : *caution;
    }
    return overview;
}

std::optional<double> Timeline::neighbouringStep(double cursor, Direction direction, StopToken stop)
{
    Slice slice(stop);
    Runner runner(run_.recipe, &archive_.run, true);
    return run_.recipe->driver().neighbouringStep(runner, cursor, direction, slice);
}

/// The series only knows the first and the last event of a bucket; a replay finds those between.
std::vector<double> Timeline::eventsInside(Interval events, StopToken stop)
{
    constexpr std::size_t most = 10'000;
    Slice slice(stop);
    Runner runner(run_.recipe, &archive_.run);
    runner.seek(events.low, slice);
    std::vector<double> times{events.low};
    EventLog log(most);
    const bool exact = run_.recipe->pace() == Pace::Exact;
    while (runner.time() < events.high && times.size() < most && !runner.halt()) {
        log.clear();
        exact ? runner.runUntil(events.high, slice, {.events = &log}) : runner.stepForward(slice, {.events = &log});
        for (const Event& event : log.events()) {
            times.push_back(exact ? event.time : runner.time());
        }
    }
    times.push_back(events.high);
    return times;
}

std::optional<double> Timeline::neighbouringEvent(double cursor, Direction direction, StopToken stop)
{
    const auto sign = static_cast<double>(direction);
    const auto isBeyond = [&](double time) { return (time - cursor) * sign > run_.recipe->clock.toleranceAt(cursor); };
    std::vector<Interval> buckets = whole_.series().events();
    if (direction == Direction::Back) {
        std::ranges::reverse(buckets);
    }
    for (const Interval events : buckets) {
        if (isBeyond(events.low) || isBeyond(events.high)) {
            std::vector<double> times =
                events.contains(cursor) ? eventsInside(events, stop) : std::vector{events.low, events.high};
            std::erase_if(times, std::not_fn(isBeyond));
            return std::ranges::min(times, {}, [&](double time) { return time * sign; });
        }
    }
    return std::nullopt;
}

} // namespace korak
