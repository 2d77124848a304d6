#include "ui/look/widgets.h"

#include "ui/language/language.h"
#include "ui/look/fading_table.h"
#include "ui/look/theme.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QEvent>
#include <QHeaderView>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>
#include <QTableWidget>

namespace korak {
namespace {

class WheelBlocker : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel) {
            return false;
        }
        event->ignore();
        return true;
    }
};

class NarrowComboBox : public QComboBox {
public:
    void showPopup() override
    {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 40);
        QComboBox::showPopup();
    }
};

} // namespace

bool fitToScreen(QWidget* window, QSize wanted)
{
    // The system adds its frame only when the window is shown.
    constexpr QMargins frame(4, 32, 4, 4);
    const QRect screen = window->screen()->availableGeometry();
    const QSize size = wanted.boundedTo(screen.marginsRemoved(frame).size());
    window->resize(size);
    if (size != wanted && window->parentWidget() == nullptr) {
        window->setGeometry(screen);
    }
    return size == wanted;
}

QLabel* makeLabel(const Text& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    if (!text.empty()) {
        onLanguage(label, [label, text] { label->setText(shown(text)); });
    }
    return label;
}

QLabel* makeParagraph(const Text& text, const char* role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QDialog* makeDialog(QWidget* parent, const char* name, const QString& title)
{
    QDialog* dialog = named(name, new QDialog(parent));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    return dialog;
}

QAction* makeAction(QObject* parent, const char* name, const Text& text, const QString& iconName,
                    const QList<QKeySequence>& shortcuts, const std::function<void()>& command)
{
    QAction* action = named(name, new QAction(parent));
    if (command) {
        QObject::connect(action, &QAction::triggered, parent, command);
    }
    action->setShortcuts(shortcuts);
    action->setIconVisibleInMenu(false);
    onLook(action, [action, text, iconName] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setText(shown(text));
        action->setToolTip(keys.isEmpty() ? shown(text) : shown(text) + "  (" + keys + ")");
        if (!iconName.isEmpty()) {
            action->setIcon(icon(iconName));
        }
    });
    return action;
}

QAction* addCommand(QWidget* owner, const char* name, const Text& text, const QList<QKeySequence>& shortcuts,
                    const std::function<void()>& command, const QString& iconName)
{
    QAction* action = makeAction(owner, name, text, iconName, shortcuts, command);
    owner->addAction(action);
    return action;
}

QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* makeButton(QObject* owner, const char* name, const Text& text, const QString& iconName,
                        const std::function<void()>& command)
{
    return makeButton(makeAction(owner, name, text, iconName, {}, command));
}

QComboBox* makeComboBox(const char* name)
{
    QComboBox* box = named(name, new NarrowComboBox);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(24);
    box->setFocusPolicy(Qt::TabFocus);
    ignoreWheel(box);
    return box;
}

void ignoreWheel(QWidget* widget)
{
    widget->installEventFilter(new WheelBlocker(widget));
}

QTableWidget* makeReadOnlyTable(int rows, int columns, const QString& accessibleName)
{
    auto* table = new Fading<QTableWidget>(rows, columns);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setAccessibleName(accessibleName);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    return table;
}

QScrollArea* makeScrollArea(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    return area;
}

QScrollArea* makeSheet(QLayout* content)
{
    auto* sheet = new QFrame;
    sheet->setProperty("role", "sheet");
    sheet->setLayout(content);
    QScrollArea* area = makeScrollArea(sheet);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void setStyleFlag(QWidget* widget, const char* property, bool on)
{
    if (widget->property(property).toBool() != on) {
        widget->setProperty(property, on);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

} // namespace korak
