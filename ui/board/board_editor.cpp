#include "ui/board/board_editor.h"

#include "core/editing/editing.h"
#include "ui/language/language.h"

namespace korak {

BoardEditor::BoardEditor(Document& document, QObject* parent) : QObject(parent), document_(document)
{
    connect(&document_, &Document::replaced, this, [this] {
        tool_.clear();
        selection_.clear();
        points_.clear();
        drag_.reset();
        shownBody_ = 0;
    });
    connect(&document_, &Document::planChanged, this, &BoardEditor::followPlan);
    connect(&document_, &Document::viewChanged, this, &BoardEditor::followView);
    followPlan();
    followView();
}

void BoardEditor::followPlan()
{
    const Scene before = std::exchange(scene_, board() != nullptr ? board()->scene() : Scene());
    // After an undo the same places may hold other things.
    if (scene_.figures.size() != before.figures.size() || scene_.ties.size() != before.ties.size()) {
        selection_.clear();
        drag_.reset();
    }
    emit changed();
}

/// The inspector chooses bodies too.
void BoardEditor::followView()
{
    const int body = document_.view().body;
    const auto figure = std::ranges::find(scene_.figures, body, &Scene::Figure::body);
    if (std::exchange(shownBody_, body) != body && body > 0 && figure != scene_.figures.end()) {
        selection_ = {static_cast<std::size_t>(figure - scene_.figures.begin())};
        emit changed();
    }
}

void BoardEditor::chooseTool(const std::string& tool)
{
    endLine();
    tool_ = tool;
    points_.clear();
    drag_.reset();
    next_ = Snap{camera_.centre};
    if (!tool.empty() && board() != nullptr) {
        next_ = board()->snap(tool_, {}, camera_.centre, aim());
        emit startWanted();
    }
    emit changed();
}

void BoardEditor::select(Things things)
{
    std::erase_if(things, [this](std::size_t thing) { return thing >= scene_.figures.size() + scene_.ties.size(); });
    std::ranges::sort(things);
    if (std::exchange(selection_, things) != things && !things.empty()) {
        emit selected();
    }
    const bool isOneBody = selection_.size() == 1 && selection_[0] < scene_.figures.size();
    shownBody_ = isOneBody ? scene_.figures[selection_[0]].body : 0;
    document_.changeView([this](View& view) {
        if (std::exchange(view.body, shownBody_) == shownBody_ || shownBody_ == 0) {
            return;
        }
        std::vector<std::string*> ids;
        for (ChartView& chart : view.charts) {
            // A chart with a title of its own says which body it shows.
            if (chart.title.empty()) {
                ids.insert(ids.end(), {&chart.channel, &chart.against});
                std::ranges::for_each(chart.more, [&](std::string& id) { ids.push_back(&id); });
            }
        }
        board()->turnChannels(ids, shownBody_);
    });
    emit changed();
}

void BoardEditor::showCursor()
{
    if (std::exchange(wasAtStart_, isAtStart()) != isAtStart() && board() != nullptr) {
        isAtStart() ? emit changed() : chooseTool({});
    }
}

Text BoardEditor::hint() const
{
    const std::vector<BoardTool> tools = board()->tools();
    if (const auto chosen = std::ranges::find(tools, tool_, &BoardTool::id); chosen != tools.end()) {
        return chosen->hint;
    }
    return std::ranges::all_of(scene_.figures, &Scene::Figure::isOpen)
               ? words("Board", "Choose a shape below, and click to place it")
           : isAtStart() ? words("Board", "Click a body for its forces; drag to move it")
                         : words("Board", "Drag to pull a body, with Shift to push it");
}

Aim BoardEditor::aim(Qt::KeyboardModifiers modifiers) const
{
    // Many desktops keep Alt with a drag to themselves.
    return {reach_, !modifiers.testAnyFlags(Qt::AltModifier | Qt::ControlModifier), currentWording()};
}

void BoardEditor::apply(const Change& change, std::shared_ptr<const Plan> plan, Gesture gesture,
                        const Document::Answer& answer)
{
    if (!plan) {
        document_.finishPlanning();
        plan = document_.sharedPlan();
    }
    if (plan->description().tools.board == nullptr) {
        return;
    }
    // A camera that went on framing the motion would pull the scene from under the pointer.
    document_.changeView([this](View& view) {
        view.camera = view.camera.span > 0 ? view.camera : camera_;
        view.follow = false;
    });
    const auto selection = std::make_shared<Things>();
    const bool isDragged = drag_ && drag_->kind != Drag::Kind::Draw;
    document_.edit(
        [&](Scenario& scenario) {
            const Redrawn redrawn = change(*plan->description().tools.board);
            redraw(scenario, *plan, redrawn);
            *selection = redrawn.selection;
        },
        gesture,
        [this, selection, answer, isDragged](const std::optional<Problem>& refusal) {
            if (!refusal) {
                select(*selection);
            }
            // On its way a drag may pass through shapes that are none.
            if (answer) {
                answer(refusal);
            } else if (refusal && !isDragged) {
                emit document_.refused(refusal->cause);
            }
        });
}

void BoardEditor::duplicate()
{
    if (!selection_.empty()) {
        emit startWanted();
        apply([this](const Board& board) { return board.copy(selection_, aim()); });
    }
}

void BoardEditor::remove()
{
    if (!selection_.empty()) {
        apply([this](const Board& board) { return board.remove(selection_, aim()); });
    }
}

void BoardEditor::change(const std::string& key, const Value& value, Gesture gesture, const Document::Answer& answer)
{
    apply([&](const Board& board) { return board.change(selection_, key, value, aim()); }, {}, gesture, answer);
}

void BoardEditor::chart(std::size_t channel)
{
    if (board()->sheetOf(selection_).values["name"].text().empty()) {
        change({}, {});
        document_.finishPlanning();
    }
    const std::vector<Choice> channels = board()->sheetOf(selection_).channels;
    if (channel >= channels.size()) {
        return;
    }
    const std::string id = channels[channel].id;
    document_.edit([&](Scenario& scenario) {
        scenario.view.charts = document_.view().charts;
        scenario.view.asked = {id};
    });
    document_.finishPlanning();
    document_.changeView([&](View& view) {
        if (document_.plan().channel(id) != nullptr) {
            view.charts.insert(view.charts.begin(), {.channel = id, .log = false});
            view.charts.resize(
                std::min<std::size_t>(view.charts.size(), std::max<std::size_t>(view.charts.size() - 1, 3)));
        }
    });
}

} // namespace korak
