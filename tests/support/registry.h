#pragma once

#include <QObject>

#include <memory>

// Linking against Qt is slow, so all the test classes of a folder share one program.
namespace korak::test {

using Factory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* name, Factory make);

/// Runs every registered class, or only the one named by the first argument, and returns the exit status.
/// Further arguments go to Qt Test: `core_tests BallTest comesToRest -v2`.
int runAll(int argc, char** argv);

} // namespace korak::test

/// Follows the definition of a test class.
#define KORAK_TEST(Class)                                                                                              \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        ::korak::test::registerTest(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
