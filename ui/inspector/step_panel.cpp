#include "ui/inspector/step_panel.h"

#include "ui/language/language.h"
#include "ui/look/stages_view.h"
#include "ui/look/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>

namespace korak {

StepPanel::StepPanel(Document& document)
    : document_(document), heading_(makeHint()), bodyLabel_(makeLabel()), body_(new QSpinBox), scroll_(new QScrollArea),
      view_(new StagesView(1.2))
{
    setObjectName("inspector");
    heading_->setObjectName("stepHeading");

    body_->setObjectName("inspectedBody");
    body_->setRange(1, 1);
    bodyLabel_->setBuddy(body_);
    scroll_->setWidget(view_);
    scroll_->setWidgetResizable(true);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QAction* previous =
        makeAction(this, "previousStage", words("Inspector", "Previous stage"), "collapse", {Qt::Key_Up});
    QAction* next = makeAction(this, "nextStage", words("Inspector", "Next stage"), "expand", {Qt::Key_Down});
    QAction* copy = makeAction(this, "copyStep", words("Inspector", "Copy as text"), "copy");
    addActions({previous, next});

    auto* header = new QHBoxLayout;
    header->setContentsMargins(8, 0, 0, 0);
    header->setSpacing(2);
    header->addWidget(heading_, 1);
    header->addWidget(bodyLabel_);
    header->addWidget(body_);
    for (QAction* action : {previous, next, copy}) {
        header->addWidget(makeButton(action));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(scroll_, 1);

    connect(previous, &QAction::triggered, this, [this] { moveStage(Direction::Back); });
    connect(next, &QAction::triggered, this, [this] { moveStage(Direction::Forward); });
    connect(copy, &QAction::triggered, this, [this] {
        if (inspection_) {
            QGuiApplication::clipboard()->setText(QString::fromStdString(inspection_->print(currentWording(), 10)));
        }
    });
    connect(body_, &QSpinBox::valueChanged, this,
            [this](int number) { document_.changeView([&](View& view) { view.body = number; }); });
    connect(&document_, &Document::viewChanged, this, &StepPanel::showBody);
    connect(view_, &StagesView::clicked, this,
            [this](std::size_t stage) { chooseStage(stage == stage_ ? std::nullopt : std::optional(stage)); });
    onLanguage(this, [this] {
        showHeading();
        showBody();
    });
}

int StepPanel::body() const
{
    // The first node of a rope is usually pinned, and has nothing to show.
    const Description& description = document_.plan().description();
    const int chosen = document_.view().body;
    return std::min(chosen > 0         ? chosen
                    : description.pins ? description.inspectedParts
                                       : 1,
                    description.inspectedParts);
}

void StepPanel::showBody()
{
    const Description& description = document_.plan().description();
    const QSignalBlocker quiet(body_);
    body_->setMaximum(description.inspectedParts);
    if (body_->value() != body()) {
        body_->setValue(body());
    }
    bodyLabel_->setText(shown(description.partName.empty() ? words("Inspector", "Body") : description.partName));
    body_->setVisible(description.inspectedParts > 1);
    bodyLabel_->setVisible(description.inspectedParts > 1);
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
            view_->setStages(inspection_->stages);
            showHeading();
            if (stage_ >= inspection_->stages.size()) {
                chooseStage({});
            }
        }
    }
}

/// The whole step comes before the first stage and after the last.
void StepPanel::moveStage(Direction direction)
{
    const auto count = static_cast<int>(view_->stages().size());
    const int next =
        ((stage_ ? static_cast<int>(*stage_) : count) + static_cast<int>(direction) + count + 1) % (count + 1);
    chooseStage(next == count ? std::nullopt : std::optional<std::size_t>(next));
    const QRect area = view_->areaOf(stage_.value_or(0));
    scroll_->verticalScrollBar()->setValue(std::min(area.top(), area.center().y() - scroll_->height() / 2));
}

void StepPanel::chooseStage(std::optional<std::size_t> stage)
{
    stage_ = stage;
    view_->setCurrent(stage);
    emit stageChanged(stage);
}

} // namespace korak
