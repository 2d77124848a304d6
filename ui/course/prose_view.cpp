#include "ui/course/prose_view.h"

#include "ui/look/formula_layout.h"
#include "ui/look/theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QTextList>
#include <QWheelEvent>

namespace korak {
namespace {

using Style = Span::Style;

void insertFormula(QTextCursor& cursor, const Formula& formula, const Theme& theme, double sharpness, double width)
{
    const QFont font = cursor.document()->defaultFont();
    const FormulaLayout layout = layOutFormula(formula, font, width - 8);
    // An image can stand on the foot of its line, or be set by its middle. Only what reaches far down needs that.
    const QFontMetricsF metrics(font);
    const bool isDeep = layout.descent > 1.6 * metrics.descent();
    const bool isTall = layout.descent > 3 * metrics.height() / 2;
    const double axis = (metrics.ascent() - metrics.descent()) / 2;
    const double half = std::max(layout.ascent - axis, layout.descent + axis);
    const double ascent = std::ceil(isDeep && !isTall ? half + axis : layout.ascent);
    const double descent = isDeep && !isTall ? half - axis : std::max(layout.descent - 0.5, metrics.descent());
    const QSizeF size(std::ceil(std::min(layout.width, 2000.0)) + 2, std::round(std::min(ascent + descent, 2000.0)));
    QImage image((size * sharpness).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(sharpness);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    layout.paint(painter, {1, ascent}, theme.ink);
    painter.end();
    QTextImageFormat format;
    format.setName(QString("formula%1").arg(cursor.position()));
    format.setWidth(size.width());
    format.setHeight(size.height());
    format.setFont(font);
    format.setVerticalAlignment(isDeep ? QTextCharFormat::AlignMiddle : QTextCharFormat::AlignBaseline);
    cursor.document()->addResource(QTextDocument::ImageResource, QUrl(format.name()), image);
    cursor.insertImage(format);
}

/// No line may end between a number and the short word after it, which is mostly its unit.
QString withUnitsKept(QString text)
{
    static const QRegularExpression gap(R"((?<=\d) (?=[\p{L}%/²³·]{1,5}(?!\p{L})))");
    return text.replace(gap, QString(QChar::Nbsp));
}

QTextCharFormat formatOf(const Span& span, bool isHeading, const Theme& theme)
{
    QTextCharFormat format;
    format.setForeground(isHeading ? theme.accent : theme.ink);
    format.setFontItalic(span.style == Style::Emphasis);
    format.setFontWeight(span.style == Style::Strong || isHeading ? QFont::Bold : QFont::Normal);
    if (span.style == Style::Code) {
        format.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), "monospace"});
    }
    if (!span.link.empty()) {
        format.setAnchor(true);
        format.setAnchorHref(QString::fromStdString(span.link));
        format.setForeground(theme.accent);
        format.setUnderlineStyle(QTextCharFormat::DotLine);
    }
    return format;
}

} // namespace

void setProse(QTextDocument& document, const Prose& prose, const Theme& theme, double sharpness, double width)
{
    using Kind = Passage::Kind;
    // Far more than a page can show, and little enough to be set in a moment.
    constexpr std::size_t mostSpans = 4000;
    const double line = QFontMetricsF(document.defaultFont()).height();
    document.clear();
    document.setDocumentMargin(0);
    document.setIndentWidth(1.3 * line);
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    std::size_t spans = 0;
    for (std::size_t i = 0; i < prose.size() && spans < mostSpans; ++i) {
        const Passage& passage = prose[i];
        QTextBlockFormat block;
        block.setBackground(passage.kind == Kind::Listing ? QBrush(theme.window) : QBrush());
        const bool isEdgeOfListing = i > 0 && (passage.kind == Kind::Listing) != (prose[i - 1].kind == Kind::Listing);
        block.setTopMargin(passage.kind == Kind::Heading && i > 0 ? 0.6 * line : isEdgeOfListing ? 0.3 * line : 0);
        QTextList* list = i > 0 && prose[i - 1].kind == passage.kind ? cursor.currentList() : nullptr;
        i == 0 ? cursor.setBlockFormat(block) : cursor.insertBlock(block, formatOf({}, false, theme));
        if (list != nullptr) {
            list->add(cursor.block());
        } else if (passage.kind == Kind::Bullet || passage.kind == Kind::Numbered) {
            cursor.createList(passage.kind == Kind::Bullet ? QTextListFormat::ListDisc : QTextListFormat::ListDecimal);
        }
        for (const Span& span : std::span(passage.spans).first(std::min(passage.spans.size(), mostSpans - spans))) {
            span.style == Style::Formula ? insertFormula(cursor, span.formula, theme, sharpness, width)
                                         : cursor.insertText(withUnitsKept(QString::fromStdString(span.text)),
                                                             formatOf(span, passage.kind == Kind::Heading, theme));
        }
        spans += passage.spans.size() + 1;
    }
    cursor.endEditBlock();
    document.setTextWidth(width);
}

ProseView::ProseView()
{
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(1);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit linkClicked(link.toString(QUrl::PrettyDecoded)); });
    onLook(this, [this] { layOut(); });
}

void ProseView::setProse(Prose prose)
{
    prose_ = std::move(prose);
    layOut();
}

void ProseView::layOut()
{
    document()->setDefaultFont(font());
    korak::setProse(*document(), prose_, currentTheme(), devicePixelRatioF(), std::max(viewport()->width(), 60));
    setFixedHeight(static_cast<int>(std::min(document()->size().height(), 30'000.0)) + 2);
}

void ProseView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        // A scroll area does not follow a change of its size that is made during one.
        QMetaObject::invokeMethod(this, &ProseView::layOut, Qt::QueuedConnection);
    }
}

void ProseView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        layOut();
    }
}

void ProseView::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace korak
