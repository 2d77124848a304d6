// What a class sees around the panes: the caption, the large sliders, and the blank screen.

#include "core/editing/editing.h"
#include "core/studies/sweep.h"
#include "ui/forms/value_slider.h"
#include "ui/language/language.h"
#include "ui/lecture/lecture_widgets.h"
#include "ui/look/layouts.h"
#include "ui/look/widgets.h"

#include <QEvent>
#include <QPainter>

namespace korak {
namespace {

class SliderStrip : public QWidget {
public:
    explicit SliderStrip(Document& document) : document_(document)
    {
        setObjectName("sliderStrip");
        setLayout(makeRow({}, {.between = 24, .around = {6, 0, 6, 0}}));
        connect(&document_, &Document::planChanged, this, &SliderStrip::refresh);
        onLanguage(this, [this] { refresh(); });
    }

private:
    struct Cell {
        Parameter key;
        QLabel* label;
        ValueSlider* slider;
    };

    Parameters chosenKeys() const
    {
        const Plan& plan = document_.plan();
        const Parameters all = plan.scenario.lecture.sliders.empty() ? Parameters() : variableKeys(plan);
        Parameters chosen;
        for (const std::string& id : plan.scenario.lecture.sliders) {
            if (const Parameter* key = findParameter(all, id);
                key != nullptr && (key->slider.span() > 0 || key->key == "step")) {
                const double decade = std::pow(10.0, std::round(std::log10(plan.span.span())));
                chosen.push_back(*key);
                chosen.back().slider = key->slider.span() > 0 ? key->slider : Interval{1e-4 * decade, 0.1 * decade};
            }
        }
        return chosen;
    }

    void add(const Parameter& key)
    {
        auto* cell = new QWidget;
        cells_.push_back(
            {key, makeLabel({}, "heading"), named(QString::fromStdString("large-" + key.key), new ValueSlider(key))});
        cells_.back().label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        cells_.back().slider->setProperty("role", "large");
        cells_.back().slider->setFixedHeight(30);
        cell->setLayout(makeColumn({cells_.back().label, cells_.back().slider}, {.between = 0, .around = {}}));
        static_cast<QBoxLayout*>(layout())->addWidget(cell, 1);
        connect(cells_.back().slider, &ValueSlider::edited, this,
                [this, id = key.key](const Value& value, Gesture gesture) {
                    document_.edit([&](Scenario& scenario) { setKey(scenario, document_.plan(), id, value); }, gesture);
                });
    }

    void refresh()
    {
        const Parameters keys = chosenKeys();
        // One that is being dragged must stay, though the slider of a typed constant follows its value.
        const auto isSame = [](const Parameter& key, const Cell& cell) {
            return key.key == cell.key.key && key.label == cell.key.label;
        };
        if (!std::ranges::equal(keys, cells_, isSame) ||
            std::exchange(origin_, &document_.origin()) != &document_.origin()) {
            std::ranges::for_each(std::exchange(cells_, {}),
                                  [](const Cell& cell) { delete cell.label->parentWidget(); });
            std::ranges::for_each(keys, [this](const Parameter& key) { add(key); });
        }
        for (const auto& [key, label, slider] : cells_) {
            const double value =
                valueOfKey(document_.plan(), std::min(document_.view().selectedRun, document_.plan().runs.size() - 1),
                           key.key)
                    .number();
            label->setText(shown(key.label) + ": " + shownNumber(value, 4) + " " + shown(key.unit));
            slider->setAccessibleName(shown(key.label));
            slider->showValue(value);
        }
    }

    Document& document_;
    const Origin* origin_ = nullptr;
    std::vector<Cell> cells_;
};

/// As high as the longest caption needs, so that the panes keep their size through a lecture.
class Caption : public QLabel {
public:
    explicit Caption(Document& document) : document_(document)
    {
        setObjectName("caption");
        setProperty("role", "title");
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setAlignment(Qt::AlignCenter);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(&document, &Document::viewChanged, this, &Caption::refresh);
        hide();
        QMetaObject::invokeMethod(this, &Caption::refresh, Qt::QueuedConnection);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void refresh()
    {
        constexpr qsizetype longest = 240;
        QStringList all;
        int height = 0;
        for (const Bookmark& bookmark : document_.scenario().lecture.bookmarks) {
            all << QString::fromStdString(bookmark.caption).simplified().left(longest);
            height =
                std::max(height, fontMetrics().boundingRect(contentsRect(), Qt::TextWordWrap, all.back()).height());
        }
        setText(all.value(static_cast<qsizetype>(document_.view().bookmark) - 1));
        setFixedHeight(std::min(height, 4 * fontMetrics().height()) + 2);
        setHidden(all.join("").isEmpty());
    }

    Document& document_;
};

class Blind : public QWidget {
public:
    Blind(Document& document, QWidget* parent) : QWidget(parent), document_(document)
    {
        setObjectName("blind");
        setCursor(Qt::BlankCursor);
        parent->installEventFilter(this);
        hide();
    }

protected:
    bool eventFilter(QObject* /*parent*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }
    void showEvent(QShowEvent* /*event*/) override
    {
        setGeometry(parentWidget()->rect());
        raise();
    }
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::black);
        // Away from the projector, the key may well have been pressed by mistake.
        if (!window()->isFullScreen()) {
            painter.setPen(Qt::gray);
            painter.drawText(rect(), Qt::AlignCenter, say("Lecture", "Blank screen") + "  (B)");
        }
    }
    void mousePressEvent(QMouseEvent* /*event*/) override
    {
        document_.changeView([](View& view) { view.blank = false; });
    }

private:
    Document& document_;
};

} // namespace

QWidget* makeCaption(Document& document)
{
    return new Caption(document);
}

QWidget* makeSliderStrip(Document& document)
{
    return new SliderStrip(document);
}

QWidget* makeBlind(Document& document, QWidget* parent)
{
    return new Blind(document, parent);
}

} // namespace korak
