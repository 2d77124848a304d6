#include "core/lessons/exercises.h"
#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/course/lesson_panel.h"
#include "ui/course/progress.h"
#include "ui/course/prose_view.h"
#include "ui/help/help_pages.h"
#include "ui/language/language.h"
#include "ui/look/sections_view.h"
#include "ui/look/theme.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QTabBar>
#include <QTableWidget>
#include <QToolButton>

namespace korak::test {
namespace {

/// Once the page's values are there.
QString textOn(Driver& app, const char* label = "pageText")
{
    const auto* panel = app.find<LessonPanel>();
    eventually([&] { return !panel->isComputing(); });
    const auto* text = app.find<ProseView>(label, panel);
    return text->isVisible() ? QString::fromStdString(printProse(text->prose(), '.')).trimmed() : QString();
}

bool showsCharts(Driver& app)
{
    return std::ranges::any_of(app.window.findChildren<ChartWidget*>(), &QWidget::isVisible);
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        QFile::remove(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/lesson-draft.toml");
    }

    void aClickerLeadsThroughALesson()
    {
        Driver app;
        app.trigger("lesson-three-answers");
        const auto* panel = app.find<LessonPanel>();
        const std::vector<Page> pages = panel->lesson()->lesson.pages;
        QCOMPARE(app.find<QLabel>("title")->text(), "450, 550 or 500");
        QVERIFY(textOn(app).contains("truly gone 500 m"));
        for (const Page& page : pages) {
            QCOMPARE(panel->page()->text, page.text);
            QVERIFY(app.document.scenario() == panel->page()->plan->scenario);
            QVERIFY2(!textOn(app).contains(QRegularExpression("%\\d|… [mJ]")), qPrintable(textOn(app)));
            QCOMPARE(app.find<QWidget>("parameterForm")->isVisible(), page.kind == Page::Kind::Try);
            QCOMPARE(textOn(app, "feedback"), "");
            if (page.kind == Page::Kind::Predict) {
                QVERIFY(!showsCharts(app));
                app.press(Qt::Key_PageDown);
                QCOMPARE(panel->page()->text, page.text);
                const std::string& why = page.choices.empty()
                                             ? page.why
                                             : std::ranges::find(page.choices, true, &Page::Answer::isRight)->why;
                QVERIFY(
                    textOn(app, "feedback").contains(QString::fromStdString(why.substr(0, why.find_first_of("%$")))));
            }
            QVERIFY(showsCharts(app));
            QVERIFY(eventually([&] { return app.isPlaying() == page.plays; }));
            app.press(Qt::Key_PageDown);
        }
        for (auto page = pages.rbegin(); page != pages.rend(); ++page) {
            QCOMPARE(panel->page()->text, page->text);
            app.press(Qt::Key_PageUp);
        }
        QVERIFY(panel->isAsking());

        app.trigger("closeLesson");
        QVERIFY(!panel->isVisible() && showsCharts(app) && app.find<QWidget>("parameterForm")->isVisible());
    }

    void everyTaskHasItsFieldInView()
    {
        Driver app;
        auto* panel = app.find<LessonPanel>();
        for (const LessonEntry& entry : builtInLessons()) {
            const OpenLesson lesson = loadLesson(QString::fromStdString(entry.id), builtInCatalog());
            for (std::size_t i = 0; i < lesson.lesson.pages.size(); ++i) {
                const Page& page = lesson.lesson.pages[i];
                // The sliders of the real-time bar are in no form.
                if (page.kind != Page::Kind::Try || page.plan->scenario.view.realTime) {
                    continue;
                }
                QVERIFY2(!page.field.empty(), entry.id.c_str());
                panel->open(lesson, i);
                const auto isWhole = [](const QWidget* field) {
                    return field->visibleRegion().boundingRect() == field->rect();
                };
                QVERIFY2(eventually([&] {
                             return std::ranges::any_of(
                                 app.window.findChildren<QWidget*>(QString::fromStdString(page.field) + "Field"),
                                 isWhole);
                         }),
                         entry.id.c_str());
            }
        }
    }

    void everyQuestionOffersItsAnswer()
    {
        Driver app;
        auto* panel = app.find<LessonPanel>();
        const QToolButton* next = app.buttonFor("nextPage", panel);
        for (const LessonEntry& entry : builtInLessons()) {
            const OpenLesson lesson = loadLesson(QString::fromStdString(entry.id), builtInCatalog());
            for (std::size_t i = 0; i < lesson.lesson.pages.size(); ++i) {
                if (lesson.lesson.pages[i].kind == Page::Kind::Predict) {
                    panel->open(lesson, i);
                    QCOMPARE(next->text(), "Answer");
                    panel->turn(1);
                    QCOMPARE(next->text(), i + 1 < lesson.lesson.pages.size() ? "Next" : "Course");
                }
            }
        }
        app.open("three-answers");
        for (const char* action : {"projector", "projector", "language-ru", "language-en"}) {
            app.trigger(action);
            QCOMPARE(next->text(), say("Lesson", "Answer"));
        }
    }

    void aChoicesNumberIsDrawnAsAKey()
    {
        Driver app;
        app.open("three-answers");
        QWidget* choice = app.find<QWidget>("choice1");
        const int side = choice->fontMetrics().height();
        QCOMPARE_GT(countPixels(choice->grab().toImage(), currentTheme().accent), side * side / 2);
    }

    void runsAreNamedInTheWindowsLanguage()
    {
        Driver app;
        auto* panel = app.find<LessonPanel>();
        panel->open(loadLesson("rigid-bodies", builtInCatalog()), 3);
        QCOMPARE(shown(app.document.plan().runs[1].label), "The middle one");
        app.trigger("language-ru");
        QCOMPARE(shown(app.document.plan().runs[1].label), app.find<QWidget>("choice2")->accessibleName());
        QVERIFY(panel->isAsking() && shown(app.document.plan().runs[1].label) != "The middle one");
    }

    void aWrongChoiceIsExplainedInAnyLanguage()
    {
        Driver app;
        app.open("three-answers");
        app.click(app.find<QWidget>("choice3"));
        QVERIFY(textOn(app, "feedback").startsWith("That is 10 + 20"));
        QCOMPARE(app.find<QWidget>("choice3")->accessibleName(), "At 550 m");
        app.trigger("language-ru");
        const QRegularExpression cyrillic("\\p{Cyrillic}");
        QVERIFY(textOn(app).contains("500") && textOn(app, "feedback").contains("10 + 20"));
        QVERIFY(textOn(app).contains(cyrillic) && textOn(app, "feedback").contains(cyrillic));
    }

    void aStrangersTextStaysText()
    {
        Driver app;
        QImage red(200, 200, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(app.path("red.png")));
        const QString html = "<img src=\"" + app.path("red.png") + "\"><a href=\"red.png\">a</a> ![b](red.png) &amp;";
        app.open(app.write("own.toml", QString("format = 2\nlesson = '%1'\n[[page]]\nkind = 'predict'\ntext = '%1'\n"
                                               "example = 'constant-force'\nchoices = [{ text = '%1', why = '%1', "
                                               "right = true }, { text = 'b' }]\n")
                                           .arg(html)
                                           .toUtf8()));
        app.press(Qt::Key_PageDown);
        QCOMPARE(textOn(app), html);
        QCOMPARE(textOn(app, "feedback"), html);
        for (const QLabel* label : app.window.findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("<img") || label->textFormat() == Qt::PlainText);
        }
        QCOMPARE(countPixels(app.find<LessonPanel>()->grab().toImage(), Qt::red), 0);

        const QString scenario = app.write("other.toml", threeBodies);
        app.open(app.write("own.toml", "lesson = 'A'\n[[page]]\ntext = 'B'\nexample = '" + scenario.toUtf8() + "'\n"));
        QVERIFY2(app.notice().contains("is not known here") && app.notice().contains("4"), qPrintable(app.notice()));
        QCOMPARE(app.document.scenario().model, "force");
    }

