#include "core/models/orbits/orbits.h"

#include "core/base/units.h"
#include "core/models/orbits/gravity.h"
#include "core/simulation/step_trace.h"

#include <Eigen/Core>

#include <numeric>

namespace korak::orbits {
namespace {

/// From this number of bodies on, vector instructions pay.
constexpr std::size_t many = 16;

std::string idOf(std::size_t component, std::size_t body)
{
    return std::string(component < 3 ? "" : "v") + "xyz"[component % 3] + std::to_string(body + 1);
}

} // namespace

Orbits::Orbits(std::vector<Body> bodies, std::size_t dimensions, double gravityConstant, double softening)
    : bodies_(std::move(bodies)), layout_{bodies_.size(), dimensions}, g_(gravityConstant),
      softeningSquared_(square(softening))
{
    std::ranges::transform(bodies_, std::back_inserter(masses_), &Body::mass);
    describe();
}

void Orbits::describe()
{
    // Any other constant of gravity means that the scenario has units of its own.
    const bool isMetric = std::abs(g_ / 6.674e-11 - 1) < 0.01;
    const auto unit = [&](const Text& metric) { return isMetric ? metric : Text(); };
    const std::size_t shown = std::min<std::size_t>(layout_.count - 1, 1);
    description_ = {.position = idOf(0, shown),
                    .velocity = idOf(3, shown),
                    .errorUnit = unit(units::metre()),
                    .timeUnit = unit(units::second()),
                    .bodies = static_cast<int>(layout_.count),
                    .inspectedParts = static_cast<int>(layout_.count),
                    .stage = {.dimensions = static_cast<int>(layout_.dimensions),
                              .lengthUnit = unit(units::metre()),
                              .trailShare = layout_.count > 300  ? 0
                                            : layout_.count > 10 ? 0.1
                                                                 : 0.5}};
    for (std::size_t body = 0; body < numberedBodies(); ++body) {
        for (std::size_t i = 0; i < 6; ++i) {
            description_.channels.push_back({idOf(i, body), Text::verbatim(idOf(i, body)),
                                             unit(i < 3 ? units::metre() : units::metrePerSecond()),
                                             i % 3 < layout_.dimensions});
        }
    }
    description_.channels.push_back(
        {"angular_momentum", words("Channel", "Angular momentum"), unit(units::jouleSecond())});
    addEnergyChannels(description_.channels, layout_.count > 30, unit(units::joule()));

    Stage& stage = description_.stage;
    stage.zIsUp = true;
    double fastest = 0;
    for (const Body& body : bodies_) {
        stage.home.include(body.position);
        fastest = std::max(fastest, length(body.velocity));
    }
    const double size = layout_.count > 1 && length(stage.home.size()) > 0 ? length(stage.home.size()) : 1;
    const double radius = size / 2 * (layout_.count > 10 ? 0.2 : 1);
    const Vec3 centre = stage.home.centre();
    stage.home.merge({centre - Vec3{radius, radius}, centre + Vec3{radius, radius}});
    stage.velocityScale = 0.25 * size / (fastest > 0 ? fastest : 1);
    const double pair = layout_.count > 1 ? g_ * masses_[0] * masses_[1] : 0;
    stage.forceScale = pair > 0 ? 0.15 * size * square(size) / pair : 0;
}

Motion Orbits::start(bool /*locating*/) const
{
    Motion motion{.y = std::vector<double>(2 * layout_.size())};
    for (std::size_t i = 0; i < layout_.count; ++i) {
        layout_.place(motion, i, bodies_[i].position, bodies_[i].velocity);
    }
    return motion;
}

Vec3 Orbits::pull(Vec3 offset) const
{
    const double squared = dot(offset, offset) + softeningSquared_;
    return g_ / (squared * std::sqrt(squared)) * offset;
}

void Orbits::acceleration(double /*t*/, ConstNumbers x, ConstNumbers /*v*/, ConstNumbers /*modes*/, Numbers a) const
{
    if (layout_.count >= many) {
        accelerateMany(layout_, x, masses_, g_, softeningSquared_, a);
        return;
    }
    // Each pair is visited once, since the two pull on each other equally.
    std::ranges::fill(a, 0.0);
    for (std::size_t i = 0; i < layout_.count; ++i) {
        const Vec3 here = layout_.get(x, i);
        Vec3 sum = layout_.get(a, i);
        for (std::size_t j = i + 1; j < layout_.count; ++j) {
            const Vec3 towards = pull(layout_.get(x, j) - here);
            sum = sum + masses_[j] * towards;
            layout_.set(a, j, layout_.get(a, j) - masses_[i] * towards);
        }
        layout_.set(a, i, sum);
    }
}

/// The two-body problem is run for millions of steps, and its one pair needs no loop.
void Orbits::derivative(double t, ConstNumbers y, ConstNumbers modes, Numbers slope) const
{
    if (layout_.count != 2 || layout_.dimensions != 2) {
        MechanicalModel::derivative(t, y, modes, slope);
        return;
    }
    // Each pair holds one component of both bodies.
    using Pair = Eigen::Array2d;
    const double dx = y[1] - y[0];
    const double dy = y[3] - y[2];
    const double squared = dx * dx + dy * dy + softeningSquared_;
    const double perCube = g_ / (squared * std::sqrt(squared));
    const Pair others(masses_[1], -masses_[0]);
    Eigen::Array4d::Map(slope.data()) = Eigen::Array4d::Map(&y[4]);
    Pair::Map(&slope[4]) = others * (perCube * dx);
    Pair::Map(&slope[6]) = others * (perCube * dy);
}

double Orbits::potential(const Motion& motion) const
{
    if (layout_.count >= many) {
        return potentialOfMany(layout_, motion.y, masses_, g_, softeningSquared_);
    }
    double sum = 0;
    for (std::size_t i = 0; i < layout_.count; ++i) {
        for (std::size_t j = i + 1; j < layout_.count; ++j) {
            const Vec3 offset = layout_.position(motion, j) - layout_.position(motion, i);
            sum -= g_ * masses_[i] * masses_[j] / std::sqrt(dot(offset, offset) + softeningSquared_);
        }
    }
    return sum;
}

/// Only a symmetric start puts two bodies at exactly one point, and only small systems have one.
bool Orbits::isSingular(const Motion& motion) const
{
    for (std::size_t i = 0; i < numberedBodies() && softeningSquared_ == 0; ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (motion.y[i] == motion.y[j] && layout_.position(motion, i) == layout_.position(motion, j)) {
                return true;
            }
        }
    }
    return false;
}

