#include "tests/support/registry.h"

#include <QTest>

#include <cstdio>
#include <map>
#include <string>
#include <vector>

namespace korak::test {
namespace {

std::map<std::string, Factory>& registry()
{
    static std::map<std::string, Factory> classes;
    return classes;
}

bool passes(const std::string& name, std::vector<char*> arguments)
{
    try {
        return QTest::qExec(registry().at(name)().get(), static_cast<int>(arguments.size()), arguments.data()) == 0;
    } catch (const std::exception& error) {
        // Qt Test passes an exception on without saying what it was.
        std::printf("FAIL!  : %s threw: %s\n", name.c_str(), error.what());
        return false;
    }
}

} // namespace

bool registerTest(const char* name, Factory make)
{
    return registry().emplace(name, make).second;
}

int runAll(int argc, char** argv)
{
    // On a busy machine Qt 6.4's watchdog misses the end of a test, and counts a whole class against its five minutes.
    // So it gets nearly all the time that ctest gives a program, and still prints the stacks of one that hangs.
    if (!qEnvironmentVariableIsSet("QTEST_FUNCTION_TIMEOUT")) {
        qputenv("QTEST_FUNCTION_TIMEOUT", "570000");
    }
    std::vector<char*> arguments(argv, argv + argc);
    if (argc > 1 && argv[1][0] != '-') {
        const std::string chosen = argv[1];
        if (registry().contains(chosen)) {
            arguments.erase(arguments.begin() + 1);
            return passes(chosen, arguments) ? 0 : 1;
        }
        std::printf("There is no test class %s. There are:\n", chosen.c_str());
        for (const auto& entry : registry()) {
            std::printf("  %s\n", entry.first.c_str());
        }
        return 2;
    }

    int failed = 0;
    for (const auto& entry : registry()) {
        failed += passes(entry.first, arguments) ? 0 : 1;
    }
    std::printf("%d of %zu test classes failed\n", failed, registry().size());
    return failed == 0 ? 0 : 1;
}

} // namespace korak::test
