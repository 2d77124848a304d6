#include "core/base/random.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "tests/core/experiment.h"

#include <QDir>

using namespace korak;
using namespace korak::test;

namespace {

QByteArray frozenSample()
{
    return QByteArray::fromStdString(
               readFile(pathFromUtf8(KORAK_SOURCE_DIR "/tests/core/samples/format-1.toml"), 1 << 20))
        .replace("\r\n", "\n");
}

QByteArray utf16(const QByteArray& utf8, bool bigEndian)
{
    QByteArray bytes;
    for (const QChar unit : QString::fromUtf8(utf8)) {
        bytes += static_cast<char>(bigEndian ? unit.row() : unit.cell());
        bytes += static_cast<char>(bigEndian ? unit.cell() : unit.row());
    }
    return bytes;
}

void checkRoundTrip(const Scenario& scenario)
{
    const auto plan = makePlan(scenario, builtInCatalog());
    const std::string saved = printScenario(plan->scenario);
    const auto reopened = planOf(saved);
    QVERIFY2(reopened->scenario == plan->scenario, saved.c_str());
    QCOMPARE(printScenario(reopened->scenario), saved);
}

} // namespace

class ScenarioTest : public QObject {
    Q_OBJECT

private slots:
    void formatOneKeepsItsMeaning()
    {
        const auto plan = planOf(frozenSample().toStdString());
        QCOMPARE(plan->scenario.title, "Лопта, 球 and \"ball\"");
        QVERIFY(plan->span == (Interval{0, 4}));
        std::vector<std::string> names;
        std::vector<double> steps;
        for (const RunPlan& run : plan->runs) {
            names.push_back(run.name);
            steps.push_back(run.recipe->setup.step);
        }
        QVERIFY(names == (std::vector<std::string>{"events", "coarse", "position-verlet", "euler", "dopri5"}));
        QVERIFY(steps == (std::vector{1.0 / 60, 0.05, 1.0 / 120, 1.0 / 60, 1.0 / 60}));
        QCOMPARE(plan->runs[0].values["y"].number(), 0.8);
        QCOMPARE(plan->runs[0].values["restitution"].number(), 0.9);
        QCOMPARE(plan->runs[1].values["restitution"].number(), 0.5);

        const std::vector<Input>& inputs = plan->runs[0].recipe->inputs;
        QCOMPARE(inputs.size(), 3U);
        QVERIFY(inputs[0].kind == Input::Kind::Push && inputs[0].vector == (Vec3{0, 3}));
        QVERIFY(inputs[1].kind == Input::Kind::Set && inputs[1].time == 2);
        QVERIFY(inputs[2].kind == Input::Kind::Move && inputs[2].vector == (Vec3{1, 0.5}));

        const View view{.charts = {{.channel = "position", .range = Interval{0, 2}},
                                   {.channel = "vy", .against = "y", .againstRange = Interval{-1, 1}},
                                   {.channel = "error", .log = false}},
                        .timeRange = Interval{0.5, 3},
                        .camera = {{1, 2, 3}, 4, 0.1, 0.2},
                        .speed = infinity,
                        .isSpeedChosen = true,
                        .cursor = 1.25,
                        .selectedRun = 1,
                        .loop = true,
                        .tiled = true,
                        .ghost = false,
                        .trails = false,
                        .arrows = true};
        QVERIFY(plan->scenario.view == view);
    }

    void theSampleAndTheExamplesSurviveSaving()
    {
        const Scenario sample = parseScenario(frozenSample().toStdString(), "sample");
        checkRoundTrip(sample);
        KORAK_CONTAINS(printScenario(makePlan(sample, builtInCatalog())->scenario), "step = \"1/60\"");
        const QFileInfoList examples = QDir(KORAK_SOURCE_DIR "/resources/examples").entryInfoList({"*.toml"});
        QVERIFY(!examples.isEmpty());
        for (const QFileInfo& file : examples) {
            checkRoundTrip(loadScenario(pathFromUtf8(file.filePath().toStdString())));
        }
    }