/// Two bodies that come at each other head on, and have passed or turned back within the step, have met in it.
void Orbits::checkStep(const Motion& before, const Motion& after) const
{
    const double h = after.t - before.t;
    for (std::size_t i = 0; i < numberedBodies() && softeningSquared_ == 0; ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Vec3 r = layout_.position(before, i) - layout_.position(before, j);
            const Vec3 next = layout_.position(after, i) - layout_.position(after, j);
            if (dot(r, next) > 0 && dot(r, layout_.velocity(after, i) - layout_.velocity(after, j)) <= 0) {
                continue;
            }
            const Vec3 v = layout_.velocity(before, i) - layout_.velocity(before, j);
            const double mu = g_ * (masses_[i] + masses_[j]);
            const bool headOn = mu > 0 && dot(r, v) <= 0 && length(cross(r, v)) <= 1e-12 * length(r) * length(v);
            if (headOn && length(r) <= 2 * length(v) * h + mu / dot(r, r) * h * h) {
                throw Halt(words("Orbits", "Bodies %1 and %2 meet within the next step.").with(j + 1, i + 1));
            }
        }
    }
}

Text Orbits::diagnose(const Motion& motion) const
{
    double least = 1e-6 * length(description_.stage.home.size());
    Text diagnosis;
    for (std::size_t i = 0; i < layout_.count; ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (const double distance = length(layout_.position(motion, i) - layout_.position(motion, j));
                distance < least) {
                least = distance;
                diagnosis = words("Orbits", "Bodies %1 and %2 have met.").with(j + 1, i + 1);
            }
        }
    }
    return diagnosis;
}

void Orbits::sample(const Motion& motion, Numbers channels, Detail detail) const
{
    auto out = channels.begin();
    double kinetic = 0;
    Vec3 angularMomentum;
    for (std::size_t i = 0; i < layout_.count; ++i) {
        const Vec3 r = layout_.position(motion, i);
        const Vec3 v = layout_.velocity(motion, i);
        kinetic += masses_[i] * dot(v, v) / 2;
        angularMomentum = angularMomentum + masses_[i] * cross(r, v);
        if (i < numberedBodies()) {
            out = std::ranges::copy(std::initializer_list<double>{r.x, r.y, r.z, v.x, v.y, v.z}, out).out;
        }
    }
    const double stored = detail == Detail::All || !description_.channels.back().costly ? potential(motion) : undefined;
    std::ranges::copy(std::initializer_list<double>{length(angularMomentum), kinetic + stored, kinetic, stored}, out);
}

