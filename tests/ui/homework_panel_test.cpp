// Checking a student's table, and marking a folder, in the window.

#include "tests/support/registry.h"
#include "tests/ui/accessibility.h"
#include "tests/ui/pasted_homework.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTableWidget>

namespace korak::test {
namespace {

constexpr const char* byEuler = "t,x,v\n0,0,0\n1,0,10\n2,10,20\n3,30,30\n4,60,40\n5,100,50\n";
constexpr const char* wrongAtFour = "t,x,v\n0,0,0\n1,0,10\n2,10,20\n3,30,30\n4,67,40\n5,107,50\n";

bool showsOverlay(Driver& app)
{
    return std::ranges::any_of(app.chart(0)->content().lines, [&](const ChartLine& line) {
        return std::ranges::any_of(*app.document.overlay(),
                                   [&](const Benchmark& numbers) { return line.study == &numbers.line; });
    });
}

} // namespace

class HomeworkPanelTest : public QObject {
    Q_OBJECT
private slots:
    void aFileIsNamedAndOverlaid()
    {
        Driver app;
        app.openText(assignment);
        app.type(app.field("timeForm", "duration"), "8");
        const auto assigned = app.document.sharedPlan();
        app.trigger("checkFile");
        app.answerFileDialog(app.write("ana.csv", byEuler));
        QVERIFY2(verdictOn(app).contains(QRegularExpression("^Right. It matches “.*Euler.*” with the step 1\\.")),
                 qPrintable(verdictOn(app)));
        QVERIFY(showsOverlay(app));

        app.trigger("closeHomework");
        QVERIFY(app.document.scenario() == assigned->scenario && app.document.isModified());
        QVERIFY(app.document.overlay()->empty() && app.find<QWidget>("parameterForm")->isVisible());
        QCOMPARE(verdictOn(app), "");
    }

    void aDroppedFileIsInspectedWhereItDeparts()
    {
        Driver app;
        app.openText(assignment);
        app.drop(app.write("bojan.txt", wrongAtFour));
        app.answer("asHomework");
        QVERIFY2(verdictOn(app).contains("first departs at t = 4"), qPrintable(verdictOn(app)));
        QVERIFY(app.document.view().inspector && showsOverlay(app));
        QCOMPARE(app.cursor(), 4);
        QCOMPARE(app.value(0, "x"), 60);

        app.drop(app.write("empty.txt", ""));
        app.answer("asHomework");
        QVERIFY(verdictOn(app).contains("empty.txt"));
        QVERIFY(app.document.overlay()->empty());
        QCOMPARE(app.document.path(), app.path("scenario.toml"));
    }

    void unclearColumnsGetAQuestion()
    {
        Driver app;
        app.openText(assignment);
        QVERIFY2(paste(app, unclearColumns).contains("not clear"), qPrintable(verdictOn(app)));
        const QList<QComboBox*> boxes = app.find<HomeworkPanel>()->findChildren<QComboBox*>("column");
        QCOMPARE(boxes.size(), 6);
        app.choose(boxes[1], "x");
        app.choose(boxes[3], "t");
        app.click(app.find<QWidget>("useColumns"));
        QVERIFY2(verdictOn(app).startsWith("Right. It matches “"), qPrintable(verdictOn(app)));
        QVERIFY(app.window.findChild<QWidget*>("useColumns") == nullptr);
    }

    void anUnclearDecimalMarkGetsAQuestion()
    {
        Driver app;
        app.openText(assignment);
        QVERIFY2(paste(app, "0,0\n1,0\n2,17\n3,30\n4,60\n").contains("decimal"), qPrintable(verdictOn(app)));
        app.click(app.find<QWidget>("decimalPoint"));
        QVERIFY2(verdictOn(app).startsWith("Wrong."), qPrintable(verdictOn(app)));
    }

    void aFolderIsMarkedIntoATable()
    {
        Driver app;
        app.openText(assignment);
        QVERIFY(QDir().mkdir(app.path("class")));
        app.write("class/=ana.csv", byEuler);
        app.write("class/bojan.csv", wrongAtFour);
        app.write("class/cveta.csv", unclearColumns);
        app.trigger("checkFolder");
        app.answerFileDialog(app.path("class"));
        QVERIFY(verdictOn(app).contains("first departs at t = 4"));
        auto* marks = app.find<QDialog>("marks");
        auto* table = app.find<QTableWidget>({}, marks);
        QCOMPARE(table->rowCount(), 3);
        QCOMPARE(table->item(0, 5)->text(), "4");
        QVERIFY(table->item(1, 6)->text().contains("not clear"));
        QCOMPARE(table->item(2, 1)->text(), "Right");
        QVERIFY(app.find<QLabel>("commonest", marks)->text().contains("1 × "));
        QCOMPARE(namelessIn(marks), QStringList());
        table->sortByColumn(0, Qt::DescendingOrder);
        table->setCurrentCell(table->findItems("=ana.csv", Qt::MatchExactly).at(0)->row(), 0);
        QVERIFY(verdictOn(app).startsWith("Right."));

        app.find<QPushButton>("saveAllFeedback", marks)->click();
        app.answerFileDialog(app.path("pages.pdf"));
        QVERIFY(eventually([&] { return contentsOf(app.path("pages.pdf")).count("/Type /Page\n") == 3; }));
        app.find<QPushButton>("saveMarks", marks)->click();
        app.answerFileDialog(app.path("marks.csv"));
        const QByteArray csv = contentsOf(app.path("marks.csv"));
        QVERIFY2(csv.count('\n') == 4 && csv.contains("\nbojan.csv,euler,1,4,") && csv.contains("'=ana.csv"), csv);
        app.trigger("closeHomework");
        QVERIFY(!app.showsDialog());
        QCOMPARE(app.document.path(), app.path("scenario.toml"));
    }
};

KORAK_TEST(HomeworkPanelTest)

} // namespace korak::test

#include "homework_panel_test.moc"
