#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/document/recovery.h"

#include <QDirIterator>
#include <QProcess>

namespace korak::test {
namespace {

QStringList copiesIn(const QTemporaryDir& root)
{
    QStringList copies;
    for (QDirIterator found(root.path(), {"*.toml"}, QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
        copies << found.next();
    }
    return copies;
}

void setForce(Document& document, double force)
{
    bool isAccepted = false;
    document.edit([force](Scenario& scenario) { scenario.parameters.set("force", force); }, {},
                  [&](const std::optional<Problem>& refusal) { isAccepted = !refusal; });
    document.finishPlanning();
    QVERIFY(isAccepted);
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT
    /// As a program that was killed would leave it.
    static void leaveCopy(const QTemporaryDir& root, const QByteArray& contents)
    {
        QVERIFY(QDir(root.path()).mkdir("left"));
        QFile copy(root.filePath("left/copy.toml"));
        QVERIFY(copy.open(QIODevice::WriteOnly));
        QCOMPARE(copy.write(contents), contents.size());
    }

private slots:
    void whatADeadWindowLeftComesBack()
    {
        const QTemporaryDir root;
        const QTemporaryDir afterCrash;
        const QTemporaryDir home;
        const QString path = home.filePath("сила 100%.toml");
        Document first(builtInCatalog(), *findExample("constant-force"));
        const Recovery living(first, root.path());
        first.saveAs(path);
        setForce(first, 7);
        // Leaving the file for an example does not give up its changes.
        first.openExample(*findExample("growth"));
        QCOMPARE(copiesIn(root).size(), 1);

        Document second(builtInCatalog(), examples().front());
        QCOMPARE(Recovery(second, root.path()).restore(), 0);
        QCOMPARE(copiesIn(root).size(), 1);

        // The same files, with the lock of a process that has ended.
        QProcess copier;
        copier.start("cp", {"-r", root.filePath("."), afterCrash.path()});
        const QByteArray ended = QByteArray::number(copier.processId());
        QVERIFY(copier.waitForFinished());
        QFile lock(QFileInfo(copiesIn(afterCrash).value(0)).path() + ".lock");
        const QByteArray owner = contentsOf(lock.fileName());
        QVERIFY(owner.contains('\n') && lock.open(QIODevice::WriteOnly));
        lock.write(ended + owner.mid(owner.indexOf('\n')));
        lock.close();

        Recovery next(second, afterCrash.path());
        QCOMPARE(next.restore(), 1);
        second.returnTo(second.shelf().works().at(0).id);
        QCOMPARE(second.scenario().parameters["force"].number(), 7);
        QCOMPARE(second.path(), path);
        QVERIFY(second.isModified() && !contentsOf(path).contains("force = 7"));
        QCOMPARE(copiesIn(afterCrash).size(), 1);
        QCOMPARE(next.restore(), 0);
    }

    void savingOrACleanExitLeavesNothing()
    {
        const QTemporaryDir root;
        const QTemporaryDir home;
        Document document(builtInCatalog(), *findExample("constant-force"));
        {
            const Recovery recovery(document, root.path());
            setForce(document, 7);
            QVERIFY(eventually([&] { return copiesIn(root).size() == 1; }));
            document.saveAs(home.filePath("saved.toml"));
            QCOMPARE(copiesIn(root), QStringList());
            setForce(document, 8);
            QVERIFY(eventually([&] { return copiesIn(root).size() == 1; }));
            document.giveUpUnsavedWork();
        }
        QVERIFY(QDir(root.path()).isEmpty());
    }

    void aCopyOfTheFirstReleaseComesBack()
    {
        const QTemporaryDir root;
        leaveCopy(root, "# %2Flab%201.toml\nmodel = 'force'\nduration = 2\nstep = 0.5\n[[run]]\nmethod = 'verlet'\n");
        Document document(builtInCatalog(), examples().front());
        QCOMPARE(Recovery(document, root.path()).restore(), 1);
        QCOMPARE(document.unsavedWork().at(0).origin->path, "/lab 1.toml");
        QCOMPARE(document.unsavedWork().at(0).scenario.model, "force");
    }

    void aCopyThatCannotBeReadIsKept()
    {
        const QTemporaryDir root;
        leaveCopy(root, "# \nformat = 99\n");
        Document document(builtInCatalog(), examples().front());
        QCOMPARE(Recovery(document, root.path()).restore(), 0);
        QVERIFY(QFile::exists(root.filePath("left/copy.toml")) && !document.isModified());
    }
};

KORAK_TEST(RecoveryTest)

} // namespace korak::test

#include "recovery_test.moc"
