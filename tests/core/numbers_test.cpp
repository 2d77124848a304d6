#include "core/base/digits.h"
#include "core/base/random.h"
#include "core/parameters/calculation.h"
#include "tests/core/experiment.h"

#include <bit>
#include <numbers>

using namespace korak;
using namespace korak::test;

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatPeopleType()
    {
        using std::numbers::pi;
        const std::vector<std::pair<std::string, double>> cases{{"0.01", 0.01},
                                                                {"0,01", 0.01},
                                                                {".5", 0.5},
                                                                {" +3 ", 3},
                                                                {"1e-6", 1e-6},
                                                                {"2,5E3", 2500},
                                                                {"1/60", 1.0 / 60},
                                                                {"pi/2", pi / 2},
                                                                {"2π", 2 * pi},
                                                                {"90°", pi / 2},
                                                                {"2e", 2 * std::numbers::e},
                                                                {"1+2*3", 7},
                                                                {"8/4/2", 1},
                                                                {"8-4-2", 2},
                                                                {"2(3+1)", 8},
                                                                {"-2^2", -4},
                                                                {"2^3^2", 512},
                                                                {"2**-1", 0.5},
                                                                {"10²", 100},
                                                                {"10⁻³", 0.001},
                                                                {"2·3×4", 24},
                                                                {"−1,5", -1.5},
                                                                {"１２。５", 12.5},
                                                                {"（１＋２）／４", 0.75},
                                                                {"tg(pi/4)", 1},
                                                                {"ctg(pi/4)", 1},
                                                                {"ln(e)", 1},
                                                                {"log(e)", 1},
                                                                {"lg(1000)", 3},
                                                                {"sqrt(6,25)", 2.5},
                                                                {"max(1; 5)", 5},
                                                                {"max(1, 5)", 5},
                                                                {"min(1,5; 2)", 1.5}};
        for (const auto& [text, expected] : cases) {
            KORAK_NEAR(parseNumber(text), expected, fewRoundingsOf(expected), text);
        }
    }

    void refusesRatherThanGuesses()
    {
        for (const char* text :
             {"",    " ",   "abc",      "1 000", "1,000.5", "1.2.3", "1,2,3", "1, 5",  "1/0",       "0/0", "1e999",
              "nan", "inf", "sqrt(-1)", "(1",    "1)",      "1+",    "x=1",   "sin 1", "sin(1; 2)", "5%"}) {
            QVERIFY2(problemOf([&] { parseNumber(text); }).has_value(), text);
        }
    }

    void pointsAtTheColumnInCharacters()
    {
        QCOMPARE(problemOf([] { parseNumber("2·π + $"); }).value().place.textColumn, 7);
        QCOMPARE(problemOf([] { parseNumber("1 + foo"); }).value().place.textColumn, 5);
    }

    void showsBothReadingsOfAnAmbiguousComma()
    {
        const std::string message = problemOf([] { parseNumber("max(1,5)"); }).value().what();
        KORAK_CONTAINS(message, "max(1.5)");
        KORAK_CONTAINS(message, "max(1; 5)");
    }

    void namesItsLimits()
    {
        for (const std::string& text : {std::string(500, '('), std::string(2001, '1')}) {
            KORAK_CONTAINS(problemOf([&] { parseNumber(text); }).value().message().render(), "limit");
        }
    }

    void namesMayBeInAnyScript()
    {
        const Calculation calculation(parseExpression("-k*x' + 2ω − маса²"), {"k", "x'", "ω", "маса"});
        QCOMPARE(calculation(std::vector{2.0, 3.0, 5.0, 4.0}), -12.0);
    }

    void digitsReadBackToTheSameBits()
    {
        Random random(5);
        for (int trial = 0; trial < 5000; ++trial) {
            if (const auto x = std::bit_cast<double>(random.bits()); std::isnormal(x)) {
                QVERIFY2(parseNumber(exactDigits(x)) == x, exactDigits(x).c_str());
            }
        }
        QCOMPARE(exactDigits(0.1), "0.1");
        QCOMPARE(roundedDigits(5.9722e24, 4), "5.972e24");
        QCOMPARE(roundedDigits(1e-6, 4), "1e-6");
    }

    void theGeneratorIsSplitMix64()
    {
        // The first number for the seed 0 in the published algorithm.
        QCOMPARE(Random(0).bits(), std::uint64_t{0xE220A8397B1DCDAF});
        Random random(9);
        random.bits();
        random.bits();
        QCOMPARE(Random(9, 2).bits(), random.bits());
    }
};

KORAK_TEST(NumbersTest)
#include "numbers_test.moc"
