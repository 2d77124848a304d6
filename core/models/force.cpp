// A constant force on a free mass:  m x'' = F.
//
// The acceleration a = F/m is constant, so x = x0 + v0 t + a t^2 / 2. A method of second order or higher follows
// that parabola exactly, while the two Euler methods miss it by a h t / 2, one on each side.

#include "core/base/units.h"
#include "core/models/body_on_line.h"
#include "core/models/models.h"

namespace korak {
namespace {

class Parabola : public Solution {
public:
    Parabola(const Motion& from, double a) : t0_(from.t), x0_(from.y[0]), v0_(from.y[1]), a_(a) {}

    void evaluate(Motion& motion, StepTrace* trace) const override
    {
        const double t = motion.t - t0_;
        motion.y = {x0_ + v0_ * t + a_ * t * t / 2, v0_ + a_ * t};
        if (trace != nullptr) {
            trace->begin(words("Trace", "The formula"), formula("x = x_0 + v_0 t + \\frac{a t^2}{2};   v = v_0 + a t"));
            trace->line(formula("x = # + #·# + \\frac{#·#^2}{2} = #", x0_, v0_, t, a_, t, motion.y[0]));
            trace->line(formula("v = # + #·# = #", v0_, a_, t, motion.y[1]));
        }
    }

private:
    double t0_;
    double x0_;
    double v0_;
    double a_;
};

class ConstantForce : public BodyOnLine {
public:
    explicit ConstantForce(const Value& values) : BodyOnLine(values), force_(values["force"].number())
    {
        Stage& stage = description_.stage;
        stage.home.include({x0_ - 0.5});
        stage.home.include({x0_ + 0.5});
        stage.velocityScale = 1;
        stage.forceScale = 5 / mass_;
        stage.trailShare = 1;
    }

    bool dependsOnVelocity() const override { return false; }

    std::optional<Text> objectionTo(std::string_view method) const override
    {
        return method == "analytic" ? std::nullopt : Model::objectionTo(method);
    }

    std::unique_ptr<Solution> solve(const Motion& from) const override
    {
        return std::make_unique<Parabola>(from, force_ / mass_);
    }

private:
    double force(double /*t*/, double /*x*/, double /*v*/) const override { return force_; }
    void explainForces(const Motion& /*motion*/, StepTrace& trace) const override
    {
        trace.line(formula("F = #", force_));
    }
    double potential(double x) const override { return -force_ * x; }

    double force_;
};

} // namespace

ModelInfo models::force()
{
    return {.id = "force",
            .name = words("Force", "Constant force"),
            .help = words("Force", "A mass pulled along a line by a force that never changes."),
            .step = 1,
            .parameters = {{.key = "force",
                            .label = words("Force", "Force"),
                            .help = words("Force", "The force on the body; positive is to the right."),
                            .unit = units::newton(),
                            .fallback = 10,
                            .slider = {-20, 20},
                            .live = true},
                           massParameter(),
                           BodyOnLine::positionParameter(0),
                           BodyOnLine::velocityParameter()},
            .equations = {formula("m·x'' = F"), formula("x = x_0 + v_0·t + \\frac{F}{2m}·t^2")},
            .build = [](const Value& values, std::uint64_t) { return std::make_shared<ConstantForce>(values); }};
}

} // namespace korak
