#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace korak {

/// What a file, a form or the command line says: a number, a flag, a text, or a list or record of values.
/// A Binder reads them once, into typed fields, before anything runs.
class Value {
public:
    enum class Type { Nothing, Number, Flag, Text, List, Record };

    Value() = default;
    Value(double number) : type_(Type::Number), number_(number) {}
    Value(int number) : Value(static_cast<double>(number)) {}
    Value(std::string text) : type_(Type::Text), text_(std::move(text)) {}
    Value(const char* text) : Value(std::string(text)) {}
    // Nearly every file copies these, and would otherwise compile the copying again.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    /// A number that remembers how it was typed, such as "1/60".
    static Value spelled(double number, std::string spelling);
    static Value flag(bool on);
    static Value list(std::vector<Value> items = {});
    static Value record(const std::vector<std::pair<std::string, Value>>& fields = {});

    Type type() const { return type_; }
    bool given() const { return type_ != Type::Nothing; }
    bool isNumber() const { return type_ == Type::Number; }
    double number() const { return number_; }
    int integer() const { return static_cast<int>(number_); }
    bool isOn() const { return number_ != 0; }
    /// A text, or the spelling of a number that has one.
    const std::string& text() const { return text_; }

    /// The items of a list, or the fields of a record.
    const std::vector<Value>& items() const { return items_; }
    std::vector<Value>& items() { return items_; }
    std::vector<double> numbers() const;

    /// A record's field; Nothing if it has no such key.
    const Value& operator[](std::string_view key) const;
    /// Adds or replaces a field. Setting Nothing removes it.
    void set(std::string_view fieldKey, Value value);
    /// This record with the fields of `other` laid over it.
    Value overlaid(const Value& other) const;

    /// As it would be typed: 0.5, 1/60, [0; 3].
    std::string spelling() const;

    /// Ignores lines and the order of a record's fields.
    bool operator==(const Value& other) const;
    /// Equal values have the same.
    std::size_t hash() const;

    /// Its key in the record that holds it, and its line in the file that it came from.
    std::string key;
    int line = 0;

private:
    Type type_ = Type::Nothing;
    double number_ = 0;
    std::string text_;
    std::vector<Value> items_;
};

} // namespace korak