    void everyParameterAndSettingSurvivesSaving()
    {
        for (const ModelInfo& model : builtInCatalog().models) {
            for (const Experiment& experiment : Experiment{.model = model.id}.underEveryMethod()) {
                Scenario scenario = experiment.scenario();
                scenario.parameters = withDefaults(model.parameters, {});
                scenario.runs.front().settings = withDefaults(runSettings(experiment.methodInfo()), {});
                checkRoundTrip(scenario);
            }
        }
    }

    void numbersSurviveSavingBitForBit()
    {
        Random random(6);
        for (int exponent = -45; exponent <= 45; ++exponent) {
            const double x = random.between(-1, 1) * std::pow(10.0, exponent);
            checkRoundTrip(Experiment{.model = "force", .method = "euler", .parameters = {{"x", x}}}.scenario());
        }
    }

    void anyTextSurvivesSaving()
    {
        for (const char* text : {"back\\slash", "# no comment", "“curly” «quotes»", "1,5", "x''", "\"\"\"",
                                 "\nlines\n\"", "tab\t\r\n", "＝ 😀", "\xEF\xBB\xBF mark"}) {
            Scenario scenario = Experiment{.model = "force", .method = "euler"}.scenario();
            scenario.title = scenario.runs.front().name = text;
            checkRoundTrip(scenario);
        }
    }

    void filesReadTheSameHoweverTheyWereSaved_data()
    {
        const QByteArray mark = "\xEF\xBB\xBF";
        const QByteArray windows = frozenSample().replace("\n", "\r\n");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("CRLF") << windows;
        QTest::newRow("byte-order mark") << QByteArray(mark + windows);
        QTest::newRow("UTF-16") << utf16(mark + windows, false);
        QTest::newRow("UTF-16, big-endian") << utf16(mark + windows, true);
        QTest::newRow("UTF-16 with no mark") << utf16(windows, false);
        QTest::newRow("no last line end") << frozenSample().trimmed();
        QTest::newRow("a comment in Windows-1251") << QByteArray("# \xEC\xFF\xF7\n" + windows);
        QTest::newRow("no format") << frozenSample().replace("format = 1\n", "");
        QTest::newRow("non-breaking spaces") << frozenSample().replace(" = ", "\xC2\xA0=\xC2\xA0");
        QTest::newRow("curly quotes") << frozenSample().replace("\"events\"", "“events”");
        QTest::newRow("typographic minus") << frozenSample().replace("-0.5", "−0.5");
        QTest::newRow("capitals, spaces and hyphens") << frozenSample()
                                                             .replace("[[run]]", "[[Run]]")
                                                             .replace("gravity", "GRAVITY")
                                                             .replace("rest_speed", "rest-speed")
                                                             .replace("position-verlet", " Position_Verlet ")
                                                             .replace("clamp", "Clamp");
    }

