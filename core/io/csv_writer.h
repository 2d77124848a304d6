#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace korak {

enum class Dialect {
    Plain,
    /// With a byte-order mark and CRLF.
    Excel,
    /// Also with ";" and decimal commas, as Serbian and Russian spreadsheets expect.
    ExcelSemicolon
};

/// In the order of Dialect.
std::vector<std::string> dialectIds();

/// A text that a spreadsheet would run as a formula, with an apostrophe before it.
std::string keptAsText(std::string_view text);

using ByteSink = std::function<void(std::string_view bytes)>;

class CsvWriter {
public:
    CsvWriter(Dialect dialect, ByteSink sink);

    void text(std::string_view text);
    /// The shortest digits that read back to the same bits; an empty cell if it is not finite.
    void number(double value);
    void count(std::int64_t value);
    void endRow();
    void flush();

private:
    char* beginCell(std::size_t room);

    Dialect dialect_;
    ByteSink sink_;
    std::string buffer_;
    std::size_t used_ = 0;
    bool rowIsEmpty_ = true;
};

} // namespace korak
