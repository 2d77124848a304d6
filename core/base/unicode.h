#pragma once

#include <string>
#include <string_view>

namespace korak {

/// Stands for bytes that are not UTF-8.
inline constexpr char32_t unreadableCharacter = 0xFFFD;

std::u32string decodeUtf8(std::string_view bytes);
std::string encodeUtf8(std::u32string_view characters);

/// A file's characters: UTF-8 or UTF-16, with or without a byte-order mark. Every line ends in "\n".
std::u32string decodeTextFile(std::string_view bytes);

/// True for every kind of space that word processors and input methods insert, but not for a line's end.
bool isSpace(char32_t character);

/// The ASCII twin of a full-width character, as Chinese input methods type them; any other stays as it is.
char32_t narrowed(char32_t character);

/// The first characters of a long text, for quoting in a message.
std::string shortened(std::string_view text);

} // namespace korak
