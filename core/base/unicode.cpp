#include "core/base/unicode.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>

namespace korak {
namespace {

constexpr const char* utf32 = std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE";

class Converter {
public:
    Converter(const char* from, const char* to) : handle_(iconv_open(to, from)) {}
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter()
    {
        if (exists()) {
            iconv_close(handle_);
        }
    }

    bool exists() const { return reinterpret_cast<std::intptr_t>(handle_) != -1; }

    /// Each `unit` of bytes that makes no character gives the `replacement`.
    template <class Char>
    std::basic_string<Char> convert(std::string_view bytes, std::size_t unit, const Char* replacement)
    {
        std::basic_string<Char> text;
        text.reserve(bytes.size() / unit);
        std::array<Char, 16384> block;
        char* in = const_cast<char*>(bytes.data());
        for (std::size_t left = bytes.size(); left >= unit;) {
            char* out = reinterpret_cast<char*>(block.data());
            std::size_t room = sizeof block;
            const bool isStuck = iconv(handle_, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
            text.append(block.data(), block.size() - room / sizeof(Char));
            if (isStuck && left >= unit) {
                text += replacement;
                in += unit;
                left -= unit;
            }
        }
        return text;
    }

private:
    iconv_t handle_;
};

} // namespace

std::u32string decodeUtf8(std::string_view bytes)
{
    thread_local Converter converter("UTF-8", utf32);
    return converter.convert(bytes, 1, U"\uFFFD");
}

std::string encodeUtf8(std::u32string_view characters)
{
    thread_local Converter converter(utf32, "UTF-8");
    return converter.convert({reinterpret_cast<const char*>(characters.data()), 4 * characters.size()}, 4, "\uFFFD");
}

bool isEncoding(const std::string& name)
{
    return !name.empty() && Converter(name.c_str(), "UTF-8").exists();
}

std::string unicodeEncodingOf(std::string_view bytes)
{
    // Without a mark, UTF-16 shows in the zero half of its first character.
    if (bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
    }
    return bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : bytes.starts_with("\xFF\xFE") ? "UTF-16LE" : "UTF-8";
}

std::string decodeText(std::string_view bytes, const std::string& encoding)
{
    std::string text =
        Converter(encoding.c_str(), "UTF-8").convert(bytes, encoding.starts_with("UTF-16") ? 2 : 1, "\uFFFD");
    // DOS ends a file with Ctrl+Z, and some programs pad it with zeros.
    if (const std::size_t last = text.find_last_not_of(std::string{'\x1A', '\0'}); last != std::string::npos) {
        text.resize(last + 1);
    }
    return text;
}

std::u32string decodeTextFile(std::string_view bytes)
{
    constexpr char32_t byteOrderMark = 0xFEFF;
    const std::u32string raw = decodeUtf8(decodeText(bytes, unicodeEncodingOf(bytes)));
    std::u32string text;
    text.reserve(raw.size());
    for (std::size_t i = 0; i < raw.size(); ++i) {
        if (raw[i] != byteOrderMark && !(raw[i] == '\r' && raw[i + 1] == '\n')) {
            text += raw[i] == '\r' ? U'\n' : raw[i];
        }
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

std::string_view takeUntil(std::string_view& text, char mark)
{
    const std::string_view taken = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::string shortened(std::string_view text)
{
    constexpr std::size_t longest = 60;
    const std::u32string start = decodeUtf8(text.substr(0, 4 * (longest + 1)));
    return start.size() <= longest ? encodeUtf8(start) : encodeUtf8(start.substr(0, longest)) + "…";
}

} // namespace korak