    void aLessonOfFormat1HasNoMarkup()
    {
        Driver app;
        const QString words = "- a *b* $5 and $6 `c` \\d";
        app.open(app.write("old.toml",
                           "format = 1\nlesson = 'A'\n[[page]]\nexample = 'growth'\ntext = '" + words.toUtf8() + "'"));
        QCOMPARE(textOn(app), words);
        app.trigger("editLesson");
        app.find<QTabBar>("editorModes")->setCurrentIndex(2);
        QCOMPARE(textOn(app), words);
    }

    void aTaskIsCheckedAndRemembered()
    {
        eraseProgress();
        Driver app;
        const LessonEntry& entry = builtInLessons().front();
        app.trigger("showCourse");
        app.click(app.find<QWidget>("goOn", app.dialog()));
        auto* panel = app.find<LessonPanel>();
        while (!panel->page()->task) {
            panel->turn(1);
        }
        const auto says = [&](const char* text) {
            return eventually([&] { return app.find<QLabel>("taskStatus")->text() == text; });
        };
        QVERIFY(says("Not yet"));
        QCOMPARE(firstOpenPage(entry), 4U);
        app.trigger("helpWithPage");
        QVERIFY(textOn(app, "feedback").startsWith("Hint:"));
        app.type(app.field("parameterForm", "drag"), "1");
        QVERIFY(says("✓ Solved · The end of the lesson"));
        QVERIFY(!firstOpenPage(entry));

        app.trigger("showCourse");
        app.click(app.find<QWidget>("exportProgress", app.dialog()));
        app.answerFileDialog(app.path("progress.csv"));
        QVERIFY(contentsOf(app.path("progress.csv")).contains("what-is-a-simulation"));
        app.click(app.find<QWidget>("eraseProgress", app.dialog()));
        app.answer("erase");
        QCOMPARE(firstOpenPage(entry), 0U);
    }

