#include "core/io/csv_writer.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace korak {

constexpr std::size_t blockSize = 1 << 16;
constexpr std::size_t longestNumber = 32;

std::vector<std::string> dialectIds()
{
    return {"plain", "excel", "excel-semicolon"};
}

std::string keptAsText(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool formula =
        first != std::string_view::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
    return (formula ? "'" : "") + std::string(text);
}

CsvWriter::CsvWriter(Dialect dialect, ByteSink sink) : dialect_(dialect), sink_(std::move(sink))
{
    buffer_ = dialect == Dialect::Plain ? "" : "\xEF\xBB\xBF";
    used_ = buffer_.size();
}

char* CsvWriter::beginCell(std::size_t room)
{
    // Three more for the separator and the line's end.
    if (used_ + room + 3 > buffer_.size()) {
        buffer_.resize(used_ + room + blockSize);
    }
    if (!rowIsEmpty_) {
        buffer_[used_++] = dialect_ == Dialect::ExcelSemicolon ? ';' : ',';
    }
    rowIsEmpty_ = false;
    return &buffer_[used_];
}

void CsvWriter::text(std::string_view text)
{
    std::string cell = keptAsText(text);
    if (cell.find_first_of(",;\"\t\r\n") != std::string::npos) {
        for (auto at = cell.find('"'); at != std::string::npos; at = cell.find('"', at + 2)) {
            cell.insert(at, 1, '"');
        }
        cell = '"' + cell + '"';
    }
    std::ranges::copy(cell, beginCell(cell.size()));
    used_ += cell.size();
}

void CsvWriter::number(double value)
{
    char* first = beginCell(longestNumber);
    if (std::isfinite(value)) {
        char* last = std::to_chars(first, first + longestNumber, value + 0.0).ptr;
        if (dialect_ == Dialect::ExcelSemicolon) {
            std::replace(first, last, '.', ',');
        }
        used_ += static_cast<std::size_t>(last - first);
    }
}

void CsvWriter::count(std::int64_t value)
{
    char* first = beginCell(longestNumber);
    used_ += static_cast<std::size_t>(std::to_chars(first, first + longestNumber, value).ptr - first);
}

void CsvWriter::endRow()
{
    if (dialect_ != Dialect::Plain) {
        buffer_[used_++] = '\r';
    }
    buffer_[used_++] = '\n';
    rowIsEmpty_ = true;
    if (used_ >= blockSize) {
        flush();
    }
}

void CsvWriter::flush()
{
    sink_(std::string_view(buffer_).substr(0, used_));
    used_ = 0;
}

} // namespace korak