    void filesReadTheSameHoweverTheyWereSaved()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(planOf(bytes.toStdString())->scenario == planOf(frozenSample().toStdString())->scenario);
    }

    void mistakesAreExplained_data()
    {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QStringList>("parts");
        const auto row = [](const char* right, const char* wrong, const QStringList& parts) {
            QTest::newRow(wrong) << QByteArray(right) << QByteArray(wrong) << parts;
        };
        row("restitution = 0.9", "restitution = 1.5", {"restitution", "1.5", "from 0 to 1"});
        row("restitution = 0.5", "restitution = -1", {"restitution", "-1", "from 0 to 1"});
        row("mass = 2", "mass = 0", {"mass", "Allowed"});
        row("mass = 2", "mass = nan", {"mass", "Allowed"});
        row("mass = 2", "mass = true", {"mass", "true", "Allowed"});
        row("mass = 2", "mass = [2]", {"mass", "Allowed"});
        row("mass = 2", "mass = \"heavy\"", {"mass", "heavy", "Allowed"});
        row("mass = 2", "mass = 2,5", {"\"2,5\"", "2.5"});
        row("mass = 2", "mass = 1/2", {"1/2", "quotes"});
        row("mass = 2", "vy = 2", {"twice"});
        row("mass = 2", "VY = 2", {"vy", "twice"});
        row("gravity = 9.8", "gravty = 9.8", {"gravty", "nearest is “gravity”"});
        row("duration = 4", "durration = 4", {"nearest is “duration”"});
        row("duration = 4", "duration = -4", {"duration", "-4", "Allowed"});
        row("seed = 7", "seed = 7.5", {"seed", "whole number"});
        row("\"ball\"\n", "\"bal\"\n", {"model", "nearest is “ball”"});
        row("\"events\"", "\"evnts\"", {"method", "nearest is “events”"});
        row("\"clamp\"", "\"clam\"", {"contact", "reflect, clamp, locate, penalty"});
        row("format = 1", "format = 2", {"format", "newer"});
        row("step = 0.05", "step = 0", {"step", "Allowed"});
        row("step = 0.05", "step = 1e-12", {"step", "limit"});
        row("step = 0.05", "tolerance = 0.05", {"tolerance", "not known"});
        row("\"coarse\"", "\"\xE3\xF0\xF3\xE1\"", {"UTF-8"});
        row("time = 1\n", "time = -1\n", {"time", "-1", "Allowed"});
        row("body = 1, impulse", "body = 2, impulse", {"body", "from 1 to 1"});
        row("[0, 3]", "[0, 3, 1]", {"push", "dimensions"});
        row("[1, 0.5]", "[1, -0.5]", {"move", "-0.5"});
        row("gravity = 1.62", "y = 1.62", {"y", "middle of a run"});
        row("[0.5, 3]", "[3, 0.5]", {"time_range", "below"});
    }

    void mistakesAreExplained()
    {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QStringList, parts);
        QByteArray text = frozenSample();
        const qsizetype at = text.indexOf(right);
        QVERIFY(at >= 0);
        parts << QString("lesson.toml, line %1").arg(text.first(at).count('\n') + 1);
        text.replace(at, right.size(), wrong).replace("\n", "\r\n");

        const auto problem = problemOf([&] { planOf(text.toStdString()); });
        QVERIFY(problem && problem->kind == Problem::Kind::BadInput);
        for (const QString& part : parts) {
            KORAK_CONTAINS(problem->message().render(), part.toStdString());
        }
    }

    void aMethodThatDoesNotFitSaysWhy()
    {
        const std::string head = "model = 'ball'\n[[run]]\nmethod = 'analytic'\n";
        for (const char* rest : {"[parameters]\ndrag = 1", "[[input]]\ntime = 1\nset = { drag_quadratic = 1 }"}) {
            const Problem problem = problemOf([&] { planOf(head + rest); }).value();
            QCOMPARE(problem.place.line, 3);
            KORAK_CONTAINS(problem.message().render(), "no closed form");
        }
    }

    void limitsAreNamed()
    {
        std::string text = "model = 'ball'\n";
        for (int runs = 0; runs < 12; ++runs) {
            text += "[[run]]\nmethod = 'euler'\n";
        }
        QCOMPARE(planOf(text)->runs.back().name, "euler-12");
        KORAK_CONTAINS(problemOf([&] { planOf(text + "[[run]]\nmethod = 'euler'"); }).value().message().render(), "12");
        const std::string nested = std::string("x = ").append(40, '[').append(40, ']');
        KORAK_CONTAINS(problemOf([&] { planOf(nested); }).value().message().render(), "32 levels");
    }

    void aFileCutShortAnywhereIsReadOrExplained()
    {
        const std::string whole = frozenSample().toStdString();
        for (std::size_t length = 0; length < whole.size(); ++length) {
            const auto problem = problemOf([&] { planOf(whole.substr(0, length)); });
            QVERIFY(!problem || (problem->place.file == "lesson.toml" && !problem->cause.empty()));
        }
    }
};

KORAK_TEST(ScenarioTest)
#include "scenario_test.moc"