    void aStepByHandNamesTheWrongCell()
    {
        Driver app;
        app.find<LessonPanel>()->open(loadLesson("euler-by-hand", builtInCatalog()), 6);
        const double k = QRegularExpression("k = (\\d)").match(textOn(app)).captured(1).toDouble();
        const double y = 1 - 0.1 * k;
        for (int cell = 0; const double number : {-k, y, k * y, y * y}) {
            app.type(app.find<QWidget>(QString("blank%1").arg(++cell)), QString::number(number));
        }
        for (int cell = 1; cell <= 4; ++cell) {
            QCOMPARE(app.find<QLabel>(QString("verdict%1").arg(cell))->text(), cell == 3 ? "wrong sign" : "right");
        }
        app.type(app.find<QWidget>("blank3"), QString::number(-k * y).replace('.', ','));
        QVERIFY(!app.find<LessonPanel>()->isAsking());
    }

    void aTeacherWritesALessonInTheWindow()
    {
        Driver app;
        app.open("constant-force");
        app.goTo("4");
        app.trigger("newLesson");
        app.type(app.find<QWidget>("lessonTitle"), "Force");
        auto* words = app.find<QPlainTextEdit>("edit-text");
        words->setPlainText("Second");
        app.trigger("addPage");
        words->insertPlainText("It is at ");
        emit app.find<QMenu>("insertValueMenu")->aboutToShow();
        app.trigger("value-x");
        app.find<QAction>("addRow", app.find<QWidget>("claims"))->trigger();
        const auto* faults = app.find<QLabel>("pageFaults");
        // Euler's method has gone 0 + 10 + 20 + 30.
        app.type(app.find<QWidget>("claims1"), "v1 = 80");
        QVERIFY(eventually([&] { return faults->text().contains("v1 = 80"); }));
        app.type(app.find<QWidget>("claims1"), "v1 = 60");
        QVERIFY(eventually([&] { return faults->text().isEmpty(); }));
        for (const char* action : {"raisePage", "copyPage", "deletePage", "deletePage", "undoPages", "saveLesson"}) {
            app.trigger(action);
        }
        app.answerFileDialog(app.path("own.toml"));
        app.trigger("closeEditor");

        app.open(app.path("own.toml"));
        QCOMPARE(app.find<QLabel>("title")->text(), "Force");
        QCOMPARE(app.find<LessonPanel>()->lesson()->lesson.pages.size(), 2U);
        QCOMPARE(textOn(app), "It is at 60");
        QCOMPARE(app.cursor(), 4);
        app.press(Qt::Key_PageDown);
        QCOMPARE(textOn(app), "Second");
    }

