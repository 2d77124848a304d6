#include "tests/support/registry.h"

int main(int argc, char** argv)
{
    return korak::test::runAll(argc, argv);
}
