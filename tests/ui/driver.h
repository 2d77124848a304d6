#pragma once

#include "core/catalog.h"
#include "ui/charts/chart_widget.h"
#include "ui/viewport/viewport.h"
#include "ui/window/main_window.h"

#include <QDialog>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

class QSlider;
class QToolButton;

/// Like QCOMPARE, to within an absolute tolerance.
#define COMPARE_WITHIN(actual, expected, tolerance) QCOMPARE_LE(std::abs((actual) - (expected)), tolerance)

namespace korak::test {

/// x = cos t and v = -sin t.
inline constexpr const char* unitSpring =
    "model = 'spring'\nduration = 10\nstep = 0.01\n[[run]]\nmethod = 'analytic'\n";

/// Masses of 1, 2 and 6 at rest at x = 0, 1 and 2, with G = 1.
inline constexpr const char* threeBodies = R"(model = 'orbits'
duration = 0.2
step = 0.1
[parameters]
gravity_constant = 1
softening = 0
bodies = [
  { mass = 1, position = [0, 0], velocity = [0, 0] },
  { mass = 2, position = [1, 0], velocity = [0, 0] },
  { mass = 6, position = [2, 0], velocity = [0, 0] },
]
[[run]]
method = 'euler'
)";

/// Whether windows may use OpenGL, and whether they should then find it. The test run chooses both.
bool allowsOpenGl();
bool expectsOpenGl();

/// Handles events until the condition holds. The limit is generous, so that a busy machine fails nothing.
bool eventually(const std::function<bool()>& condition);

QByteArray contentsOf(const QString& path);
int countPixels(const QImage& image, const QColor& colour);
QPoint knobOf(const QSlider* slider);

/// A fresh window in English, and a user's hands. Mouse and keys enter through the window system's door,
/// so a control that is hidden, covered or out of focus fails its test. Each action waits for its final result.
class Driver {
public:
    explicit Driver(const Catalog& catalog = builtInCatalog());

    MainWindow window;
    Document& document = window.document();

    template <class Type>
    Type* find(const QString& name = {}, const QObject* parent = nullptr) const
    {
        auto* found = (parent != nullptr ? parent : &window)->findChild<Type*>(name);
        if (found == nullptr) {
            qFatal("There is no %s named \"%s\".", Type::staticMetaObject.className(), qPrintable(name));
        }
        return found;
    }

    /// Waits for a dialog to show. Null if none does.
    template <class Type = QDialog>
    Type* dialog() const
    {
        Type* shown = nullptr;
        eventually([&] {
            for (Type* candidate : window.findChildren<Type*>()) {
                shown = candidate->isVisible() ? candidate : shown;
            }
            return shown != nullptr;
        });
        return shown;
    }

    bool showsDialog() const;
    Viewport* viewport() const { return find<Viewport>(); }
    /// Counted from the top.
    ChartWidget* chart(int index) const;
    /// The control for a key in "parameterForm", "runForm" or "timeForm".
    QWidget* field(const QString& form, const QString& key) const;
    QToolButton* buttonFor(const QString& action, const QWidget* parent) const;
    /// The formulas on show in a panel.
    const std::vector<TraceSection>& sectionsIn(const QString& panel) const;
    /// The message about a key's value, and that in the window's notice bar. Empty if none is on show.
    QString mistake(const QString& form, const QString& key) const;
    QString notice() const;

    const Frame& frame() { return window.solver().latest().frame; }
    double cursor() { return frame().cursor; }
    bool isPlaying() { return window.solver().latest().playing; }
    /// A run's step number and its channels at the cursor.
    int step(std::size_t run);
    double value(std::size_t run, std::string_view channel);

    void settle();
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(QWidget* widget, std::optional<QPoint> at = {});
    void doubleClick(QWidget* widget);
    void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void turnWheel(QWidget* widget, QPoint at, int notches);
    /// Replaces a field's text.
    void type(QWidget* field, const QString& text, Qt::Key last = Qt::Key_Return);
    /// Picks the item of a combo box that has this data, or this row.
    void choose(QWidget* box, const QVariant& data);
    void chooseRow(QWidget* box, int row);
    void trigger(const QString& action);
    void selectRun(int row);
    void goTo(const QString& time);
    void playToTheEnd();

    /// Files lie in a folder that goes with the driver.
    QString path(const QString& name) const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& contents) const;
    QStringList files() const;
    /// An example's name or a file's path; and the text of a scenario file.
    void open(const QString& name);
    void openText(const QByteArray& scenario);
    /// Like open, but of a large system it awaits only the first frame, and not the whole run.
    void glanceAt(const QString& name);
    void drop(const QString& path);
    /// The first also agrees to replace a file that is there. The second leaves any question open.
    void answerFileDialog(const QString& path);
    void chooseFile(const QString& path);
    /// Waits for a question, and clicks a standard button or the one of that name.
    void answer(QMessageBox::StandardButton button);
    void answer(const QString& button);
    void saveAs(const QString& path);
    /// With the dialog's defaults. Returns the file's contents.
    QByteArray exportCsv();
    /// At 900 by 500 pixels. The file's extension chooses the format.
    void exportPicture(const QString& action, const QString& name);

private:
    void activate(QWidget* dialog = nullptr);
    QPoint reach(QWidget* widget, QPoint at);

    QTemporaryDir folder_;
};

} // namespace korak::test
