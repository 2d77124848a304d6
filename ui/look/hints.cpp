#include "ui/look/hints.h"

#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QPainter>
#include <QPointer>
#include <QTextLayout>

namespace korak {
namespace {

QFont inPixels(QFont font, int size)
{
    font.setPixelSize(size);
    return font;
}

void paintLines(QPainter& painter, const QStringList& lines, QRectF row)
{
    for (const QString& line : lines) {
        painter.drawText(row, Qt::AlignVCenter | Qt::TextDontClip, line);
        row.translate(0, row.height());
    }
}

class Overflow : public QWidget {
public:
    Overflow() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum); }

    /// It keeps its height while words come and go, or the picture under it would jump.
    void setText(const QString& text, bool isGone)
    {
        text_ = text;
        const int rows = isGone ? 0 : std::max(rows_, static_cast<int>(lines().size()));
        if (std::exchange(rows_, rows) != rows) {
            updateGeometry();
        }
        update();
    }

    QSize sizeHint() const override { return {1, rows_ * pitch()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setPen(currentTheme().faintInk);
        painter.setFont(smallFont());
        paintLines(painter, lines(std::max(height() / pitch(), 1)), QRectF(indent, 0, width(), pitch()));
    }

    void resizeEvent(QResizeEvent* /*event*/) override
    {
        if (std::exchange(width_, width()) != width()) {
            rows_ = static_cast<int>(lines().size());
            updateGeometry();
        }
    }

private:
    static constexpr int indent = 6;

    QFont smallFont() const { return inPixels(font(), std::max(fontInfo().pixelSize() * 4 / 5, 11)); }
    int pitch() const { return smallFont().pixelSize() * 5 / 4 + 1; }
    QStringList lines(int most = 4) const { return wrapped(text_, smallFont(), width() - indent, most); }

    QString text_;
    int rows_ = 0;
    int width_ = 0;
};

class Hint : public QLabel {
public:
    QPointer<Overflow> overflow;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const bool isTitle = property("role") == "title";
        const int smallSize = std::min(height() / 2 - 2, fontInfo().pixelSize());
        const bool isSmall = !isTitle && smallSize >= 11 && fontMetrics().horizontalAdvance(text()) > width();
        const QFont used = isSmall ? inPixels(font(), smallSize) : font();
        const QStringList lines = wrapped(text(), used, width(), isSmall ? 2 : 1);
        const bool isCut = lines.join("").remove(' ') != text().simplified().remove(' ');
        setToolTip(isCut ? plainToolTip(text()) : QString());
        if (overflow) {
            overflow->setText(isCut ? text() : QString(), text().isEmpty());
        }
        if (!lines.isEmpty() && !(isCut && overflow)) {
            QPainter painter(this);
            painter.setPen(isTitle ? currentTheme().ink : currentTheme().faintInk);
            painter.setFont(used);
            paintLines(painter, lines, QRectF(0, 0, width(), height() / static_cast<double>(lines.size())));
        }
    }
};

} // namespace

QLabel* makeHint()
{
    auto* hint = new Hint;
    hint->setTextFormat(Qt::PlainText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setMinimumWidth(1);
    hint->setProperty("elides", true);
    return hint;
}

QLabel* makeTitle()
{
    QLabel* title = makeHint();
    title->setProperty("role", "title");
    title->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    return title;
}

QWidget* makeOverflow(QLabel* hint)
{
    return static_cast<Hint*>(hint)->overflow = named("overflow", new Overflow);
}

QStringList wrapped(const QString& text, const QFont& font, double width, int mostLines)
{
    const QFontMetricsF metrics(font);
    QStringList lines;
    for (QString rest = text.simplified(); !rest.isEmpty() && lines.size() < mostLines;) {
        qsizetype length = rest.size();
        if (lines.size() + 1 < mostLines && metrics.horizontalAdvance(rest) > width) {
            QTextLayout layout(rest, font);
            layout.beginLayout();
            QTextLine line = layout.createLine();
            line.setLineWidth(width);
            length = std::max(line.textLength(), 1);
        }
        lines << metrics.elidedText(rest.left(length).trimmed(), Qt::ElideRight, width + 1);
        rest = rest.mid(length);
    }
    return lines;
}

} // namespace korak
