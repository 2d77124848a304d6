#include "core/parameters/value.h"

#include "core/base/digits.h"
#include "core/base/mapped.h"

#include <algorithm>

namespace korak {

Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value Value::spelled(double number, std::string spelling)
{
    Value value(number);
    value.text_ = std::move(spelling);
    return value;
}

Value Value::flag(bool on)
{
    Value value(on ? 1 : 0);
    value.type_ = Type::Flag;
    return value;
}

Value Value::list(std::vector<Value> items)
{
    Value value;
    value.type_ = Type::List;
    value.items_ = std::move(items);
    return value;
}

Value Value::record(const std::vector<std::pair<std::string, Value>>& fields)
{
    Value value;
    value.type_ = Type::Record;
    for (const auto& [fieldKey, field] : fields) {
        value.set(fieldKey, field);
    }
    return value;
}

std::vector<double> Value::numbers() const
{
    return mapped(items_, &Value::number);
}

const Value& Value::operator[](std::string_view fieldKey) const
{
    static const Value nothing;
    const auto found = std::ranges::find(items_, fieldKey, &Value::key);
    return found == items_.end() ? nothing : *found;
}

void Value::set(std::string_view fieldKey, Value value)
{
    type_ = Type::Record;
    value.key = fieldKey;
    const auto found = std::ranges::find(items_, value.key, &Value::key);
    if (!value.given()) {
        items_.erase(found, found == items_.end() ? found : found + 1);
    } else if (found == items_.end()) {
        items_.push_back(std::move(value));
    } else {
        *found = std::move(value);
    }
}

Value Value::overlaid(const Value& other) const
{
    Value result = *this;
    for (const Value& field : other.items_) {
        result.set(field.key, field);
    }
    return result;
}

std::string Value::spelling() const
{
    if (type_ == Type::Flag) {
        return isOn() ? "true" : "false";
    }
    if (type_ != Type::List && type_ != Type::Record) {
        return isNumber() && text_.empty() ? exactDigits(number_) : text_;
    }
    std::string inner;
    for (const Value& item : items_) {
        inner += (inner.empty() ? "" : "; ") + (type_ == Type::Record ? item.key + " = " : "") + item.spelling();
    }
    return type_ == Type::List ? "[" + inner + "]" : "{" + inner + "}";
}

std::size_t Value::hash() const
{
    std::size_t sum = std::hash<double>()(number_);
    for (const Value& item : items_) {
        sum += 31 * item.hash();
    }
    return sum;
}

bool Value::operator==(const Value& other) const
{
    if (type_ != other.type_ || number_ != other.number_ || text_ != other.text_ ||
        items_.size() != other.items_.size()) {
        return false;
    }
    if (type_ == Type::Record) {
        return std::ranges::all_of(items_, [&](const Value& field) { return field == other[field.key]; });
    }
    return items_ == other.items_;
}

} // namespace korak
