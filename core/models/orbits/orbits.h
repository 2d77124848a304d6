// Point masses under their own gravity:  a_i = G sum over j of m_j (r_j - r_i) / (|r_j - r_i|^2 + softening^2)^(3/2).
//
// However many bodies there are, a method sees one state vector: all x, all y, all z, and then the velocities likewise.

#pragma once

#include "core/methods/ode_model.h"

namespace korak::orbits {

struct Body {
    double mass = 1;
    Vec3 position;
    Vec3 velocity;
    double radius = 0;
    std::string name;
};

/// Where each body's numbers are in a list of positions or of velocities.
struct Layout {
    std::size_t count = 0;
    std::size_t dimensions = 2;

    std::size_t size() const { return count * dimensions; }
    Vec3 get(ConstNumbers all, std::size_t body) const
    {
        return {all[body], all[count + body], dimensions == 3 ? all[2 * count + body] : 0};
    }

    void set(Numbers all, std::size_t body, Vec3 vector) const
    {
        all[body] = vector.x;
        all[count + body] = vector.y;
        if (dimensions == 3) {
            all[2 * count + body] = vector.z;
        }
    }

    Vec3 position(const Motion& motion, std::size_t body) const { return get(motion.y, body); }
    Vec3 velocity(const Motion& motion, std::size_t body) const
    {
        return get(ConstNumbers(motion.y).subspan(size()), body);
    }

    void place(Motion& motion, std::size_t body, Vec3 position, Vec3 velocity) const
    {
        set(motion.y, body, position);
        set(Numbers(motion.y).subspan(size()), body, velocity);
    }
};

class Orbits final : public MechanicalModel {
public:
    Orbits(std::vector<Body> bodies, std::size_t dimensions, double gravityConstant, double softening);

    Motion start(bool locating) const override;
    std::size_t positionCount() const override { return layout_.size(); }
    bool dependsOnVelocity() const override { return false; }
    void acceleration(double t, ConstNumbers x, ConstNumbers v, ConstNumbers modes, Numbers a) const override;
    void derivative(double t, ConstNumbers y, ConstNumbers modes, Numbers slope) const override;
    std::int64_t evaluationWork() const override
    {
        return static_cast<std::int64_t>(2 * layout_.count * layout_.count) + 10;
    }
    bool isSingular(const Motion& motion) const override;
    void checkStep(const Motion& before, const Motion& after) const override;
    Text diagnose(const Motion& motion) const override;

    void sample(const Motion& motion, Numbers channels, Detail detail) const override;
    void draw(const Motion& motion, Scene& scene) const override;
    void trailHeads(const Motion& motion, std::vector<Vec3>& points) const override;
    void apply(const Input& input, Motion& motion) const override;
    Value startAfter(const Input& input, const Value& values) const override;

    std::optional<Text> objectionTo(std::string_view method) const override;
    std::unique_ptr<Solution> solve(const Motion& from) const override;

    Components components(int body) const override;
    void explainDerivative(const Motion& motion, ConstNumbers slope, StepTrace& trace) const override;

private:
    void describe();
    /// The acceleration towards a unit mass at this offset.
    Vec3 pull(Vec3 offset) const;
    double potential(const Motion& motion) const;
    std::size_t numberedBodies() const { return std::min<std::size_t>(layout_.count, 10); }

    std::vector<Body> bodies_;
    std::vector<double> masses_;
    Layout layout_;
    double g_;
    double softeningSquared_;
};

std::unique_ptr<Solution> kepler(const Layout& layout, double gravityConstant, double mass1, double mass2,
                                 const Motion& from);

} // namespace korak::orbits
