#include "ui/language/serbian_latin.h"

#include <QStringList>

namespace korak {

QString toSerbianLatin(const QString& cyrillic)
{
    static const QString letters = "абвгдђежзијклљмнњопрстћуфхцчџш";
    static const QStringList latin =
        QString("a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š").split(' ');
    QString result;
    for (qsizetype i = 0; i < cyrillic.size(); ++i) {
        const QChar letter = cyrillic[i];
        const qsizetype index = letters.indexOf(letter.toLower());
        if (index < 0) {
            result += letter;
        } else if (letter.isLower()) {
            result += latin[index];
        } else {
            // Љ is Lj at the start of a word, but LJ among capitals.
            const bool amongCapitals =
                (i + 1 < cyrillic.size() && cyrillic[i + 1].isUpper()) || (i > 0 && cyrillic[i - 1].isUpper());
            result += amongCapitals ? latin[index].toUpper() : latin[index].left(1).toUpper() + latin[index].mid(1);
        }
    }
    return result;
}

} // namespace korak
