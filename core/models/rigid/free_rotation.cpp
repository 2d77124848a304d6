// The body without torque (Jacobi 1849). In its own frame its angular momentum m circles the axis c of the largest
// or of the smallest moment. With b the middle axis and a the remaining one,
//     m_a = A cn u,   m_b = B sn u,   m_c = C dn u,   u = u0 + rate t.
// In the world m stands still, which fixes the orientation but for a turn psi about m. With k = 1 / I, that turn grows
// at
//     psi' = |m| k_c + |m| (k_a - k_c) / (1 - n sn^2 u),
// whose integral is elliptic of the third kind. Near the middle axis sn dwells long at 1 and at -1: the flip.

#include "core/models/elliptic.h"
#include "core/models/rigid/body.h"

namespace korak::rigid {
namespace {

class FreeRotation : public Solution {
public:
    FreeRotation(const Constants& constants, const Motion& from)
        : start_(from.y), t0_(from.t), inertia_(constants.inertia),
          acceleration_(constants.totalForce() / constants.mass), turningAxis_(constants.turningAxis)
    {
        const Vector3 m = inertia_.cwiseProduct(start_.omega);
        Vector3 k = inertia_.cwiseInverse();
        std::array<Eigen::Index, 3> axes{0, 1, 2};
        std::ranges::sort(axes, {}, [&](Eigen::Index axis) { return inertia_[axis]; });
        // Moments that differ only by rounding make a symmetric top, whose precession needs no elliptic integral.
        for (const Eigen::Index axis : {axes[0], axes[2]}) {
            k[axis] = std::abs(k[axis] - k[axes[1]]) < 1e-12 * k[axis] ? k[axes[1]] : k[axis];
        }
        const auto excess = [&] {
            return square(m[axes[2]]) * (k[axes[1]] - k[axes[2]]) - square(m[axes[0]]) * (k[axes[0]] - k[axes[1]]);
        };
        if (excess() < 0) {
            std::swap(axes[0], axes[2]);
        }
        a_ = axes[0];
        b_ = axes[1];
        c_ = axes[2];
        const double ab = k[a_] - k[b_];
        const double ac = k[a_] - k[c_];
        const double bc = k[b_] - k[c_];
        const double p = square(m[a_]) * ac + square(m[b_]) * bc;
        const double q = square(m[b_]) * ab + square(m[c_]) * ac;
        steady_ = p == 0 || q == 0 || bc == 0 || (m[a_] == 0 && m[c_] == 0);
        if (steady_) {
            return;
        }
        amplitude_ = {std::sqrt(p / ac), std::sqrt(p / bc), std::copysign(std::sqrt(q / ac), m[c_])};
        complement_ = std::clamp(excess() * ac / (q * bc), 0.0, 1.0);
        n_ = -ab / bc;
        rate_ = (b_ == (a_ + 1) % 3 ? 1 : -1) * amplitude_[2] * std::sqrt(bc / ac) * ac;
        u0_ = inverseJacobi(m[b_] / amplitude_[1], m[a_] / amplitude_[0], m[c_] / amplitude_[2], complement_);
        steadyPrecession_ = m.norm() * k[ab == 0 ? a_ : c_];
        nodding_ = ab == 0 ? 0 : m.norm() * ac / rate_;
        thirdKindAtStart_ = thirdKind(n_, jacobi(u0_, complement_), complement_);
    }

    void evaluate(Motion& motion, StepTrace* trace) const override
    {
        const double t = motion.t - t0_;
        Pose pose = start_;
        pose.position += t * start_.velocity + t * t / 2 * acceleration_;
        pose.velocity += t * acceleration_;
        pose.turns += t * start_.omega.dot(turningAxis_);
        if (steady_) {
            pose.orientation = start_.orientation * rotationBy(t * start_.omega);
            if (trace != nullptr) {
                trace->begin(words("Trace", "The formula"), formula("ω = ω_0;   θ = |ω| t = #·# = #",
                                                                    start_.omega.norm(), t, start_.omega.norm() * t));
            }
        } else if (t != 0) {
            tumble(t, pose, trace);
        }
        pose.store(motion.y);
    }

private:
    void tumble(double t, Pose& pose, StepTrace* trace) const
    {
        const Jacobi j = jacobi(u0_ + rate_ * t, complement_);
        Vector3 m;
        m[a_] = amplitude_[0] * j.cn;
        m[b_] = amplitude_[1] * j.sn;
        m[c_] = amplitude_[2] * j.dn;
        const double psi = steadyPrecession_ * t + nodding_ * (thirdKind(n_, j, complement_) - thirdKindAtStart_);
        pose.omega = m.cwiseQuotient(inertia_);
        pose.orientation = start_.orientation * frameOf(inertia_.cwiseProduct(start_.omega)) *
                           rotationBy(psi * Vector3::UnitZ()) * frameOf(m).conjugate();
        if (trace != nullptr) {
            trace->begin(words("Trace", "The formula"), formula(R"(Iω = (A "cn" u; B "sn" u; C "dn" u))"));
            trace->line(formula("u = # + #·# = #", u0_, rate_, t, u0_ + rate_ * t));
            trace->line(formula(R"("cn" u = #;   "sn" u = #;   "dn" u = #)", j.cn, j.sn, j.dn),
                        words("Pendulum", "Jacobi's elliptic functions"));
            trace->line(formula("ψ = #", psi), words("Rigid", "turned about the angular momentum"));
        }
    }

    /// The frame whose z is along m, and whose x is square to both m and the axis c.
    Quaternion frameOf(const Vector3& m) const
    {
        Eigen::Matrix3d axes;
        axes.col(2) = m.stableNormalized();
        axes.col(0) = m.cross(Vector3::Unit(c_)).stableNormalized();
        axes.col(1) = axes.col(2).cross(axes.col(0));
        return Quaternion(axes);
    }

    Pose start_;
    double t0_;
    Vector3 inertia_;
    Vector3 acceleration_;
    Vector3 turningAxis_;
    /// Whether it spins about a principal axis, and so just keeps doing that.
    bool steady_ = true;
    Eigen::Index a_ = 0;
    Eigen::Index b_ = 1;
    Eigen::Index c_ = 2;
    Vector3 amplitude_ = Vector3::Zero();
    double complement_ = 1;
    double n_ = 0;
    double rate_ = 0;
    double u0_ = 0;
    double steadyPrecession_ = 0;
    double nodding_ = 0;
    double thirdKindAtStart_ = 0;
};

} // namespace

std::unique_ptr<Solution> freeRotation(const Constants& constants, const Motion& from)
{
    return std::make_unique<FreeRotation>(constants, from);
}

} // namespace korak::rigid