void Orbits::draw(const Motion& motion, Scene& scene) const
{
    const bool few = layout_.count == numberedBodies();
    std::vector<double> a(layout_.size());
    if (few) {
        acceleration(motion.t, motion.y, {}, {}, a);
    }
    for (std::size_t i = 0; i < layout_.count; ++i) {
        const Vec3 r = layout_.position(motion, i);
        scene.balls.push_back({r, bodies_[i].radius});
        scene.handles.push_back({static_cast<int>(i) + 1, r, r, masses_[i]});
        if (few) {
            scene.arrows.push_back({r, layout_.velocity(motion, i), Scene::Arrow::Meaning::Velocity});
            scene.arrows.push_back({r, masses_[i] * layout_.get(a, i), Scene::Arrow::Meaning::Force});
        }
        if (!bodies_[i].name.empty() && scene.captions.size() < 100) {
            scene.captions.push_back({r, bodies_[i].name});
        }
    }
}

void Orbits::trailHeads(const Motion& motion, std::vector<Vec3>& points) const
{
    for (std::size_t i = 0; i < numberedBodies(); ++i) {
        points.push_back(layout_.position(motion, i));
    }
}

/// A moved body keeps its velocity, or it would only ever fall straight in.
void Orbits::apply(const Input& input, Motion& motion) const
{
    const auto i = static_cast<std::size_t>(input.body - 1);
    if (input.kind == Input::Kind::Move) {
        layout_.place(motion, i, input.vector, layout_.velocity(motion, i));
    } else if (input.kind == Input::Kind::Push && masses_[i] > 0) {
        layout_.place(motion, i, layout_.position(motion, i), layout_.velocity(motion, i) + input.vector / masses_[i]);
    }
}

Value Orbits::startAfter(const Input& input, const Value& values) const
{
    if (values["count"].number() > 0) {
        return {};
    }
    Motion motion = start(false);
    apply(input, motion);
    const auto i = static_cast<std::size_t>(input.body - 1);
    Value bodies = values["bodies"];
    const bool moved = input.kind == Input::Kind::Move;
    bodies.items()[i].set(moved ? "position" : "velocity",
                          toValue(moved ? layout_.position(motion, i) : layout_.velocity(motion, i),
                                  static_cast<int>(layout_.dimensions)));
    return Value::record({{"bodies", bodies}});
}

std::optional<Text> Orbits::objectionTo(std::string_view method) const
{
    if (method != "analytic") {
        return Model::objectionTo(method);
    }
    if (layout_.count != 2 || softeningSquared_ != 0) {
        return words("Orbits", "Kepler's solution holds only for two bodies without softening.");
    }
    return std::nullopt;
}

std::unique_ptr<Solution> Orbits::solve(const Motion& from) const
{
    return kepler(layout_, g_, masses_[0], masses_[1], from);
}

Components Orbits::components(int body) const
{
    Components result{.across = 0, .up = 1};
    const auto i = static_cast<std::size_t>(body - 1);
    for (std::size_t component = 0; component < 6; ++component) {
        if (component % 3 < layout_.dimensions) {
            result.items.push_back(
                {component / 3 * layout_.size() + component % 3 * layout_.count + i, idOf(component, i)});
        }
    }
    return result;
}

void Orbits::explainDerivative(const Motion& motion, ConstNumbers slope, StepTrace& trace) const
{
    constexpr std::size_t mostListed = 5;
    const auto i = static_cast<std::size_t>(trace.body - 1);
    const auto written = [&](Vec3 v) {
        return layout_.dimensions == 2 ? formula("(#; #)", v.x, v.y) : formula("(#; #; #)", v.x, v.y, v.z);
    };
    const auto pullOf = [&](std::size_t j) {
        return masses_[j] * pull(layout_.position(motion, j) - layout_.position(motion, i));
    };
    std::vector<std::size_t> others(layout_.count);
    std::iota(others.begin(), others.end(), std::size_t{0});
    std::erase(others, i);
    std::ranges::sort(others, {}, [&](std::size_t j) {
        return std::pair(std::isfinite(length(pullOf(j))) ? -length(pullOf(j)) : -infinity, j);
    });
    Vec3 rest;
    for (std::size_t rank = 0; rank < others.size(); ++rank) {
        if (rank < mostListed) {
            trace.line(formula("G m_j \\frac{r}{|r|^3} = #", written(pullOf(others[rank]))),
                       words("Trace", "towards body %1").with(others[rank] + 1));
        } else {
            rest = rest + pullOf(others[rank]);
        }
    }
    if (others.size() > mostListed) {
        trace.line(written(rest), words("Trace", "towards all the others"));
    }
    trace.line(formula("a = \\frac{ΣF}{m} = #", written(layout_.get(slope.subspan(layout_.size()), i))));
}

} // namespace korak::orbits
