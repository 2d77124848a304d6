#pragma once

#include <QByteArray>
#include <QList>

#include <functional>

namespace korak::test {

/// One of the limits on input, with a scenario of any size in that respect, under the cheapest method.
struct Limit {
    const char* name;
    qint64 largest;
    qint64 tooLarge;
    /// What the refusal must say.
    const char* figure;
    std::function<QByteArray(qint64 size)> scenario;
};

QList<Limit> limits();

} // namespace korak::test
