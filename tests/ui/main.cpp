#include "tests/support/registry.h"
#include "ui/startup.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QWidget>

#include <clocale>

namespace {

/// A widget that is shown before it has its parent flashes up as a window of its own. That fails whichever test it is
/// in.
class FlashWatch : public QObject {
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Show && watched->isWidgetType() && watched->parent() == nullptr) {
            watched->setProperty("wasAWindow", true);
        } else if (event->type() == QEvent::ParentChange && watched->property("wasAWindow").toBool()) {
            const QString message =
                QString("%1 \"%2\" was shown before it was put in %3")
                    .arg(watched->metaObject()->className(), watched->objectName(),
                         watched->parent() == nullptr ? "nothing" : watched->parent()->metaObject()->className());
            QTest::qFail(qPrintable(message), __FILE__, __LINE__);
        }
        return false;
    }
};

} // namespace

int main(int argc, char** argv)
{
    // The preferences of whoever runs the tests are neither read nor changed.
    const QTemporaryDir preferences;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const QSettings::Format format : {QSettings::IniFormat, QSettings::NativeFormat}) {
        QSettings::setPath(format, QSettings::UserScope, preferences.path());
    }
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

    korak::prepareApplication();
    // Nor does a draft that another run has left come back in this one.
    QCoreApplication::setApplicationName(QFileInfo(preferences.path()).fileName());
    QApplication application(argc, argv);
    FlashWatch watch;
    application.installEventFilter(&watch);
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setQuitOnLastWindowClosed(false);
    QApplication::setEffectEnabled(Qt::UI_General, false);
    korak::restorePreferences();
    const int status = korak::test::runAll(argc, argv);
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    return status;
}
