#pragma once

#include "tests/ui/driver.h"
#include "ui/course/homework_panel.h"

#include <QClipboard>
#include <QLabel>

namespace korak::test {

/// 10 N on 1 kg in steps of 1 s: Euler gives x = 5 n (n - 1), and semi-implicit Euler 5 n (n + 1).
inline constexpr const char* assignment = "model = 'force'\nduration = 10\nstep = 1\n[[run]]\nmethod = 'euler'\n";
inline constexpr const char* unclearColumns = "7,0,5,0,7,0\n7,0,91,1,7,8\n7,10,4,2,7,-3\n7,30,17,3,7,66\n";

inline QString verdictOn(Driver& app)
{
    app.settle();
    eventually([&] { return !app.find<HomeworkPanel>()->isComputing(); });
    app.settle();
    const auto* verdict = app.find<QLabel>("verdict");
    return verdict->isVisible() ? verdict->text() : QString();
}

inline QString paste(Driver& app, const char* text)
{
    QApplication::clipboard()->setText(text);
    app.press(Qt::Key_V, Qt::ControlModifier);
    app.answer("asHomework");
    return verdictOn(app);
}

} // namespace korak::test
