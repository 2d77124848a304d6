#pragma once

#include <QTranslator>

namespace korak {

/// Serbian's Cyrillic maps to its Latin script without loss, so it is translated once.
QString toSerbianLatin(const QString& cyrillic);

class SerbianLatinTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation, int n) const override
    {
        return toSerbianLatin(QTranslator::translate(context, source, disambiguation, n));
    }
};

} // namespace korak
