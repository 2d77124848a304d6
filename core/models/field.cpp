// A particle carried by a velocity field:  r' = u(r).
//
// The circle, u = rate (-y, x), turns the plane rigidly. Every tangent leaves the circle outwards, so Euler spirals
// out at any step: that is error. The feather, u = (1, -rate y), pulls towards the x axis. Once rate h passes 2,
// Euler overshoots by more than it corrects: that is instability.

#include "core/base/units.h"
#include "core/methods/ode_model.h"
#include "core/models/models.h"
#include "core/simulation/step_trace.h"

namespace korak {
namespace {

struct Flow {
    bool isCircle;
    double rate;

    Vec3 velocityAt(Vec3 r) const { return isCircle ? Vec3{-rate * r.y, rate * r.x} : Vec3{1, -rate * r.y}; }
};

class Streamline : public Solution {
public:
    Streamline(Flow flow, const Motion& from) : flow_(flow), t0_(from.t), x0_(from.y[0]), y0_(from.y[1]) {}

    void evaluate(Motion& motion, StepTrace* trace) const override
    {
        const double t = motion.t - t0_;
        const double phase = flow_.rate * t;
        if (flow_.isCircle) {
            motion.y = {x0_ * std::cos(phase) - y0_ * std::sin(phase), x0_ * std::sin(phase) + y0_ * std::cos(phase)};
        } else {
            motion.y = {x0_ + t, y0_ * std::exp(-phase)};
        }
        if (trace != nullptr && flow_.isCircle) {
            trace->begin(words("Trace", "The formula"),
                         formula(R"(x = x_0 "cos" kt - y_0 "sin" kt;   y = x_0 "sin" kt + y_0 "cos" kt)"));
            trace->line(formula(R"(x = #·"cos"(#) - #·"sin"(#) = #)", x0_, phase, y0_, phase, motion.y[0]));
            trace->line(formula(R"(y = #·"sin"(#) + #·"cos"(#) = #)", x0_, phase, y0_, phase, motion.y[1]));
        } else if (trace != nullptr) {
            trace->begin(words("Trace", "The formula"), formula("x = x_0 + t;   y = y_0 e^{-kt}"));
            trace->line(formula("x = # + # = #;   y = #·e^# = #", x0_, t, motion.y[0], y0_, -phase, motion.y[1]));
        }
    }

private:
    Flow flow_;
    double t0_;
    double x0_;
    double y0_;
};

class Field : public OdeModel {
public:
    explicit Field(const Value& values)
        : flow_{values["kind"].text() == "circle", values["rate"].number()},
          start_{values["x"].number(), values["y"].number()}
    {
        description_ = {
            .channels = {{"x", Text::verbatim("x"), units::metre(), true},
                         {"y", Text::verbatim("y"), units::metre(), true}},
            .position = "y",
            .velocity = "x",
            .errorUnit = units::metre(),
            .timeUnit = units::second(),
            .stage = {.lengthUnit = units::metre(), .velocityScale = 0.4, .trailShare = 1, .startsAtClick = true}};
        description_.stage.home.include({-1, -1});
        description_.stage.home.include({1, 1});
    }

    Motion start(bool /*locating*/) const override { return {.y = {start_.x, start_.y}}; }

    void derivative(double /*t*/, ConstNumbers y, ConstNumbers /*modes*/, Numbers slope) const override
    {
        const Vec3 u = flow_.velocityAt({y[0], y[1]});
        slope[0] = u.x;
        slope[1] = u.y;
    }

    void sample(const Motion& motion, Numbers channels, Detail /*detail*/) const override
    {
        std::ranges::copy(motion.y, channels.begin());
    }
    void trailHeads(const Motion& motion, std::vector<Vec3>& points) const override
    {
        points.push_back({motion.y[0], motion.y[1]});
    }

    void draw(const Motion& motion, Scene& scene) const override
    {
        const Vec3 r{motion.y[0], motion.y[1]};
        scene.flow = [flow = flow_](Vec3 point) { return flow.velocityAt(point); };
        scene.balls.push_back({r});
        scene.handles.push_back({.drawnAt = r, .position = r});
        scene.arrows.push_back({r, flow_.velocityAt(r)});
    }

    /// The field alone decides the velocity, so a push does nothing.
    void apply(const Input& input, Motion& motion) const override
    {
        if (input.kind == Input::Kind::Move) {
            motion.y = {input.vector.x, input.vector.y};
        }
    }

    Value startAfter(const Input& input, const Value& /*values*/) const override
    {
        return input.kind == Input::Kind::Move ? Value::record({{"x", input.vector.x}, {"y", input.vector.y}})
                                               : Value();
    }

    std::optional<Text> objectionTo(std::string_view method) const override
    {
        return method == "analytic" ? std::nullopt : Model::objectionTo(method);
    }
    std::unique_ptr<Solution> solve(const Motion& from) const override
    {
        return std::make_unique<Streamline>(flow_, from);
    }

    void explainDerivative(const Motion& motion, ConstNumbers slope, StepTrace& trace) const override
    {
        trace.line(flow_.isCircle ? formula("x' = -k·y = -#·# = #;   y' = k·x = #·# = #", flow_.rate, motion.y[1],
                                            slope[0], flow_.rate, motion.y[0], slope[1])
                                  : formula("x' = 1;   y' = -k·y = -#·# = #", flow_.rate, motion.y[1], slope[1]));
    }

private:
    Flow flow_;
    Vec3 start_;
};

Parameter coordinate(const char* key, double fallback)
{
    return {.key = key,
            .label = words("Field", "Initial %1").with(key),
            .help = words("Field", "Where the particle starts. A click in the viewport sets it too."),
            .unit = units::metre(),
            .fallback = fallback,
            .slider = {-2, 2}};
}

} // namespace

ModelInfo models::field()
{
    return {.id = "field",
            .name = words("Field", "Velocity field"),
            .help = words("Field", "A particle that always moves with the field's velocity at its place."),
            .step = 0.1,
            .parameters = {{.key = "kind",
                            .label = words("Field", "Field"),
                            .help = words("Field", "The circle is k·(−y, x), and the feather is (1, −k·y)."),
                            .kind = Parameter::Kind::Choice,
                            .fallback = "circle",
                            .choices = {{"circle", words("Field", "Circle")}, {"feather", words("Field", "Feather")}}},
                           {.key = "rate",
                            .label = words("Field", "Rate k"),
                            .help = words("Field", "How fast the circle turns, or the feather pulls towards its axis."),
                            .unit = units::perSecond(),
                            .fallback = 1,
                            .slider = {0, 10},
                            .live = true},
                           coordinate("x", 1),
                           coordinate("y", 0)},
            .equations = {formula("r' = u(r)"), formula("u = k·(-y; x)  ∨  u = (1; -k·y)")},
            .build = [](const Value& values, std::uint64_t) { return std::make_shared<Field>(values); }};
}

} // namespace korak
