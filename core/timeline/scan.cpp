#include "core/timeline/scan.h"

namespace korak {

Scan::Scan(const RunPlan& run, Archive& archive, Interval window, Purpose purpose)
    : purpose_(purpose), runner_(run.recipe, &archive.run), series_(window, run.channels.size()),
      errorChannel_(run.indexOf(RunChannel::Error)), values_(run.channels.size()), startAt_(window.low),
      nextLandmark_(window.low)
{
    if (purpose != Purpose::Channels) {
        reference_.emplace(run, archive.references);
    }
    for (std::size_t channel = 0; channel < run.channels.size(); ++channel) {
        smoothOwn_.insert(smoothOwn_.end(), run.channels[channel].isOwn && !run.channels[channel].needsError ? 1 : 0,
                          channel);
    }
}

void Scan::resume(const RunPlan& run, Archive& archive, double time)
{
    startAt_ = std::max(series_.truncate(std::min(time, reachedTime())), series_.window().low);
    nextLandmark_ = *startAt_;
    runner_ = Runner(run.recipe, &archive.run);
    if (reference_) {
        reference_.emplace(run, archive.references);
    }
    reach_ = *startAt_ == series_.window().low ? Bounds() : reach_;
    std::erase_if(waypoints_, [&](const auto& waypoint) { return waypoint.first >= *startAt_; });
    target_.reset();
    events_.clear();
    recorded_ = done_ = false;
}

bool Scan::work(Slice& slice, double until)
{
    if (startAt_ && !runner_.seek(*startAt_, slice)) {
        return false;
    }
    startAt_.reset();
    while (!done_) {
        if (!recorded_ && !record(slice)) {
            return false;
        }
        const bool exact = runner_.recipe().pace() == Pace::Exact;
        done_ = runner_.time() >= series_.window().high || runner_.halt() || (!exact && runner_.isFinished()) ||
                (!runner_.recipe().method->timeless && runner_.time() >= runner_.recipe().clock.span().high);
        done_ = done_ || (purpose_ == Purpose::Error && std::isfinite(reference_->lostFrom()));
        if (done_ || runner_.time() >= until) {
            break;
        }
        if (slice.isOver() || !moveOn(slice)) {
            return false;
        }
    }
    return true;
}

bool Scan::moveOn(Slice& slice)
{
    const double from = runner_.time();
    const Recipe& recipe = runner_.recipe();
    if (recipe.pace() == Pace::Exact && !target_) {
        // A smooth curve needs every bucket, and its corners need the events.
        constexpr int mostEventStops = 4;
        const bool hasNextStep = !runner_.isFinished() && from >= recipe.clock.span().low;
        const double nextStep = hasNextStep ? recipe.clock.timeOf(runner_.step() + 1) : infinity;
        target_ = std::min({nextLandmark_, series_.window().high, nextStep, runner_.nextInputTime()});
        if (const double event = runner_.simulation().nextTime();
            event > from && event < *target_ && ++eventStops_ <= mostEventStops) {
            target_ = event;
        }
    }
    std::vector<double> rejected;
    const Listeners listeners{.events = &events_, .rejectedSteps = &rejected};
    if (!(target_ ? runner_.runUntil(*target_, slice, listeners) : runner_.stepForward(slice, listeners))) {
        return false;
    }
    target_.reset();
    for (const double step : rejected) {
        series_.addRejection(runner_.time(), step);
    }
    for (const Event& event : events_.events()) {
        // Under the frame clocks a tick's own time is not the run's.
        series_.addEvent(recipe.pace() == Pace::Exact ? event.time : runner_.time());
    }
    events_.clear();
    if (recipe.pace() == Pace::Adaptive && !runner_.halt()) {
        fillInside(from);
    }
    recorded_ = runner_.halt().has_value();
    return true;
}

void Scan::fillInside(double from)
{
    const auto modelChannels = std::span(values_).first(errorChannel_);
    const double first = std::max(from, series_.window().low);
    const double last = std::min(runner_.time(), series_.window().high + 2 * series_.bucketLength());
    for (int i = 1; first + i * series_.bucketLength() < last; ++i) {
        const double t = first + i * series_.bucketLength();
        runner_.simulation().visitInside(t, [&] {
            runner_.simulation().sample(modelChannels, Detail::All);
            series_.add(t, modelChannels);
            runner_.derive(values_, t);
            for (const std::size_t channel : smoothOwn_) {
                series_.add(t, std::span(values_).subspan(channel, 1), channel);
            }
        });
    }
}

std::vector<std::vector<Vec3>> Scan::paths() const
{
    std::vector<std::vector<Vec3>> paths;
    for (std::size_t body = 0; !waypoints_.empty() && body < waypoints_.front().second.size(); ++body) {
        paths.push_back(mapped(waypoints_, [&](const auto& waypoint) { return waypoint.second[body]; }));
    }
    return paths;
}

bool Scan::record(Slice& slice)
{
    const double t = runner_.time();
    if (reference_ && !reference_->seek(t, slice)) {
        return false;
    }
    runner_.sample(values_, Detail::All);
    if (reference_) {
        values_[errorChannel_] = reference_->errorOf(runner_.simulation());
        runner_.derive(values_, t);
    }
    if (runner_.recipe().pace() == Pace::Exact) {
        series_.add(t, values_);
    } else {
        series_.addStep(t, values_);
    }
    if (t >= nextLandmark_) {
        nextLandmark_ = std::max(t + series_.bucketLength(), std::nextafter(t, infinity));
        eventStops_ = 0;
        const std::vector<Vec3> heads = runner_.simulation().trailHeads();
        std::ranges::for_each(heads, [&](Vec3 head) { reach_.include(head); });
        constexpr double mostWaypoints = 400;
        if (runner_.recipe().model->description().tools.board != nullptr &&
            (waypoints_.empty() || t >= waypoints_.back().first + series_.window().span() / mostWaypoints)) {
            waypoints_.emplace_back(t, heads);
            // A scene of many bodies leaves no trails, but the camera must still know where they go.
            if (heads.empty() && waypoints_.size() % 4 == 0) {
                Scene scene;
                runner_.simulation().draw(scene);
                std::ranges::for_each(scene.handles, [&](const Scene::Handle& body) { reach_.include(body.drawnAt); });
            }
        }
    }
    slice.spend(50);
    return recorded_ = true;
}

} // namespace korak
