#pragma once

#include "core/base/formula.h"

#include <QFont>
#include <QLineF>

class QPainter;

namespace korak {

/// A formula set in type, with real subscripts, fractions and roots. Its origin is the left end of its baseline.
struct FormulaLayout {
    struct Glyphs {
        QPointF at;
        QString text;
        QFont font;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Glyphs> glyphs;
    std::vector<QLineF> rules;

    double height() const { return ascent + descent; }
    void add(const FormulaLayout& other, QPointF at);
    void paint(QPainter& painter, QPointF origin, const QColor& colour) const;
};

/// A formula wider than `room` is broken between its terms, and goes on below.
FormulaLayout layOutFormula(const Formula& formula, const QFont& font, double room = 1e9);

} // namespace korak
