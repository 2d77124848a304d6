#include "ui/inspector/step_panel.h"

#include "ui/language/language.h"
#include "ui/look/hints.h"
#include "ui/look/layouts.h"
#include "ui/look/sections_view.h"
#include "ui/look/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>

namespace korak {

StepPanel::StepPanel(Document& document)
    : document_(document), heading_(named("stepHeading", makeHint())), bodyLabel_(makeLabel()),
      body_(named("inspectedBody", new QSpinBox)), view_(new SectionsView(1.2)), scroll_(makeScrollArea(view_))
{
    setObjectName("inspector");
    body_->setRange(1, 1);
    bodyLabel_->setBuddy(body_);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QAction* previous = makeAction(this, "previousSection", words("Inspector", "Previous stage"), "collapse",
                                   {Qt::Key_Up}, [this] { moveSection(Direction::Back); });
    QAction* next = makeAction(this, "nextSection", words("Inspector", "Next stage"), "expand", {Qt::Key_Down},
                               [this] { moveSection(Direction::Forward); });
    addActions({previous, next});
    QToolButton* copy = makeButton(this, "copyStep", words("Inspector", "Copy as text"), "copy", [this] {
        if (inspection_) {
            QGuiApplication::clipboard()->setText(QString::fromStdString(inspection_->print(currentWording(), 10)));
        }
    });
    QLayout* header = makeRow({{heading_, 1}, bodyLabel_, body_, makeButton(previous), makeButton(next), copy},
                              {.between = 2, .around = {8, 0, 0, 0}});
    setLayout(makeColumn({header, makeOverflow(heading_), {scroll_, 1}}, {.between = 0, .around = {}}));

    connect(body_, &QSpinBox::valueChanged, this,
            [this](int number) { document_.changeView([&](View& view) { view.body = number; }); });
    connect(&document_, &Document::viewChanged, this, &StepPanel::showBody);
    connect(view_, &SectionsView::clicked, this, [this](std::size_t section) {
        chooseSection(section == section_ ? std::nullopt : std::optional(section));
    });
    onLanguage(this, [this] {
        showHeading();
        showBody();
    });
}

int StepPanel::body() const
{
    const Description& description = document_.plan().description();
    const int chosen = document_.view().body;
    return std::min(chosen > 0 ? chosen : description.parts.usual, description.parts.count);
}

void StepPanel::showBody()
{
    const Description& description = document_.plan().description();
    const QSignalBlocker quiet(body_);
    body_->setMaximum(description.parts.count);
    if (body_->value() != body()) {
        body_->setValue(body());
    }
    bodyLabel_->setText(shown(description.parts.name));
    body_->setVisible(description.parts.count > 1);
    bodyLabel_->setVisible(description.parts.count > 1);
}

void StepPanel::showHeading()
{
    heading_->setText(inspection_ ? shown(inspection_->heading) : QString());
    view_->setAccessibleName(heading_->text());
}

void StepPanel::showFrame(const Frame& frame)
{
    for (const RunFrame& run : frame.runs) {
        if (run.inspection && run.inspection != inspection_) {
            inspection_ = run.inspection;
            view_->setSections(inspection_->sections);
            showHeading();
            if (section_ >= inspection_->sections.size()) {
                chooseSection({});
            }
        }
    }
}

/// The whole step comes before the first section and after the last.
void StepPanel::moveSection(Direction direction)
{
    const auto count = static_cast<int>(view_->sections().size());
    const int next =
        ((section_ ? static_cast<int>(*section_) : count) + static_cast<int>(direction) + count + 1) % (count + 1);
    chooseSection(next == count ? std::nullopt : std::optional<std::size_t>(next));
    const QRect area = view_->areaOf(section_.value_or(0));
    scroll_->verticalScrollBar()->setValue(std::min(area.top(), area.center().y() - scroll_->height() / 2));
}

void StepPanel::chooseSection(std::optional<std::size_t> section)
{
    section_ = section;
    view_->setCurrent(section);
    emit sectionChanged(section);
}

} // namespace korak
