#include "ui/viewport/viewport.h"

#include "ui/language/language.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"
#include "ui/viewport/artists.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/pen.h"

#include <QKeyEvent>

namespace korak {

Viewport::Viewport(Document& document, bool useOpenGl)
    : document_(document), canvas_(makeCanvas(composition_.sketch, useOpenGl)),
      controls_(new CameraControls(document, frame_, composition_, this)), editor_(new BoardEditor(document, this))
{
    setObjectName("viewport");
    setMinimumSize(240, 120);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    canvas_->setAttribute(Qt::WA_TransparentForMouseEvents);
    setLayout(makeColumn({canvas_}, {.around = {}}));
    connect(&document_, &Document::viewChanged, this, [this] {
        if (document_.view() != shownView_) {
            recompose();
        }
    });
    staleTimer_.setSingleShot(true);
    staleTimer_.setInterval(250);
    connect(&staleTimer_, &QTimer::timeout, this, [this] {
        isStale_ = true;
        recompose();
    });
    connect(&document_, &Document::planChanged, this, &Viewport::awaitFrame);
    connect(&document_, &Document::replaced, this, [this] {
        drag_.reset();
        hasKeys_ = false;
    });

    connect(editor_, &BoardEditor::changed, this, &Viewport::recompose);
    connect(editor_, &BoardEditor::overlayChanged, this, &Viewport::recompose);
    connect(controls_, &CameraControls::entered, this, [this] {
        setFocus();
        takeKeys(true);
    });
    onLook(this, [this] {
        setAccessibleName(say("Viewport", "Viewport"));
        recompose();
    });
}

// The canvas draws from a member, so it has to go first.
Viewport::~Viewport()
{
    delete canvas_;
}

/// A picture that is about to be replaced is dimmed, unless that takes only a moment.
void Viewport::awaitFrame()
{
    if (!isStale_ && !staleTimer_.isActive()) {
        staleTimer_.start();
    }
}

void Viewport::showFrame(const Frame& frame)
{
    if (frame.runs.empty()) {
        // Slow playback waits for every frame, and should not blink.
        if (std::abs(frame.cursor - frame_.cursor) > frame.plan->span.span() / 50) {
            awaitFrame();
        }
        return;
    }
    staleTimer_.stop();
    isStale_ = false;
    if (frame.plan != document_.sharedPlan()) {
        awaitFrame();
    }
    // The inspection may come a moment after its frame, and the picture should not jump in between.
    const std::size_t selected = frame.overview->focus.run;
    const bool awaited =
        frame.overview->focus.inspectedBody > 0 && selected < frame.runs.size() && !frame.runs[selected].inspection;
    const auto last = awaited && frame.plan == frame_.plan ? frame_.runs[selected].inspection : nullptr;
    frame_ = frame;
    if (last) {
        frame_.runs[selected].inspection = last;
    }
    recompose();
}

void Viewport::setSection(std::optional<std::size_t> section)
{
    section_ = section;
    recompose();
}

void Viewport::recompose()
{
    View view = shownView_ = document_.view();
    if (drag_ && drag_->holdsBody()) {
        view.camera = drag_->projection.camera();
        view.follow = false;
    }
    composition_ = compose(frame_, view, size(), {.theme = &currentTheme(), .font = font(), .section = section_});
    if (drag_ && drag_->grip.tile < composition_.sketch.tiles.size()) {
        Pen pen(composition_.sketch, composition_.sketch.tiles[drag_->grip.tile]);
        if (drag_->kind == Drag::Kind::Push) {
            pen.arrow(drag_->grip.pixel, drag_->to, 3.5, currentTheme().accent);
        } else if (drag_->kind == Drag::Kind::Pen) {
            drawPenMark(pen, drag_->projection, drag_->penLine);
        } else if (drag_->kind == Drag::Kind::Stir) {
            pen.circle(Sketch::Shape::Kind::Ring, drag_->to, tools().radius * drag_->projection.pixelsPerUnit(),
                       currentTheme().ink);
        }
    }
    for (std::size_t tile = 0; tile < composition_.projections.size() && editor_->board() != nullptr; ++tile) {
        Pen pen(composition_.sketch, composition_.sketch.tiles[tile]);
        editor_->look(composition_.projections[tile]);
        editor_->draw(pen, composition_.projections[tile], frame_.runs[runInTile(tile)].scene);
    }
    if (hasKeys_ && !composition_.sketch.tiles.empty()) {
        drawKeys();
    }
    if (isStale_) {
        drawVeil();
    }
    canvas_->update();
}

std::size_t Viewport::runInTile(std::size_t tile) const
{
    return std::min(composition_.projections.size() > 1 ? tile : document_.view().selectedRun, frame_.runs.size() - 1);
}

void Viewport::drawVeil()
{
    for (Sketch::Tile& tile : composition_.sketch.tiles) {
        tile.labels.clear();
        tile.occupancy = Occupancy(tile.area);
        Pen(composition_.sketch, tile).rectangle(tile.area, translucent(composition_.sketch.theme->paper, 190));
    }
    if (!composition_.sketch.tiles.empty()) {
        Sketch::Tile& tile = composition_.sketch.tiles.front();
        Pen(composition_.sketch, tile)
            .text(tile.area.center(), {}, say("Viewport", "Computing…"), composition_.sketch.theme->ink);
    }
}

void Viewport::drawKeys()
{
    const QStringList lines = controls_->legend();
    Sketch::Tile& tile = composition_.sketch.tiles.front();
    const double height = fontMetrics().height();
    QPointF corner = tile.area.bottomLeft() + QPointF(5, -3 - height * static_cast<double>(lines.size()));
    for (const QString& line : lines) {
        const QRectF box(corner, QSizeF(fontMetrics().horizontalAdvance(line) + 4, height));
        std::erase_if(tile.labels,
                      [&](const Sketch::Label& other) { return other.box.intersects(box.adjusted(0, 1, 0, -1)); });
        Pen(composition_.sketch, tile).rectangle(box, translucent(currentTheme().paper, 200));
        tile.labels.push_back({box, line, currentTheme().faintInk});
        corner.ry() += height;
    }
}

void Viewport::takeKeys(bool takes)
{
    hasKeys_ = takes;
    recompose();
}

bool Viewport::event(QEvent* event)
{
    // Other events arrive while the members are still being made.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && editor_->takesKey(static_cast<const QKeyEvent&>(*event))) {
        if (event->type() == QEvent::KeyPress) {
            editor_->pressKey(static_cast<const QKeyEvent&>(*event));
        }
        event->accept();
        return true;
    }
    if (isKey && hasKeys_) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        QAction* action = controls_->actionFor(key);
        if (action != nullptr || key.key() == Qt::Key_Escape) {
            if (event->type() == QEvent::KeyPress) {
                action != nullptr ? action->trigger() : takeKeys(false);
            }
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void Viewport::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        takeKeys(false);
    }
}

} // namespace korak
