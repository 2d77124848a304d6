#include "tests/app/program_test.h"
#include "tests/support/registry.h"

#include <QStandardPaths>

class LocalesTest : public korak::test::ProgramTest {
    Q_OBJECT

private slots:
    void init() { resetEnvironment(); }

    void theSystemsLocaleChangesNoNumber_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QByteArray>("decimalPoint");
        QTest::addColumn<QString>("name");
        QTest::newRow("Russian") << "ru_RU"
                                 << "ru" << QByteArray(",") << "опыт №1";
        QTest::newRow("Serbian") << "sr_RS"
                                 << "sr-Cyrl" << QByteArray(",") << "вежба ђака";
        QTest::newRow("Serbian in Latin") << "sr_RS@latin"
                                          << "sr-Latn" << QByteArray(",") << "vežba đaka";
        QTest::newRow("Chinese") << "zh_CN"
                                 << "zh-CN" << QByteArray(".") << "实验 一";
    }

    /// Under a decimal comma the C library reads 9.81 as 9.
    void theSystemsLocaleChangesNoNumber()
    {
        QFETCH(QString, locale);
        QFETCH(QString, language);
        QFETCH(QByteArray, decimalPoint);
        QFETCH(QString, name);
        if (QStandardPaths::findExecutable("localedef").isEmpty()) {
            QSKIP("There is no localedef to build the locale with.");
        }
        const QByteArray scenario = "model = 'ball'\nduration = 2.5\n[parameters]\ny = 1.5\n[[run]]\nmethod = 'heun'\n";
        const QString options = " --set gravity=9.81 --step 0.025";
        write("plain.toml", scenario);
        write(name + ".toml", scenario);
        const Outcome english = korak("run plain.toml" + options);
        QCOMPARE(english.status, 0);
        write("plain.csv", english.output);
        const Outcome verdict = korak("compare plain.toml plain.csv --json" + options);
        QVERIFY(verdict.output.contains("heun"));

        const QString full = QString(locale).insert(5, ".UTF-8");
        const Outcome built = start("localedef", {"-i", locale, "-f", "UTF-8", folder_.filePath(full)});
        QVERIFY2(built.status == 0, qPrintable(built.messages));
        environment_.insert("LOCPATH", folder_.path());
        environment_.insert("LC_ALL", full);
        QCOMPARE(start("locale", {"decimal_point"}).output.trimmed(), decimalPoint);

        QCOMPARE(korak(QString(R"(run "%1.toml" -o "%1.csv")").arg(name) + options).status, 0);
        QVERIFY(read(name + ".csv") == english.output);
        const auto numbersOf = [](const Outcome& outcome) {
            return outcome.lines().filter(QRegularExpression(R"x("(matches|method|step|first_departure)")x"));
        };
        QCOMPARE(numbersOf(korak(QString(R"(compare "%1.toml" "%1.csv" --json)").arg(name) + options)),
                 numbersOf(verdict));
        const QString missing = QString(R"(run "%1 2.toml")").arg(name);
        QVERIFY(korak(missing).messages.contains(name));
        QCOMPARE(korak(missing).messages, korak(missing + " --language " + language).messages);
    }
};

KORAK_TEST(LocalesTest)

#include "locales_test.moc"
