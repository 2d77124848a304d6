#include "core/base/unicode.h"

#include <bit>

namespace korak {
namespace {

bool isSurrogate(char32_t code)
{
    return code >= 0xD800 && code <= 0xDFFF;
}

std::u32string decodeUtf16(std::string_view bytes, bool bigEndian)
{
    const auto unit = [&](std::size_t i) -> char32_t {
        const auto high = static_cast<unsigned char>(bytes[bigEndian ? i : i + 1]);
        const auto low = static_cast<unsigned char>(bytes[bigEndian ? i + 1 : i]);
        return high * 256U + low;
    };
    std::u32string characters;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unit(i);
        if (code >> 10 == 0x36 && i + 3 < bytes.size() && unit(i + 2) >> 10 == 0x37) {
            i += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit(i) & 0x3FF);
        }
        characters += isSurrogate(code) ? unreadableCharacter : code;
    }
    return characters;
}

std::u32string decodeAnyUnicode(std::string_view bytes)
{
    // Without a mark, UTF-16 shows in the zero half of its first character.
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) {
        return decodeUtf16(bytes, false);
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0)) {
        return decodeUtf16(bytes, true);
    }
    return decodeUtf8(bytes);
}

} // namespace

std::u32string decodeUtf8(std::string_view bytes)
{
    std::u32string characters;
    characters.reserve(bytes.size());
    for (std::size_t i = 0; i < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[i++]);
        const int length = std::countl_one(lead);
        char32_t code = lead & (0x7FU >> length);
        int found = 1;
        for (; found < length && i < bytes.size() && (bytes[i] & 0xC0) == 0x80; ++found) {
            code = code << 6 | (static_cast<unsigned char>(bytes[i++]) & 0x3FU);
        }
        const bool whole = length == 0 || (length >= 2 && length <= 4 && found == length && code >= 0x80);
        characters += whole && code <= 0x10FFFF && !isSurrogate(code) ? code : unreadableCharacter;
    }
    return characters;
}

std::string encodeUtf8(std::u32string_view characters)
{
    std::string bytes;
    for (const char32_t code : characters) {
        const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
        bytes += static_cast<char>(more == 0 ? code : (0xFF80U >> more) | code >> (6 * more));
        for (int i = more - 1; i >= 0; --i) {
            bytes += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
        }
    }
    return bytes;
}

std::u32string decodeTextFile(std::string_view bytes)
{
    constexpr char32_t byteOrderMark = 0xFEFF;
    constexpr char32_t dosEndOfFile = 0x1A;
    const std::u32string raw = decodeAnyUnicode(bytes);
    std::u32string text;
    text.reserve(raw.size());
    for (std::size_t i = 0; i < raw.size(); ++i) {
        if (raw[i] != byteOrderMark && !(raw[i] == '\r' && raw[i + 1] == '\n')) {
            text += raw[i] == '\r' ? U'\n' : raw[i];
        }
    }
    while (!text.empty() && (text.back() == dosEndOfFile || text.back() == 0)) {
        text.pop_back();
    }
    return text;
}

bool isSpace(char32_t character)
{
    return character == ' ' || character == '\t' || character == 0xA0 || character == 0x202F || character == 0x3000 ||
           (character >= 0x2000 && character <= 0x200B);
}

char32_t narrowed(char32_t character)
{
    return character >= 0xFF01 && character <= 0xFF5E ? character - 0xFF01 + '!' : character;
}

std::string shortened(std::string_view text)
{
    constexpr std::size_t longest = 60;
    const std::u32string start = decodeUtf8(text.substr(0, 4 * (longest + 1)));
    return start.size() <= longest ? encodeUtf8(start) : encodeUtf8(start.substr(0, longest)) + "…";
}

} // namespace korak
