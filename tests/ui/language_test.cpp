#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/language/language.h"
#include "ui/language/serbian_latin.h"
#include "ui/startup.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QTableView>
#include <QXmlStreamReader>

namespace korak::test {
namespace {

bool hasScript(const QString& text, QChar::Script script)
{
    return std::ranges::any_of(text, [script](QChar letter) { return letter.script() == script; });
}

/// One text from each part of the window.
QStringList wordsOn(Driver& app)
{
    return {app.window.menuBar()->actions().front()->text(),
            app.find<QLabel>("title")->text(),
            app.find<QAction>("play")->text(),
            app.field("parameterForm", "gravityField")->toolTip(),
            app.find<QWidget>("channel", app.chart(0)->parentWidget())->property("currentText").toString(),
            app.mistake("parameterForm", "y"),
            app.notice()};
}

QStringList placeholdersOf(const QString& text)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression("%[0-9n]").globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT
private slots:
    void switchingChangesWhatIsAlreadyOnScreen()
    {
        Driver app;
        app.type(app.field("parameterForm", "y"), "-1");
        app.open(app.write("bad.toml", "model = 'bal'"));
        const QStringList english = wordsOn(app);
        for (const auto& [code, script] : {std::pair{"ru", QChar::Script_Cyrillic},
                                           {"zh-CN", QChar::Script_Han},
                                           {"sr-Cyrl", QChar::Script_Cyrillic}}) {
            app.trigger(QString("language-") + code);
            for (const QString& text : wordsOn(app)) {
                QVERIFY2(hasScript(text, script), qPrintable(code + (": " + text)));
            }
        }
        QCOMPARE(app.field("parameterForm", "gravity")->property("text"), "9,8");

        QStringList transliterated;
        std::ranges::transform(wordsOn(app), std::back_inserter(transliterated), toSerbianLatin);
        app.trigger("language-sr-Latn");
        QCOMPARE(wordsOn(app), transliterated);
        app.trigger("language-en");
        QCOMPARE(wordsOn(app), english);
    }

    /// Qt 6.4 then reads freed memory, which crashes only now and then, and which no sanitizer of ours can see.
    void noTitleChangesWhileItIsInTheMenuBar()
    {
        struct Watch : QObject {
            int changes = 0;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                changes += event->type() == QEvent::ActionChanged ? 1 : 0;
                return false;
            }
        } watch;
        Driver app;
        QMenuBar* bar = app.window.menuBar();
        const QList<QAction*> menus = bar->actions();
        bar->installEventFilter(&watch);
        app.trigger("language-zh-CN");
        QCOMPARE(bar->actions().front()->text(), "文件");
        QCOMPARE(bar->actions(), menus);
        QCOMPARE(watch.changes, 0);
    }

    void theTableNamesAPlanetAsTheViewportDoes()
    {
        Driver app;
        app.open("earth-moon");
        app.trigger("language-ru");
        const QAbstractItemModel* bodies = app.find<QTableView>("bodies")->model();
        const QModelIndex name = bodies->index(0, bodies->columnCount() - 1);
        QCOMPARE(name.data().toString(), "Земля");
        QCOMPARE(name.data(Qt::EditRole).toString(), "Earth");
    }

    void theChoiceIsRemembered()
    {
        Driver app;
        app.trigger("language-sr-Latn");
        setLanguage(languageByCode("en"));
        restorePreferences();
        QCOMPARE(currentLanguage().code, "sr-Latn");
    }

    void everyLanguageFitsAProjector()
    {
        Driver app;
        for (const Language& language : languages()) {
            app.trigger("language-" + language.code);
            QCOMPARE(app.window.minimumSizeHint().expandedTo({1280, 720}), QSize(1280, 720));
        }
    }

    void serbianLatinFollowsFromCyrillic()
    {
        QCOMPARE(toSerbianLatin("Љубазни фењерџија чађавог лица хоће да ми покаже штос."),
                 "Ljubazni fenjerdžija čađavog lica hoće da mi pokaže štos.");
        QCOMPARE(toSerbianLatin("ЊУТН, Џул: %1 m/s"), "NJUTN, Džul: %1 m/s");
    }

    void qtsOwnDialogsSpeakSerbian()
    {
        Driver app;
        app.trigger("language-sr-Cyrl");
        app.press(Qt::Key_O, Qt::ControlModifier);
        auto* chooser = app.dialog<QFileDialog>();
        QVERIFY(chooser != nullptr);
        QStringList texts{chooser->windowTitle()};
        for (const auto label : {QFileDialog::LookIn, QFileDialog::FileName, QFileDialog::FileType, QFileDialog::Accept,
                                 QFileDialog::Reject}) {
            texts << chooser->labelText(label);
        }
        const QMessageBox question({}, {}, {},
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel | QMessageBox::Yes |
                                       QMessageBox::No);
        std::ranges::transform(question.buttons(), std::back_inserter(texts), &QAbstractButton::text);
        const std::unique_ptr<QMenu> editMenu(app.find<QLineEdit>("time")->createStandardContextMenu());
        texts << editMenu->actions().front()->text();
        for (const QString& text : texts) {
            QVERIFY2(hasScript(text, QChar::Script_Cyrillic), qPrintable(text));
        }

        app.trigger("language-sr-Latn");
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Save).buttons().front()->text().remove('&'), "Sačuvaj");
    }

    void translationsKeepTheirPlaceholders()
    {
        const QFileInfoList files = QDir(KORAK_SOURCE_DIR "/translations").entryInfoList({"*.ts"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            QXmlStreamReader xml(contentsOf(file.filePath()));
            QString source;
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.isStartElement() && xml.name() == u"translation") {
                    const QString translation = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                    QVERIFY2(placeholdersOf(translation) == placeholdersOf(source),
                             qPrintable(file.fileName() + ": " + source));
                }
            }
            QVERIFY2(!xml.hasError() && !source.isEmpty(), qPrintable(file.fileName()));
        }
    }
};

KORAK_TEST(LanguageTest)

} // namespace korak::test

#include "language_test.moc"
