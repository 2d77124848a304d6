#include "core/run/clock.h"

#include "core/base/random.h"
#include "core/base/units.h"

namespace korak {

Clock::Clock(Interval span, double step, const Value& settings, std::uint64_t seed)
    : span_(span), step_(step), jitter_(settings["frame_jitter"].number()), seed_(seed)
{
    const std::string& mode = settings["clock"].text();
    mode_ = mode == "per-frame" ? Mode::PerFrame : mode == "frame-time" ? Mode::FrameTime : Mode::Fixed;
    frameRate_ = settings["frame_rate"].given() ? settings["frame_rate"].number() : frameRate_;
    for (const double length : settings["frame_times"].numbers()) {
        if (listedEnds_.empty()) {
            listedEnds_.push_back(0);
        }
        listedEnds_.push_back(listedEnds_.back() + length);
    }
    lastStep_ = search(span.high, std::int64_t{1} << 52);
}

double Clock::meanStep() const
{
    if (mode_ == Mode::Fixed) {
        return step_;
    }
    return listedEnds_.empty() ? 1 / frameRate_ : listedEnds_.back() / static_cast<double>(listedEnds_.size() - 1);
}

double Clock::frameEnd(std::int64_t frame) const
{
    if (!listedEnds_.empty()) {
        const auto [cycles, rest] = std::lldiv(frame, std::ssize(listedEnds_) - 1);
        return span_.low + static_cast<double>(cycles) * listedEnds_.back() +
               listedEnds_[static_cast<std::size_t>(rest)];
    }
    // Each frame ends a little early or late, so its length is off by at most the jitter and no drift builds up.
    const double lateness =
        frame == 0 ? 0 : Random(seed_, static_cast<std::uint64_t>(frame)).between(-0.5, 0.5) * jitter_;
    return span_.low + (static_cast<double>(frame) + lateness) * (1 / frameRate_);
}

Stride Clock::strideTo(std::int64_t n) const
{
    if (mode_ != Mode::FrameTime) {
        return {.to = span_.low + static_cast<double>(n) * step_, .length = step_};
    }
    const bool even = listedEnds_.empty() && jitter_ == 0;
    return {.to = frameEnd(n), .length = even ? 1 / frameRate_ : frameEnd(n) - frameEnd(n - 1)};
}

std::int64_t Clock::search(double t, std::int64_t last) const
{
    const double reach = t + toleranceAt(t);
    // The estimate is off by less than one turn of the frame list.
    const double estimate = std::floor((t - span_.low) / meanStep());
    const double slack = 2 + static_cast<double>(listedEnds_.size());
    auto low = static_cast<std::int64_t>(std::clamp(estimate - slack, 0.0, static_cast<double>(last)));
    auto high = static_cast<std::int64_t>(std::clamp(estimate + slack, 0.0, static_cast<double>(last)));
    while (low < high) {
        const std::int64_t middle = high - (high - low) / 2;
        if (timeOf(middle) <= reach) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

std::int64_t Clock::stepAt(double t) const
{
    return search(t, lastStep_);
}

double Clock::boundaryFrom(double t) const
{
    const std::int64_t n = stepAt(t);
    if (timeOf(n) >= t - toleranceAt(t)) {
        return timeOf(n);
    }
    return n < lastStep_ ? timeOf(n + 1) : infinity;
}

Parameters clockSettings()
{
    return {
        {.key = "steps_per_frame",
         .label = words("Clock", "Steps per frame"),
         .help = words("Clock", "Another way to give the step: h = 1 / (frame rate · steps per frame)."),
         .kind = Parameter::Kind::Integer,
         .range = {1, 1e9},
         .slider = {1, 128},
         .advanced = true},
        {.key = "frame_rate",
         .label = words("Clock", "Frame rate"),
         .help = words("Clock", "How many frames the imagined game draws in a second."),
         .unit = units::perSecond(),
         .fallback = 60,
         .range = positive,
         .slider = {10, 240},
         .advanced = true},
        {.key = "clock",
         .label = words("Clock", "Clock"),
         .help = words("Clock",
                       "How the steps follow the frames. Only the fixed clock gives one answer at every frame rate."),
         .kind = Parameter::Kind::Choice,
         .fallback = "fixed",
         .choices = {{"fixed", words("Clock", "Fixed step")},
                     {"per-frame", words("Clock", "One step a frame")},
                     {"frame-time", words("Clock", "Step of the frame's length")}},
         .advanced = true},
        {.key = "frame_jitter",
         .label = words("Clock", "Frame jitter"),
         .help = words("Clock", "The largest share by which a frame is longer or shorter, at random from the seed."),
         .fallback = 0,
         .range = {0, 1},
         .slider = {0, 1},
         .advanced = true},
        {.key = "frame_times",
         .label = words("Clock", "Frame lengths"),
         .help = words("Clock", "A list of frame lengths that repeats, in place of the frame rate and its jitter."),
         .unit = units::second(),
         .kind = Parameter::Kind::Numbers,
         .fallback = Value::list(),
         .range = positive,
         .length = {0, 10000},
         .advanced = true}};
}

} // namespace korak
