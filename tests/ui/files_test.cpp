#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/language/language.h"
#include "ui/look/theme.h"
#include "ui/startup.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace korak::test {
namespace {

constexpr const char* pulledMass = "model = 'force'\nduration = 2\nstep = 0.5\n[[run]]\nmethod = 'verlet'\n";

} // namespace

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void switchingExamplesNeverAsksAndCanBeUndone()
    {
        Driver app;
        app.type(app.field("parameterForm", "y"), "1.5");
        app.goTo("0.5");
        app.press(Qt::Key_L, Qt::ControlModifier);
        auto* list = app.find<QListWidget>("examples");
        QCOMPARE(list->count(), std::ssize(examples()));
        QVERIFY(eventually([&] { return list->window()->windowHandle()->isExposed(); }));
        QListWidgetItem* item = list->item(static_cast<int>(findExample("constant-force") - examples().data()));
        QVERIFY(eventually([&] {
            return countPixels(item->icon().pixmap(list->iconSize()).toImage(), currentTheme().runColour(1)) > 0;
        }));
        list->scrollToItem(item);
        app.click(list->viewport(), list->visualItemRect(item).center());
        QVERIFY(!app.showsDialog());
        QCOMPARE(app.find<QLabel>("title")->text(), "450, 550 or 500 metres");
        QCOMPARE(app.cursor(), 0.0);

        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.cursor(), 0.5);
        QCOMPARE(app.value(0, "y"), 1.5 - 9.8 * 0.5 * 0.5 / 2);
    }

    void aSavedFileReopensAsItLooked()
    {
        Driver app;
        app.choose(app.find<QWidget>("channel", app.chart(1)->parentWidget()), "phase");
        app.turnWheel(app.chart(0), app.chart(0)->rect().center(), 2);
        app.turnWheel(app.viewport(), {50, 50}, 2);
        app.choose(app.find<QComboBox>("speed"), 0.25);
        app.goTo("0.3");
        const View view = app.document.view();
        QVERIFY(view.timeRange && view.camera.span > 0);
        app.saveAs(app.path("лопта 球.toml"));
        app.open("constant-force");

        app.press(Qt::Key_O, Qt::ControlModifier);
        app.answerFileDialog(app.path("лопта 球.toml"));
        QVERIFY(app.document.view() == view);
        QCOMPARE(app.cursor(), 0.3);
        QCOMPARE(app.find<QComboBox>("speed")->property("currentText"), "1/4×");
        QVERIFY(!app.chart(1)->content().alongTime);
        QVERIFY(app.chart(0)->content().x.range == view.timeRange);
        QVERIFY(app.viewport()->composition().projections.at(0).camera() == view.camera);

        auto* recent = app.find<QMenu>("recent");
        recent->popup(app.window.pos());
        QVERIFY(recent->actions().front()->text().endsWith("лопта 球.toml"));
    }

    void everyExampleLoadsSavesAndLoadsTheSame()
    {
        Driver app;
        QVERIFY(!examples().empty());
        for (const Example& example : examples()) {
            const QString name = QString::fromStdString(example.id);
            app.glanceAt(name);
            QCOMPARE(app.find<QLabel>("title")->text(), QString::fromStdString(example.scenario.title));
            QCOMPARE(app.frame().runs.size(), example.scenario.runs.size());
            Scenario shown = app.document.scenario();
            shown.view = app.document.view();
            app.document.saveAs(app.path(name + ".toml"));
            app.window.open(app.path(name + ".toml"));
            QVERIFY(eventually(
                [&] { return !app.document.isPlanning() && app.frame().plan == app.document.sharedPlan(); }));
            QVERIFY2(app.document.scenario() == shown, qPrintable(name));
            app.document.saveAs(app.path("again.toml"));
            QCOMPARE(contentsOf(app.path("again.toml")), contentsOf(app.path(name + ".toml")));
        }
    }

    void unsavedWorkIsAskedAbout()
    {
        Driver app;
        app.openText(pulledMass);
        app.type(app.field("parameterForm", "force"), "7");
        QVERIFY(app.window.isWindowModified());
        app.window.close();
        app.answer(QMessageBox::Cancel);
        QVERIFY(app.window.isVisible());

        // Leaving for another file or an example only puts the question off.
        app.open(app.write("other.toml", pulledMass));
        QCOMPARE(app.document.path(), app.path("other.toml"));
        QVERIFY(app.notice().contains("Unsaved work"));
        app.type(app.field("parameterForm", "force"), "8");
        app.open("three-ways");
        QVERIFY(!app.showsDialog());
        app.window.close();
        app.answer(QMessageBox::Save);
        QVERIFY(app.dialog<QMessageBox>()->text().contains("scenario.toml"));
        app.answer(QMessageBox::Discard);
        QVERIFY(eventually([&] { return !app.window.isVisible(); }));
        QVERIFY(contentsOf(app.path("other.toml")).contains("force = 8"));
        QCOMPARE(contentsOf(app.path("scenario.toml")), pulledMass);
    }

    void aFailedSaveLosesNothing()
    {
        Driver app;
        app.openText(pulledMass);
        app.type(app.field("parameterForm", "force"), "7");
        QVERIFY(QFile::remove(app.path("scenario.toml")) && QDir().mkdir(app.path("scenario.toml")));
        app.trigger("save");
        QVERIFY2(app.notice().contains("scenario.toml") && app.notice().contains("folder"), qPrintable(app.notice()));
        QVERIFY(app.window.isWindowModified());
        app.saveAs(app.path("elsewhere.toml"));
        QVERIFY(contentsOf(app.path("elsewhere.toml")).contains("force = 7"));
    }

    void damagedSettingsFallBackToTheDefaults()
    {
        const auto looks = [] {
            restorePreferences();
            MainWindow window(builtInCatalog(), allowsOpenGl());
            window.show();
            const bool isShown = eventually([&] { return window.solver().isSettled(); });
            return QVariantList{isShown, window.size(), window.findChild<Viewport*>()->size(), currentTheme().dark,
                                currentLanguage().code};
        };
        QSettings().clear();
        const QVariantList usual = looks();
        QVERIFY(usual.front().toBool());
        QSettings settings;
        const QByteArray geometry = QMainWindow().saveGeometry();
        for (const QVariant& damage : QVariantList{"ж\n[", -7, QByteArray(90, '\xFF'), geometry.chopped(30),
                                                   QStringList{"", "/"}, QSize(-1, 1 << 30)}) {
            for (const char* key : {"geometry", "columns", "middle", "language", "dark", "recent", "folder"}) {
                settings.setValue(key, damage);
            }
            QCOMPARE(looks(), usual);
        }
        settings.sync();
        QFile file(settings.fileName());
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(QByteArray("[General\ngeometry=@Variant(\\0\\0\\0\\x7f\\xff)\ndark=\"") + QByteArray(999, '\0'));
        file.close();
        settings.sync();
        QCOMPARE(looks(), usual);
        settings.clear();
    }

    void aDroppedFileOpens()
    {
        Driver app;
        // As Notepad saves it.
        app.drop(app.write("dropped.toml", "\xEF\xBB\xBF" + QByteArray(pulledMass).replace("\n", "\r\n")));
        app.press(Qt::Key_End);
        QCOMPARE(app.value(0, "x"), 20.0);
        QVERIFY(app.window.windowTitle().contains("dropped.toml"));
    }

    void aBadFileSaysWhereAndWhy()
    {
        Driver app;
        const auto good = app.document.sharedPlan();
        app.open(app.write("bad.toml", QByteArray(pulledMass).replace("verlet", "verlot")));
        QVERIFY2(app.notice().contains(QRegularExpression("bad.toml\\D+5.*verlot.*verlet")), qPrintable(app.notice()));
        app.open(app.path("missing.toml"));
        QVERIFY(app.notice().contains("missing.toml"));
        QVERIFY(app.frame().plan == good);
        QVERIFY(!app.showsDialog());
        app.trigger("closeNotice");
        QCOMPARE(app.notice(), "");
    }
};

KORAK_TEST(FilesTest)

} // namespace korak::test

#include "files_test.moc"