    void anUnsavedLessonComesBack()
    {
        {
            Driver app;
            app.trigger("newLesson");
            app.find<QPlainTextEdit>("edit-text")->setPlainText("Half a thought");
        }
        Driver app;
        app.trigger("writeLesson");
        QCOMPARE(app.find<QPlainTextEdit>("edit-text")->toPlainText(), "Half a thought");
        app.trigger("saveLesson");
        app.answerFileDialog(app.path("own.toml"));
    }

    void helpOpensWhereItIsNeededAndInEachLanguage()
    {
        Driver app;
        app.open("constant-force");
        app.trigger("methodHelp");
        QCOMPARE(app.find<QLabel>("helpTitle")->text(), shown(builtInCatalog().method("euler").name));
        app.trigger("modelHelp");
        QCOMPARE(app.find<QLabel>("helpTitle")->text(), shown(builtInCatalog().model("force").name));
        delete app.dialog();
        app.trigger("language-ru");
        for (const HelpPage& page : helpPages(builtInCatalog())) {
            const QString text = QString::fromStdString(printProse(page.write(), ','));
            QVERIFY2(text.contains(QRegularExpression("\\p{Cyrillic}")) && !text.contains(" the "), qPrintable(text));
        }
    }

    void aTermOpensItsEntry()
    {
        Driver app;
        app.find<LessonPanel>()->open(loadLesson("fluids", builtInCatalog()), 3);
        auto* view = app.find<ProseView>("pageText");
        const auto term = std::ranges::find(view->prose().at(0).spans, "advection", &Span::text);
        QVERIFY(term != view->prose()[0].spans.end() && !term->link.empty());
        emit view->linkClicked(QString::fromStdString(term->link));
        const auto* table = app.find<QTableWidget>({}, app.dialog());
        QVERIFY(table->item(table->currentRow(), 0)->text() == "advection");
    }

    void theEquationsAreOneClickAway()
    {
        Driver app;
        for (const auto& [example, part] : {std::pair{"constant-force", "F"}, {"lorenz", "z'"}}) {
            app.open(example);
            app.trigger("showEquations");
            std::string all;
            for (const auto& line : app.sectionsIn("equationsDialog").front().lines) {
                all += line.formula.print(6) + '\n';
            }
            QVERIFY2(all.find(part) != std::string::npos, all.c_str());
            delete app.dialog();
        }
    }

    void theGlossaryIsSearchedInAnyLanguage()
    {
        Driver app;
        app.trigger("glossary");
        QDialog* dialog = app.dialog();
        const auto* table = app.find<QTableWidget>({}, dialog);
        QCOMPARE(table->columnCount(), std::ssize(languages()));
        const int row = table->findItems("advection", Qt::MatchExactly).at(0)->row();
        for (int column = 0; column < table->columnCount(); ++column) {
            app.find<QLineEdit>({}, dialog)->setText(table->item(row, column)->text().toUpper());
            QVERIFY(!table->isRowHidden(row) && table->isRowHidden(0));
            QVERIFY(app.find<QLabel>({}, dialog)->text().startsWith("The carrying of a quantity"));
        }
        app.find<QLineEdit>({}, dialog)->clear();
        QVERIFY(!table->isRowHidden(0));
    }
};

KORAK_TEST(LessonsTest)

} // namespace korak::test

#include "lessons_test.moc"
