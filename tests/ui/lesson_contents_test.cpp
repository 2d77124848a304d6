// What the built-in lessons say: their numbers, claims, tasks and translations.

#include "core/catalog.h"
#include "core/lessons/exercises.h"
#include "core/studies/convergence.h"
#include "core/studies/measure.h"
#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/course/lessons.h"
#include "ui/language/language.h"

#include <QDir>

#include <set>

namespace korak::test {
namespace {

std::set<std::size_t> placeholdersIn(const std::string& text)
{
    std::set<std::size_t> found;
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        if (text[i] == '%' && text[i + 1] >= '0' && text[i + 1] <= '9') {
            found.insert(static_cast<std::size_t>(text[i + 1] - '0'));
        }
    }
    return found;
}

std::vector<std::string> textsOf(const Page& page)
{
    std::vector<std::string> texts{page.text, page.why};
    for (const Page::Answer& choice : page.choices) {
        texts.insert(texts.end(), {choice.text, choice.why});
    }
    return texts;
}

/// The kinds of its lines and of its marked words, whose order a translation may change.
std::multiset<int> markupOf(const std::string& text)
{
    std::multiset<int> found;
    for (const Passage& passage : readProse(text)) {
        found.insert(-1 - static_cast<int>(passage.kind));
        std::ranges::for_each(passage.spans, [&](const Span& span) { found.insert(static_cast<int>(span.style)); });
    }
    found.erase(static_cast<int>(Span::Style::Plain));
    return found;
}

void checkWords(const Page& page)
{
    std::set<std::string> reasons;
    for (const Page::Answer& choice : page.choices) {
        QVERIFY2(!choice.why.empty() && reasons.insert(choice.why).second, choice.text.c_str());
    }
    std::vector<std::string> texts = textsOf(page);
    if (page.task) {
        texts.push_back(page.task->text);
        texts.insert(texts.end(), page.task->hints.begin(), page.task->hints.end());
    }
    for (const std::string& text : texts) {
        const std::set<std::size_t> used = placeholdersIn(text);
        QVERIFY2(used.empty() || (*used.begin() >= 1 && *used.rbegin() <= page.readings.size()), text.c_str());
        for (const Language& language : languages()) {
            const std::string translation = Text::translatable("Lessons", text).render(wordingOf(language));
            QVERIFY2(placeholdersIn(translation) == used && markupOf(translation) == markupOf(text),
                     translation.c_str());
        }
    }
}

void checkNumbers(const Page& page)
{
    const std::vector<double> values = valuesOf(page);
    for (const Value& claim : page.claims) {
        QVERIFY2(holds(claim, values), (claim.text() + " on line " + std::to_string(claim.line)).c_str());
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto isNoticed = [&](double factor) {
            std::vector<double> wrong = values;
            wrong[i] += factor * (1 + std::abs(values[i]));
            return std::ranges::any_of(page.claims, [&](const Value& claim) { return !holds(claim, wrong); });
        };
        // A value that the reader never sees may only have to differ from another, which any far number does too.
        const bool isShown = std::ranges::any_of(
            textsOf(page), [&](const std::string& text) { return placeholdersIn(text).contains(i + 1); });
        const bool isPinned =
            isShown ? std::ranges::any_of(std::array{-1e6, -1.0, 1.0, 1e6}, isNoticed) : isNoticed(undefined);
        // What a task measures is the student's result, and a parameter is what the page has set.
        const bool isNoResult = (page.task && !isShown) || page.readings[i].source == Page::Reading::Source::Parameter;
        QVERIFY2(std::isfinite(values[i]) && (isPinned || isNoResult),
                 ("No claim pins v" + std::to_string(i + 1) + " of: " + page.text).c_str());
    }
}

/// A question's charts show the values that its right answer quotes, or else the first that the page claims something
/// of.
void checkAnswerIsCharted(const Page& page)
{
    const auto right = std::ranges::find(page.choices, true, &Page::Answer::isRight);
    if (right == page.choices.end()) {
        return;
    }
    const std::set<std::size_t> quoted = placeholdersIn(right->text + ' ' + right->why);
    for (const std::size_t number : quoted.empty() ? std::set<std::size_t>{1} : quoted) {
        const Page::Reading& reading = page.readings.at(number - 1);
        const std::string channel =
            reading.source == Page::Reading::Source::Measure ? readMeasure(reading.channel).argument : reading.channel;
        QVERIFY2(channel == "step" ||
                     std::ranges::count(page.plan->scenario.view.charts, channel, &ChartView::channel) > 0,
                 (channel + " of: " + page.text).c_str());
    }
}

void checkTask(const Page& page)
{
    if (page.task) {
        QVERIFY2(page.task->solution && !page.task->hints.empty(), page.task->text.c_str());
        QVERIFY2(!judgeTask(page, *page.plan).isSolved, page.task->text.c_str());
        QVERIFY2(judgeTask(page, *page.task->solution).isSolved, page.task->text.c_str());
    }
    for (std::uint64_t seed = 0; seed < 20 && !page.variations.empty(); ++seed) {
        checkNumbers(attemptAt(page, seed));
    }
}

void checkRunNames(const Page& page)
{
    std::set<std::string> labels;
    for (const RunPlan& run : page.plan->runs) {
        QVERIFY2(labels.insert(run.label.render()).second, run.label.render().c_str());
    }
}

/// The lessons say that a slope is the order, and that late bounces make it 1.
void checkSlopes(const Page& page)
{
    const Plan& plan = *page.plan;
    for (const ChartView& chart : plan.scenario.view.charts) {
        const bool isLocal = chart.channel == "local-convergence";
        if (!isLocal && chart.channel != "convergence") {
            continue;
        }
        const Plot plot = (isLocal ? localErrorPlot : globalErrorPlot)(plan, {});
        for (std::size_t run = 0; run < plan.runs.size(); ++run) {
            const MethodInfo& method = *plan.runs[run].recipe->method;
            // The only code that is charted so is Verlet's, and the Euler that a task asks to improve.
            const int orderOfCode = page.task ? 1 : 2;
            const int order = plan.channel("bounces") != nullptr ? 1
                              : method.code != nullptr           ? orderOfCode
                                                                 : method.order;
            const double slope = QString::fromStdString(plot.lines.at(run).tag.render()).section(' ', 1).toDouble();
            COMPARE_WITHIN(slope, order + (isLocal ? 1 : 0), 0.15);
        }
    }
}

} // namespace

