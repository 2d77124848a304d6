#include "ui/look/formula_layout.h"

#include "ui/language/language.h"

#include <QFontMetricsF>
#include <QPainter>

namespace korak {
namespace {

using Kind = Formula::Kind;

QFont scaled(QFont font, double factor)
{
    if (font.pixelSize() > 0) {
        font.setPixelSize(std::max(qRound(font.pixelSize() * factor), 9));
    } else {
        font.setPointSizeF(std::max(font.pointSizeF() * factor, 7.0));
    }
    return font;
}

FormulaLayout textOf(const QString& text, const QFont& font)
{
    const QFontMetricsF metrics(font);
    return {metrics.horizontalAdvance(text) + (font.italic() ? 0.6 : 0),
            1.12 * metrics.capHeight(),
            0.3 * metrics.capHeight(),
            {{{}, text, font}}};
}

FormulaLayout layOut(const Formula& formula, const QFont& font);

FormulaLayout numberOf(double number, const QFont& font)
{
    const QString digits =
        QString::fromStdString(toFormula(number).print(6, currentLanguage().decimalMark)).replace('-', u'−');
    FormulaLayout layout = textOf(digits.contains('e') ? digits.section('e', 0, 0) + "·10" : digits, font);
    if (digits.contains('e')) {
        layout.add(textOf(digits.section('e', 1), scaled(font, 0.74)), {layout.width, -0.55 * layout.ascent});
    }
    return layout;
}

FormulaLayout fractionOf(const Formula& formula, const QFont& font)
{
    const bool simple = formula.parts[0].parts.empty() && formula.parts[1].parts.empty();
    const FormulaLayout above = layOut(formula.parts[0], simple ? scaled(font, 0.88) : font);
    const FormulaLayout below = layOut(formula.parts[1], simple ? scaled(font, 0.88) : font);
    const double bar = -QFontMetricsF(font).xHeight() / 2;
    const double width = std::max(above.width, below.width) + 6;
    FormulaLayout layout{.width = width, .rules = {{1.5, bar, width - 1.5, bar}}};
    layout.add(above, {(width - above.width) / 2, bar - above.descent - 0.5});
    layout.add(below, {(width - below.width) / 2, bar + below.ascent + 2});
    return layout;
}

FormulaLayout rootOf(const FormulaLayout& inner)
{
    const double top = -inner.ascent - 2;
    const double sign = 0.5 * inner.height() + 2;
    const QPointF foot(0.4 * sign, inner.descent - 1);
    FormulaLayout layout{
        .ascent = 1 - top,
        .rules = {{{1, 0.3 * top}, foot}, {foot, {sign, top}}, {sign, top, sign + inner.width + 2, top}}};
    layout.add(inner, {sign + 1, 0});
    layout.width += 2;
    return layout;
}

/// Rows inside rows and plain brackets are spread out, so that a line can break anywhere among their terms.
void flatten(const Formula& formula, std::vector<Formula>& items)
{
    if (formula.kind == Kind::Row) {
        std::ranges::for_each(formula.parts, [&](const Formula& part) { flatten(part, items); });
    } else if (formula.kind == Kind::Brackets) {
        items.push_back({.kind = Kind::Sign, .text = "("});
        flatten(formula.parts[0], items);
        items.push_back({.kind = Kind::Sign, .text = ")"});
    } else {
        items.push_back(formula);
    }
}

FormulaLayout layOut(const Formula& formula, const QFont& font)
{
    QFont italic = font;
    italic.setItalic(true);
    switch (formula.kind) {
    case Kind::Symbol:
        return textOf(QString::fromStdString(formula.text), italic);
    case Kind::Sign:
        return textOf(QString::fromStdString(formula.text), font);
    case Kind::Number:
        return numberOf(formula.number, font);
    case Kind::Fraction:
        return fractionOf(formula, font);
    case Kind::Root:
        return rootOf(layOut(formula.parts[0], font));
    case Kind::Subscript:
    case Kind::Superscript: {
        const Formula& base = formula.parts[0];
        // A power of a number that has an exponent of its own needs brackets.
        const bool stacked = base.kind == Kind::Number && base.print(6).find('e') != std::string::npos;
        FormulaLayout layout = layOut(stacked ? korak::formula("(#)", base) : base, font);
        const double shift =
            formula.kind == Kind::Subscript ? 0.3 * QFontMetricsF(font).capHeight() : -0.55 * layout.ascent;
        layout.add(layOut(formula.parts[1], scaled(font, 0.74)), {layout.width, shift});
        return layout;
    }
    case Kind::Row:
    case Kind::Brackets:
        break;
    }
    return layOutFormula(formula, font);
}

} // namespace

void FormulaLayout::add(const FormulaLayout& other, QPointF at)
{
    for (const Glyphs& run : other.glyphs) {
        glyphs.push_back({run.at + at, run.text, run.font});
    }
    for (const QLineF& rule : other.rules) {
        rules.push_back(rule.translated(at));
    }
    width = std::max(width, at.x() + other.width);
    ascent = std::max(ascent, other.ascent - at.y());
    descent = std::max(descent, other.descent + at.y());
}

void FormulaLayout::paint(QPainter& painter, QPointF origin, const QColor& colour) const
{
    painter.setPen(QPen(colour, 1));
    for (const Glyphs& run : glyphs) {
        painter.setFont(run.font);
        painter.drawText(origin + run.at, run.text);
    }
    for (const QLineF& rule : rules) {
        painter.drawLine(rule.translated(origin));
    }
}

FormulaLayout layOutFormula(const Formula& formula, const QFont& font, double room)
{
    std::vector<Formula> items;
    flatten(formula, items);
    const auto isDigitAt = [&](std::size_t i) {
        return i < items.size() && items[i].text.size() == 1 && QChar(items[i].text[0]).isDigit();
    };
    // A line may break before a sign that stands between spaces, and after a semicolon.
    std::vector<FormulaLayout> words(1);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const bool isSpace = items[i].kind == Kind::Sign && items[i].text == " ";
        const bool beforeSign = i > 0 && items[i - 1].text == " " && i + 1 < items.size() && items[i + 1].text == " " &&
                                items[i].kind == Kind::Sign && items[i].text != "=";
        const bool afterGap = i > 1 && items[i - 1].text == " " && items[i - 2].text == " ";
        const bool laterEquals = items[i].text == "=" && words.back().width > room / 5;
        if (!isSpace && (beforeSign || afterGap || laterEquals)) {
            words.emplace_back();
        }
        const bool isDecimalPoint = items[i].text == "." && i > 0 && isDigitAt(i - 1) && isDigitAt(i + 1);
        items[i].text = isDecimalPoint ? localized(".").toStdString() : items[i].text;
        words.back().add(layOut(items[i], font), {words.back().width, 0});
    }
    std::vector<FormulaLayout> lines(1);
    for (const FormulaLayout& word : words) {
        if (lines.back().width > 0 && lines.back().width + word.width > room) {
            lines.push_back({.width = QFontMetricsF(font).height()});
        }
        lines.back().add(word, {lines.back().width, 0});
    }
    FormulaLayout layout = lines.front();
    for (std::size_t i = 1; i < lines.size(); ++i) {
        layout.add(lines[i], {0, layout.descent + 4 + lines[i].ascent});
    }
    return layout;
}

} // namespace korak
