// A run, exported as a program, is run by its own language and checked as a student's homework would be.

#include "tests/app/program_test.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QJsonValue>

class ProgramsTest : public korak::test::ProgramTest {
    Q_OBJECT

    Outcome outputOf(const QString& language) const
    {
        if (language != "cpp") {
            // Debian's NumPy belongs to Debian's Python.
            return start(language == "python" ? "/usr/bin/python3" : "node", {"program.txt"});
        }
        const Outcome compiled = start(KORAK_COMPILER, {"-x", "c++", "program.txt", "-o", "program"});
        return compiled.status != 0 ? compiled : start(folder_.filePath("program"), {});
    }

private slots:
    void init() { resetEnvironment(); }

    void eachLanguagePrintsTheRun_data()
    {
        QTest::addColumn<QByteArray>("system");
        QTest::addColumn<QByteArray>("method");
        const auto add = [](const char* method, const char* system) {
            QTest::newRow(method) << QByteArray(system) << QByteArray(method);
        };
        add("euler", "model = 'force'");
        add("verlet", "model = 'spring'\nparameters = { damping = 0.4, drive_force = 1, drive_frequency = 2 }");
        add("yoshida4", "model = 'pendulum'");
        add("rk4", "model = 'double-pendulum'\nparameters = { damping = 0.2 }");
        add("position-verlet", "model = 'ball'\nparameters = { y = 0.5, vx = 1, restitution = 0.5 }");
        add("symplectic-euler",
            "model = 'ball'\nparameters = { y = 1, vx = 3, drag_quadratic = 0.2, contact = 'clamp', contact_test = 'before' }");
        add("heun", "model = 'ball'\nparameters = { y = 0.2, contact = 'penalty', floor_stiffness = 200 }");
        add("midpoint", "model = 'field'");
        add("tableau",
            "model = 'equations'\nparameters.equations = \"θ'' = -lambda sin(θ0) - sign(h) θ^3/9 + cot(1 + t/9)\\nh' = max(θ'; 1/2) - pi ln(2)\\nlambda = 2\\nθ0 = θ/2\\nθ(0) = 1\\nθ'(0) = 0\\nh(0) = 1\"");
    }

    void eachLanguagePrintsTheRun()
    {
        QFETCH(QByteArray, system);
        QFETCH(QByteArray, method);
        write("s.toml", system + "\nduration = 2\nstep = 0.02\n[[run]]\nmethod = '" + method + "'\n");
        for (const QString language : {"python", "javascript", "cpp"}) {
            const Outcome written = korak("program s.toml -o program.txt --as " + language);
            QVERIFY2(written.status == 0, qPrintable(written.messages));
            QVERIFY(read("program.txt").count('\n') < 70);
            const Outcome ran = outputOf(language);
            QVERIFY2(ran.status == 0, qPrintable(ran.messages + read("program.txt")));
            QCOMPARE(ran.lines().size(), 102);
            write("table.csv", ran.output);
            const Outcome checked = korak("compare s.toml table.csv --json");
            const QJsonDocument verdict = QJsonDocument::fromJson(checked.output);
            QVERIFY2(verdict["matches"].toBool() && verdict["method"] == QString(method),
                     checked.output + checked.messages.toUtf8() + read("program.txt"));
        }
    }

    void whatCannotBeAProgramIsRefused()
    {
        write("rope.toml", "model = 'rope'\n[[run]]\nmethod = 'rk4'\n[[run]]\nmethod = 'dopri5'\n");
        for (const auto& [arguments, says] :
             {std::pair{"", "a point mass"}, {"--run dopri5", "explicit methods"}, {"--as fortran", "python"}}) {
            const Outcome outcome = korak(QString("program rope.toml ") + arguments);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.messages.contains(says), qPrintable(outcome.messages));
        }
    }
};

KORAK_TEST(ProgramsTest)
#include "programs_test.moc"