class BuiltInLessonsTest : public QObject {
    Q_OBJECT
private slots:
    // Not initTestCase: a skip there would also end all the classes after this one.
    void init()
    {
        if (qEnvironmentVariableIsSet("KORAK_TEST_NO_OPENGL")) {
            QSKIP("Nothing here depends on what draws the viewport, and the run with OpenGL has it.");
        }
    }

    void everyFileIsInTheCourse()
    {
        QCOMPARE(builtInLessons().size(), 20U);
        QCOMPARE(QDir(KORAK_SOURCE_DIR "/resources/lessons").entryList({"*.toml"}).size(), 20);
    }

    void isWholeAndTrue_data()
    {
        QTest::addColumn<QString>("id");
        for (const LessonEntry& entry : builtInLessons()) {
            QTest::newRow(entry.id.c_str()) << QString::fromStdString(entry.id);
        }
    }

    void isWholeAndTrue()
    {
        QFETCH(QString, id);
        // The window would open the example instead.
        QVERIFY(findExample(id.toStdString()) == nullptr);
        const std::vector<Page> pages = loadLesson(id, builtInCatalog()).lesson.pages;
        using enum Page::Kind;
        for (const Page::Kind kind : {Predict, Run, Explain, Try}) {
            QVERIFY(std::ranges::count(pages, kind, &Page::kind) > 0);
        }
        std::ranges::for_each(pages, checkWords);
        std::ranges::for_each(pages, checkNumbers);
        std::ranges::for_each(pages, checkAnswerIsCharted);
        std::ranges::for_each(pages, checkRunNames);
        std::ranges::for_each(pages, checkSlopes);
        std::ranges::for_each(pages, checkTask);
        QVERIFY(std::ranges::all_of(pages, [](const Page& page) { return page.kind != Try || page.task; }));
    }
};

KORAK_TEST(BuiltInLessonsTest)

} // namespace korak::test

#include "lesson_contents_test.moc"
