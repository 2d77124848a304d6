#include "core/models/box/pair_list.h"

#include "core/base/prefetch.h"

namespace korak::box {

void PairList::sort(const std::vector<Ball>& balls, const Box& box, double reach)
{
    const Space space = box.space();
    grid_.layOut(space.corner(), reach, space.periodic, 4 * balls.size());
    grid_.sort(balls.size(), [&](std::size_t i) { return space.wrapped(balls[i].x); });
}

const std::vector<std::uint32_t>& PairList::orderByCell(const std::vector<Ball>& balls, const Box& box)
{
    forget();
    sort(balls, box, std::max(2 * box.largestRadius(), box.spacing()));
    return grid_.order();
}

const std::vector<PairList::Pair>& PairList::overlapping(const std::vector<Ball>& balls, const Box& box, double travel,
                                                         StopToken stop)
{
    const Chunks chunks(balls.size(), 512);
    const double diameter = 2 * box.largestRadius();
    const double rounding = 1e-5 * diameter;
    closed_ += 2 * travel + rounding;
    const bool searches = !(closed_ < skin_);
    if (searches) {
        // Balls that would cross a skin in one tick gain nothing from it.
        const double useful = std::min(0.55 * box.spacing(), diameter);
        skin_ = 2 * travel < useful ? std::max(useful, 2 * rounding) : 2 * rounding;
        closed_ = rounding;
        sort(balls, box, diameter + skin_);
        parts_.resize(chunks.count());
    }
    chunks.inParallel([&](Chunk chunk) {
        if (searches) {
            list(balls, diameter + skin_, chunk, stop);
        }
        check(balls, box.space(), parts_[chunk.index]);
    });
    found_.clear();
    for (const Part& part : parts_) {
        found_.insert(found_.end(), part.found.begin(), part.found.end());
    }
    return found_;
}

void PairList::list(const std::vector<Ball>& balls, double reach, Chunk chunk, StopToken stop)
{
    Part& part = parts_[chunk.index];
    std::ranges::for_each(part.pairs, &std::vector<Pair>::clear);
    std::vector<Near> near(512);
    std::size_t count = 0;
    const auto sortIntoTiers = [&, perGap = tiers / skin_] {
        stop.poll();
        for (const auto& [places, squaredDistance] : std::span(near).first(count)) {
            const Pair pair{grid_.order()[places.a], grid_.order()[places.b]};
            const double gap = std::sqrt(squaredDistance) - balls[pair.a].radius - balls[pair.b].radius;
            if (const double tier = std::max(gap * perGap, 0.0); tier < tiers && pair.a != pair.b) {
                part.pairs[static_cast<std::size_t>(tier)].push_back(pair);
            }
        }
        count = 0;
    };
    const Vec3* points = grid_.points().data();
    grid_.forEachStretch(chunk, SortedGrid::Neighbours::Later,
                         [&](std::uint32_t place, const SortedGrid::Stretch& stretch) {
                             if (const std::size_t most = stretch.end - stretch.begin; count + most > near.size()) {
                                 sortIntoTiers();
                                 near.resize(std::max({near.size(), most}));
                             }
                             // Each is written down and only the near ones are kept, since a processor could not
                             // foresee a branch here.
                             const Vec3 centre = points[place] - stretch.shift;
                             Near* next = near.data() + count;
                             for (std::uint32_t other = stretch.begin; other < stretch.end; ++other) {
                                 const Vec3 d = points[other] - centre;
                                 const double squaredDistance = dot(d, d);
                                 *next = {{place, other}, squaredDistance};
                                 next += squaredDistance < reach * reach ? 1 : 0;
                             }
                             count = static_cast<std::size_t>(next - near.data());
                         });
    sortIntoTiers();
}

void PairList::check(const std::vector<Ball>& balls, const Space& space, Part& part) const
{
    constexpr std::size_t ahead = 12;
    const bool outgrowsCache = balls.size() > 20'000;
    const Space here = space;
    part.found.clear();
    for (std::size_t tier = 0; tier < tiers && static_cast<double>(tier) * skin_ <= closed_ * tiers; ++tier) {
        const std::span pairs = part.pairs[tier];
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const Pair pair = pairs[i];
            if (outgrowsCache && i + ahead < pairs.size()) {
                prefetch(balls[pairs[i + ahead].a]);
                prefetch(balls[pairs[i + ahead].b]);
            }
            const Ball& a = balls[pair.a];
            const Ball& b = balls[pair.b];
            if (const Vec3 d = here.between(a.x, b.x); dot(d, d) < square(a.radius + b.radius)) {
                part.found.push_back(pair);
            }
        }
    }
}

} // namespace korak::box
