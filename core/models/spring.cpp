// A mass on a spring, with damping and a periodic drive:  m x'' = -k x - c x' + F cos(w t).
//
// x is measured from the spring's rest length. Without damping and drive the energy m v^2 / 2 + k x^2 / 2 is
// constant, so whatever the energy chart shows is the method's doing.

#include "core/base/units.h"
#include "core/models/body_on_line.h"
#include "core/models/models.h"
#include "core/models/oscillator.h"

namespace korak {
namespace {

class Spring : public BodyOnLine {
public:
    explicit Spring(const Value& values)
        : BodyOnLine(values), constants_{.mass = mass_,
                                         .damping = values["damping"].number(),
                                         .stiffness = values["stiffness"].number(),
                                         .driveForce = values["drive_force"].number(),
                                         .driveFrequency = values["drive_frequency"].number()}
    {
        const double frequency = constants_.stiffness > 0 ? std::sqrt(constants_.stiffness / mass_) : 1;
        // The wall is drawn clear of ten undamped swings, so that it stays put while the damping is changed.
        const Oscillator undamped({mass_, 0, constants_.stiffness, constants_.driveForce, constants_.driveFrequency},
                                  start(false));
        double swing = 0;
        for (int look = 0; look < 126; ++look) {
            Motion motion{.t = look * 0.5 / frequency};
            undamped.evaluate(motion, nullptr);
            swing = std::max(swing, std::abs(motion.y[0]));
        }
        const double reach = swing > 0 ? swing : 1;
        anchor_ = -3 * reach;
        Stage& stage = description_.stage;
        stage.home.include({anchor_});
        stage.home.include({1.5 * reach});
        stage.velocityScale = 0.6 / frequency;
        stage.forceScale = 0.6 / (mass_ * square(frequency));
        stage.trailShare = 0;
    }

    bool dependsOnVelocity() const override { return constants_.damping != 0; }

    std::optional<Text> objectionTo(std::string_view method) const override
    {
        return method == "analytic" ? std::nullopt : Model::objectionTo(method);
    }

    std::unique_ptr<Solution> solve(const Motion& from) const override
    {
        return std::make_unique<Oscillator>(constants_, from);
    }

    void draw(const Motion& motion, Scene& scene) const override
    {
        scene.walls.push_back({.point = {anchor_}, .normal = {1}});
        scene.links.push_back({{anchor_}, {motion.y[0]}, Scene::Link::Style::Coil});
        BodyOnLine::draw(motion, scene);
    }

private:
    double force(double t, double x, double v) const override
    {
        return -constants_.stiffness * x - constants_.damping * v + drive(t);
    }

    double drive(double t) const
    {
        return constants_.driveForce == 0 ? 0 : constants_.driveForce * std::cos(constants_.driveFrequency * t);
    }

    void explainForces(const Motion& motion, StepTrace& trace) const override
    {
        const double k = constants_.stiffness;
        const double c = constants_.damping;
        trace.line(formula("-k x = -#·# = #", k, motion.y[0], -k * motion.y[0]), words("Trace", "spring"));
        if (c != 0) {
            trace.line(formula("-c v = -#·# = #", c, motion.y[1], -c * motion.y[1]), words("Trace", "damping"));
        }
        if (constants_.driveForce != 0) {
            trace.line(formula(R"(F "cos" ωt = #)", drive(motion.t)), words("Trace", "drive"));
        }
    }

    double potential(double x) const override { return constants_.stiffness * x * x / 2; }

    Oscillator::Constants constants_;
    double anchor_ = 0;
};

} // namespace

ModelInfo models::spring()
{
    return {.id = "spring",
            .name = words("Spring", "Mass on a spring"),
            .help = words("Spring", "The harmonic oscillator, with damping and a periodic drive."),
            .duration = 20,
            .step = 0.05,
            .parameters = {massParameter(),
                           {.key = "stiffness",
                            .label = words("Spring", "Stiffness"),
                            .help = words("Spring", "k in the spring's force −k·x."),
                            .unit = units::newtonPerMetre(),
                            .fallback = 1,
                            .range = notNegative,
                            .slider = {0.1, 1000},
                            .live = true},
                           {.key = "damping",
                            .label = words("Spring", "Damping"),
                            .help = words("Spring", "c in the damping force −c·v."),
                            .unit = units::kilogramPerSecond(),
                            .fallback = 0,
                            .range = notNegative,
                            .slider = {0, 5},
                            .live = true},
                           BodyOnLine::positionParameter(1),
                           BodyOnLine::velocityParameter(),
                           {.key = "drive_force",
                            .label = words("Spring", "Drive force"),
                            .help = words("Spring", "F in the driving force F·cos(ω·t)."),
                            .unit = units::newton(),
                            .fallback = 0,
                            .slider = {0, 5},
                            .live = true,
                            .advanced = true},
                           {.key = "drive_frequency",
                            .label = words("Spring", "Drive frequency"),
                            .help = words("Spring", "ω in the driving force F·cos(ω·t)."),
                            .unit = units::radianPerSecond(),
                            .fallback = 0,
                            .slider = {0, 5},
                            .live = true,
                            .advanced = true}},
            .equations = {formula("m·x'' = -k·x - c·x' + F·\"cos\"(ω·t)"),
                          formula("E = \\frac{m·v^2}{2} + \\frac{k·x^2}{2}")},
            .build = [](const Value& values, std::uint64_t) { return std::make_shared<Spring>(values); }};
}

} // namespace korak
