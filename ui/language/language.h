#pragma once

#include "core/base/text.h"

#include <QLocale>
#include <QObject>

namespace korak {

struct Language {
    /// As on the command line.
    QString code;
    /// In the language itself, so that a reader can find it whatever is showing.
    QString name;
    QLocale locale;
    /// The translation files that it needs: Korak's, and Qt's own.
    QString catalogue;
    char decimalMark;
};

const std::vector<Language>& languages();
/// Throws a Problem that lists the codes.
const Language& languageByCode(const QString& code);
/// The first of the user's preferred languages that Korak speaks, or else English.
const Language& systemLanguage();

const Language& currentLanguage();
void setLanguage(const Language& language);

/// Runs `update` now, and after each change of language for as long as `owner` lives.
void onLanguage(QObject* owner, const std::function<void()>& update);

Wording currentWording();
/// Korak's own words in a language that need not be the current one.
Wording wordingOf(const Language& language);
/// In the current language.
QString shown(const Text& text);
/// Short for shown(words(...)).
QString say(const char* context, const char* english);
/// With the language's decimal mark and a real minus sign; empty if it is not finite.
QString shownNumber(double value, int significant = 6);
/// Digits with the language's decimal mark.
QString localized(const std::string& digits);
/// "Height (m)".
QString withUnit(const Text& label, const Text& unit);

} // namespace korak
