#pragma once

// Jacobi's elliptic functions. They take the complementary parameter 1 - m, which keeps its digits where m nears 1.
namespace korak {

struct Jacobi {
    double sn;
    double cn;
    double dn;
    /// The angle whose sine is sn, counted through all its turns.
    double amplitude;
};

Jacobi jacobi(double u, double complement);

/// The integral of 1 / (1 - n sn^2) from 0 to the u at which the functions are `at`. n must not be positive.
double thirdKind(double n, const Jacobi& at, double complement);

/// The u in (-2K, 2K] at which the three functions have these values.
double inverseJacobi(double sn, double cn, double dn, double complement);

} // namespace korak
