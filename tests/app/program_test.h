#pragma once

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace korak::test {

/// Tests of the real program, started as a script would start it: with no display.
class ProgramTest : public QObject {
protected:
    struct Outcome {
        /// -1 if it crashed or hung.
        int status = -1;
        QByteArray output;
        QString messages;

        QStringList lines() const { return QString::fromUtf8(output).split('\n', Qt::SkipEmptyParts); }

        QStringList ids() const { return lines().replaceInStrings(QRegularExpression("\t.*"), ""); }
    };

    void resetEnvironment()
    {
        environment_ = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE", "LANG"}) {
            environment_.remove(name);
        }
        environment_.insert("LC_ALL", "C.UTF-8");
        environment_.insert("XDG_CONFIG_HOME", folder_.path());
        beforeStart_ = nullptr;
    }

    void launch(QProcess& process, const QString& program, const QStringList& arguments) const
    {
        process.setProcessEnvironment(environment_);
        process.setWorkingDirectory(folder_.path());
#ifdef Q_OS_UNIX
        process.setChildProcessModifier(beforeStart_);
#endif
        process.start(program, arguments);
    }

    Outcome start(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        launch(process, program, arguments);
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    Outcome korak(const QString& arguments) const { return start(KORAK_PROGRAM, QProcess::splitCommand(arguments)); }

    void write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(folder_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QByteArray read(const QString& name) const
    {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir folder_;
    QProcessEnvironment environment_;
    /// Runs in the new process.
    std::function<void()> beforeStart_;
};

} // namespace korak::test
