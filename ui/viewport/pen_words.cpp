// Where a pen puts words, so that they cover neither a body nor each other.

#include "core/base/geometry.h"
#include "ui/look/clipping.h"
#include "ui/viewport/pen.h"

#include <numbers>

namespace korak {
namespace {

QRectF movedInto(const QRectF& area, QRectF box)
{
    box.moveLeft(std::max(std::min(box.left(), area.right() - box.width()), area.left()));
    box.moveTop(std::max(std::min(box.top(), area.bottom() - box.height()), area.top()));
    return box;
}

} // namespace

QRectF Pen::boxOf(QPointF anchor, Qt::Alignment alignment, const QString& text) const
{
    QRectF box(0, 0, widthOf(text), metrics_.height());
    const double left = alignment.testFlag(Qt::AlignLeft) ? 0 : alignment.testFlag(Qt::AlignRight) ? 1 : 0.5;
    const double top = alignment.testFlag(Qt::AlignTop) ? 0 : alignment.testFlag(Qt::AlignBottom) ? 1 : 0.5;
    box.moveTopLeft(anchor - QPointF(left * box.width(), top * box.height()));
    return box;
}

void Pen::write(const Sketch::Label& label)
{
    if (sketch_.hasWords) {
        tile_.labels.push_back(label);
        occupancy().take(label.box.adjusted(-1, 1, 1, -1));
    }
}

void Pen::lead(QPointF from, const QRectF& box, const QColor& colour)
{
    const QPointF to(std::clamp(from.x(), box.left(), box.right()), std::clamp(from.y(), box.top(), box.bottom()));
    if (QLineF(from, to).length() > metrics_.height()) {
        stroke(from, to, unit_, translucent(colour, 150));
    }
}

bool Pen::text(QPointF anchor, Qt::Alignment alignment, const QString& text, const QColor& colour, double reach)
{
    const std::optional<QRectF> box = text.isEmpty() || !sketch_.hasWords
                                          ? std::nullopt
                                          : occupancy().nearestFree(boxOf(anchor, alignment, text), reach);
    if (box) {
        write({*box, text, colour});
    }
    return box.has_value();
}

void Pen::caption(const QRectF& body, const QString& text, const QColor& colour)
{
    const QRectF around = body.adjusted(-5 * unit_, -3 * unit_, 5 * unit_, 3 * unit_);
    const QPointF centre = body.center();
    const std::array<std::pair<QPointF, Qt::Alignment>, 4> sides{{{{centre.x(), around.bottom()}, Qt::AlignTop},
                                                                  {{centre.x(), around.top()}, Qt::AlignBottom},
                                                                  {{around.right(), centre.y()}, Qt::AlignLeft},
                                                                  {{around.left(), centre.y()}, Qt::AlignRight}}};
    for (const auto& [anchor, alignment] : sides) {
        if (this->text(anchor, alignment, text, colour)) {
            return;
        }
    }
    if (area().contains(centre) && this->text(centre, {}, text, colour, 6 * metrics_.height())) {
        const QPointF to = tile_.labels.back().box.center();
        lead({std::clamp(to.x(), body.left(), body.right()), std::clamp(to.y(), body.top(), body.bottom())},
             tile_.labels.back().box, colour);
    }
}

void Pen::tag(QPointF anchor, Qt::Alignment alignment, const QString& text, const QColor& colour)
{
    const QRectF wanted = boxOf(anchor, alignment, text);
    if (!sketch_.hasWords ||
        !area().adjusted(-wanted.width(), -wanted.height(), wanted.width(), wanted.height()).contains(anchor)) {
        return;
    }
    const QRectF inside = movedInto(area().adjusted(1, 1, -1, -1), wanted);
    const QRectF box = occupancy().nearestFree(inside, infinity).value_or(inside);
    lead(anchor, box, colour);
    rectangle(box.adjusted(-1, 1, 1, -1), translucent(theme().paper, 205));
    write({box, text, colour});
}

void Pen::formula(QPointF near, const Formula& formula, const QColor& colour)
{
    if (formula.empty() || !sketch_.hasWords || !area().contains(near)) {
        return;
    }
    QFont large = bold(sketch_.font);
    large.setPixelSize(qRound(1.15 * metrics_.height()));
    const FormulaLayout layout = layOutFormula(formula, large);
    const auto crowding = [&](const Sketch::Symbol& symbol) {
        const QRectF box = symbol.box().adjusted(-3, -3, 3, 3);
        const auto covered = std::ranges::count_if(tile_.shapes, [&](const Sketch::Shape& shape) {
            return shape.radius > 1 && (shape.kind == Sketch::Shape::Kind::Stroke
                                            ? clipped({shape.a.toPointF(), shape.b.toPointF()}, box).has_value()
                                            : box.contains(shape.a.toPointF()));
        });
        const auto overlaps = std::ranges::count_if(
            tile_.symbols, [&](const Sketch::Symbol& other) { return other.box().intersects(box); });
        return covered + 100 * overlaps + (area().contains(box) ? 0 : 1000);
    };
    std::vector<Sketch::Symbol> places;
    for (int side = 0; side < 8; ++side) {
        const QPointF outwards(std::cos(side * std::numbers::pi / 4), -std::sin(side * std::numbers::pi / 4));
        const QPointF centre =
            near + QPointF(outwards.x() * (layout.width / 2 + 13), outwards.y() * (layout.height() / 2 + 13));
        places.push_back({layout, centre + QPointF(-layout.width / 2, layout.ascent - layout.height() / 2), colour});
    }
    occupancy().take(tile_.symbols.emplace_back(std::ranges::min(places, {}, crowding)).box());
}

void Pen::name(QPointF near, const QString& text, std::size_t run, double across)
{
    const double height = metrics_.height();
    const QRectF room = area().adjusted(4, 0, -4, 0);
    const QString fitted = metrics_.elidedText(text, Qt::ElideMiddle, room.width() - height - 4);
    QRectF box(near.x(), near.y() - height / 2, widthOf(fitted) + height + 4, height);
    box.translate(across > 0 && box.right() > room.right() ? -across - box.width() : 0, 0);
    box = movedInto(room, box);
    write({occupancy().nearestFree(box, infinity).value_or(box), fitted, theme().ink, run});
}

} // namespace korak
