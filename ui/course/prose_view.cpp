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

constexpr QChar wordJoiner(0x2060);

/// One line of letters with at most one level of scripts is set as text, which stands exactly on the baseline.
bool insertAsText(QTextCursor& cursor, const FormulaLayout& layout, const Theme& theme, double width)
{
    const QFont font = cursor.document()->defaultFont();
    const double most = 0.6 * QFontMetricsF(font).height();
    const auto isPlain = [&](const FormulaLayout::Glyphs& run) {
        return std::abs(run.at.y()) < most && QFontInfo(run.font).pixelSize() > 0.62 * QFontInfo(font).pixelSize();
    };
    if (!layout.rules.empty() || layout.width > 0.7 * width || !std::ranges::all_of(layout.glyphs, isPlain)) {
        return false;
    }
    for (const FormulaLayout::Glyphs& run : layout.glyphs) {
        QTextCharFormat format;
        format.setForeground(theme.ink);
        format.setFontItalic(run.font.italic());
        format.setVerticalAlignment(run.at.y() > 0   ? QTextCharFormat::AlignSubScript
                                    : run.at.y() < 0 ? QTextCharFormat::AlignSuperScript
                                                     : QTextCharFormat::AlignNormal);
        const bool mayBreak = &run != &layout.glyphs.back() && !run.text.isEmpty() &&
                              !run.text.back().isLetterOrNumber() && run.text != " ";
        cursor.insertText(QString(run.text).replace(' ', QChar::Nbsp) + (mayBreak ? QString(wordJoiner) : QString()),
                          format);
    }
    return true;
}

void insertFormula(QTextCursor& cursor, const Formula& formula, const Theme& theme, double sharpness, double width)
{
    const QFont font = cursor.document()->defaultFont();
    const FormulaLayout layout = layOutFormula(formula, font, width - 8);
    if (insertAsText(cursor, layout, theme, width)) {
        return;
    }
    // An image is set by its middle, in the middle of its line.
    const QFontMetricsF metrics(font);
    const bool isTall = layout.descent > 3 * metrics.height() / 2;
    const double axis = (metrics.ascent() - metrics.descent()) / 2;
    const double half = std::max(layout.ascent - axis, layout.descent + axis);
    const double ascent = isTall ? layout.ascent : half + axis;
    const QSizeF size(std::ceil(std::min(layout.width, 2000.0)) + 2,
                      std::ceil(std::min(isTall ? layout.height() : 2 * half, 2000.0)));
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
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    cursor.document()->addResource(QTextDocument::ImageResource, QUrl(format.name()), image);
    cursor.insertImage(format);
}

/// No line may end between a number and the short word after it, which is mostly its unit, or inside either.
QString withUnitsKept(QString text)
{
    static const QRegularExpression gap(R"((?<=\d) (?=[\p{L}%/²³·]{1,5}(?!\p{L})))");
    static const QRegularExpression joint(R"((?<=\d\.)(?=\d)|(?<=\x{A0}\p{L}/|\x{A0}\p{L}{2}/))");
    return text.replace(gap, QString(QChar::Nbsp)).replace(joint, QString(wordJoiner));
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
