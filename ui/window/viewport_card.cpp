#include "ui/window/viewport_card.h"

#include "ui/board/board_widgets.h"
#include "ui/language/language.h"
#include "ui/lecture/enlarging.h"
#include "ui/look/hints.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/playback/real_time_bar.h"
#include "ui/viewport/swarm.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace korak {
namespace {

/// About the first of the model's tools, where the camera does not take the plain drag.
Text hintFor(const Plan& plan)
{
    const bool isFlat = plan.description().scenery.dimensions < 3;
    for (const Tool tool : plan.description().tools.list) {
        if (tool == Tool::Ride) {
            return words("Viewport", "Click a ball; F2 rides it");
        }
        if (tool == Tool::Stir && isFlat && canBeStirred(plan)) {
            return words("Viewport", "Drag to stir");
        }
        if (tool == Tool::Lead) {
            return isFlat ? words("Viewport", "Drag to carry it along")
                          : words("Viewport", "Drag the head to move it, and elsewhere to turn");
        }
        if (tool == Tool::Draw) {
            return words("Viewport", "Drag to draw an obstacle");
        }
        if (tool == Tool::PlaceStart) {
            return words("Viewport", "Click to move the starting point");
        }
        if (tool == Tool::Pin) {
            return words("Viewport", "Drag a node; a double click pins it");
        }
        if (tool == Tool::Push && isFlat && !plan.description().tools.has(Tool::Move)) {
            return words("Viewport", "Drag with Shift to push it");
        }
        if (tool == Tool::Move && isFlat) {
            return words("Viewport", "Drag a body to move it, with Shift to push it");
        }
    }
    return isFlat ? words("Viewport", "Drag to pan, and turn the wheel to zoom")
                  : words("Viewport", "Drag to turn, with Shift to pan");
}

} // namespace

ViewportCard::ViewportCard(Document& document, Solver& solver, Viewport* viewport)
    : document_(document), colouring_(makeComboBox("colouring"))
{
    setProperty("role", "card");
    addSwitch("tiles", words("Viewport", "Runs side by side"), &View::tiled, Layer::Tiles);
    addSwitch("ghost", words("Viewport", "Exact solution as a ghost"), &View::ghost, Layer::Ghost);
    addSwitch("trails", words("Viewport", "Trails"), &View::trails, Layer::Trails);
    addSwitch("arrows", words("Viewport", "Velocity and force arrows"), &View::arrows, Layer::Arrows);
    addSwitch("forecast", words("Viewport", "Next predicted collisions"), &View::forecast, Layer::Forecast);
    addSwitch("cells", words("Viewport", "What the solver sees: particles, cells and arrows"), &View::grid,
              Layer::Grid);
    addSwitch("forces", words("Viewport", "Forces on the selected body"), &View::forces, Layer::Forces);
    addSwitch("contacts", words("Viewport", "Contacts with their friction cones"), &View::contacts, Layer::Contacts);
    addSwitch("follow", words("Viewport", "Follow the chosen body"), &View::follow);
    addSwitch("construction", words("Viewport", "Draw the inspected step"), &View::construction, Layer::Construction);
    addSwitch("real-time", words("Viewport", "Real-time figures"), &View::realTime);
    switches_ << makeAction(this, "fitCamera", words("Viewport", "Show the whole motion"), "fit", {}, [this] {
        document_.changeView([](View& view) {
            view.camera.span = 0;
            view.follow = false;
        });
    });

    QLabel* hint = makeHint();
    colouring_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    colouring_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QBoxLayout* header = makeRow({{hint, 1}, colouring_}, {.between = 2, .around = {6, 0, 0, 2}});
    for (QAction* action : switches_) {
        QToolButton* button = makeButton(action);
        // Shown without a parent, it would flash up as a window.
        button->setParent(this);
        header->addWidget(button);
        connect(action, &QAction::changed, button, [=] { button->setVisible(action->isVisible()); });
        button->setHidden(!action->isVisible());
    }
    header->addWidget(makeEnlargeButton(document, "viewport"));
    auto* realTime = new RealTimeBar(solver);
    setLayout(
        makeColumn({header, makeOverflow(hint), makeToolStrip(viewport->editor(), viewport), {viewport, 1}, realTime},
                   {.between = 0, .around = {3, 2, 3, 3}}));

    const auto refresh = [this, hint, realTime, &editor = viewport->editor()] {
        hint->setText(shown(editor.board() != nullptr ? editor.hint() : hintFor(document_.plan())));
        realTime->setVisible(document_.view().realTime);
        showColourings();
    };
    onLook(this, refresh);
    connect(&document_, &Document::viewChanged, this, refresh);
    connect(&viewport->editor(), &BoardEditor::changed, this, refresh);
    connect(colouring_, &QComboBox::activated, this, [this](int index) {
        const std::string id = document_.plan().description().scenery.colourings[static_cast<std::size_t>(index)].id;
        document_.changeView([&](View& view) { view.colour = id; });
    });
}

void ViewportCard::addSwitch(const char* name, const Text& text, bool View::*member, std::optional<Layer> layer)
{
    QAction* action = makeAction(this, name, text, name);
    action->setCheckable(true);
    const auto refresh = [this, action, member, layer] {
        action->setChecked(document_.view().*member);
        const Description& description = document_.plan().description();
        const bool hasBodies = description.scenery.colourings.empty()
                                   ? description.scenery.dimensions > 1
                                   : description.scenery.matter != Matter::Balls || description.tools.has(Tool::Ride);
        action->setVisible(member == &View::follow ? hasBodies : !layer || description.scenery.has(*layer));
    };
    refresh();
    connect(action, &QAction::triggered, this,
            [this, member](bool on) { document_.changeView([=](View& view) { view.*member = on; }); });
    connect(&document_, &Document::viewChanged, action, refresh);
    switches_ << action;
}

void ViewportCard::showColourings()
{
    const Scenery& scenery = document_.plan().description().scenery;
    QStringList names;
    for (const Colouring& colouring : scenery.colourings) {
        names << shown(colouring.label);
    }
    if (colouring_->property("names") != names) {
        colouring_->setProperty("names", names);
        colouring_->clear();
        colouring_->addItems(names);
        colouring_->setAccessibleName(say("Viewport", "Colour by"));
        colouring_->setToolTip(say("Viewport", "Colour by"));
    }
    colouring_->setCurrentIndex(static_cast<int>(colouringOf(scenery, document_.view())));
    colouring_->setMinimumWidth(colouring_->fontMetrics().horizontalAdvance(colouring_->currentText()) + 32);
    colouring_->setVisible(!names.isEmpty());
}

} // namespace korak
