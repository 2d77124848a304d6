#include "ui/viewport/run_names.h"

#include "ui/language/language.h"
#include "ui/look/hints.h"

namespace korak {

RunNames::RunNames(const Plan& plan, const std::vector<std::size_t>& runs, const QFont& font, double width)
{
    const QFontMetricsF metrics(font);
    const double line = metrics.height();
    QPointF at(4, 2);
    for (const std::size_t run : runs) {
        const QStringList lines = wrapped(shown(plan.runs[run].label), font, width - line - 12, 3);
        QSizeF size(0, line * static_cast<double>(lines.size()));
        for (const QString& text : lines) {
            size.setWidth(std::max(size.width(), metrics.horizontalAdvance(text) + line + 4));
        }
        at = at.x() > 4 && at.x() + size.width() > width ? QPointF(4, height_ - 2) : at;
        names_.push_back({run, plan.runs[run].colour, lines.join('\n'), {at, size}});
        at.rx() += size.width() + line / 2;
        height_ = std::max(height_, at.y() + size.height() + 2);
    }
}

void RunNames::draw(Pen& pen, const QRectF& band, const Staging& staging) const
{
    pen.rectangle(band, pen.theme().paper);
    for (const Name& name : names_) {
        if (staging.showsRun(name.run) && name.box.top() < band.height() - 4) {
            pen.write({name.box.translated(band.topLeft()), name.text, pen.theme().ink, name.colour});
        }
    }
}

} // namespace korak
