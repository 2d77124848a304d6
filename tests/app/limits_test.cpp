// How soon these are refused, and how the largest that pass behave, is measured by the benchmark `limits`.

#include "tests/app/program_test.h"
#include "tests/support/limits.h"
#include "tests/support/registry.h"

class LimitsTest : public korak::test::ProgramTest {
    Q_OBJECT

private slots:
    void init() { resetEnvironment(); }

    void oneMoreIsRefusedWithTheLimit()
    {
        for (const korak::test::Limit& limit : korak::test::limits()) {
            write("large.toml", limit.scenario(limit.tooLarge));
            const Outcome outcome = korak("run large.toml --time 0 --channels step_size");
            QVERIFY2(outcome.status == 2 && outcome.messages.contains(limit.figure),
                     qPrintable(limit.name + (": " + outcome.messages)));
        }
    }

    void theLimitItselfIsAccepted()
    {
        for (const korak::test::Limit& limit : korak::test::limits()) {
            write("large.toml", limit.scenario(limit.largest));
            const Outcome outcome = korak("run large.toml --time 0 --channels step_size");
            QVERIFY2(outcome.status == 0 && outcome.lines().size() > 1,
                     qPrintable(limit.name + (": " + outcome.messages)));
        }
    }
};

KORAK_TEST(LimitsTest)

#include "limits_test.moc"
