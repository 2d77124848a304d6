// It has a program of its own, since in the other tests an exception should not be caught.

#include "tests/support/registry.h"
#include "ui/application.h"

#include <QKeyEvent>
#include <QTest>
#include <QThread>

namespace korak::test {

class ApplicationTest : public QObject {
    Q_OBJECT
private slots:
    void aCommandThatThrowsGivesAMessage()
    {
        QStringList messages;
        connect(qobject_cast<Application*>(qApp), &Application::failed, this,
                [&](const Text& message) { messages << QString::fromStdString(message.render()); });
        QMetaObject::invokeMethod(
            this, [] { throw std::bad_alloc(); }, Qt::QueuedConnection);
        QTRY_COMPARE(messages.size(), 1);
        QVERIFY(messages[0].contains("not enough memory"));

        QThread thread;
        QObject worker;
        worker.moveToThread(&thread);
        thread.start();
        QMetaObject::invokeMethod(&worker, [] { throw std::out_of_range("no such run"); });
        QMetaObject::invokeMethod(&worker, [&] { thread.quit(); });
        thread.wait();
        QTRY_COMPARE(messages.size(), 2);
        QVERIFY(messages[1].contains("no such run"));
    }

    /// The key of L has Д in the Russian layout and Л in the Serbian, where the Russian has Л on the key of K.
    void shortcutsGoByThePlaceOfTheKey()
    {
        QWidget window;
        QString pressed;
        for (const Qt::Key key : {Qt::Key_K, Qt::Key_L}) {
            window.addAction({}, Qt::CTRL | key, [&pressed, key] { pressed += QChar(static_cast<char16_t>(key)); });
        }
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        for (const auto& [letter, scanCode] : {std::pair{u'Д', 46U}, {u'Л', 46U}, {u'Л', 45U}}) {
            QKeyEvent press(QEvent::KeyPress, letter, Qt::ControlModifier, scanCode, 0, 0);
            QCoreApplication::sendEvent(&window, &press);
        }
        QCOMPARE(pressed, "LLK");
    }
};

KORAK_TEST(ApplicationTest)

} // namespace korak::test

int main(int argc, char** argv)
{
    const korak::Application application(argc, argv);
    return korak::test::runAll(argc, argv);
}

#include "application_test.moc"
