#pragma once

#include "core/base/formula.h"
#include "core/base/geometry.h"
#include "core/base/text.h"
#include "core/parameters/value.h"

namespace korak {

/// Large enough for a galaxy in SI units, and small enough that products of a few parameters stay finite.
inline constexpr double largestParameter = 1e50;

/// The numbers that a parameter accepts.
struct Range {
    double low = -largestParameter;
    double high = largestParameter;

    bool operator==(const Range&) const = default;
};

inline constexpr Range positive{1 / largestParameter, largestParameter};
inline constexpr Range notNegative{0, largestParameter};

struct Choice {
    std::string id;
    Text label;

    bool operator==(const Choice&) const = default;
};

/// The word “auto”, which some numbers accept.
inline Choice automatic()
{
    return {"auto", words("Parameter", "auto")};
}

/// One declaration serves the form, the file, the command line and the help.
struct Parameter {
    enum class Kind {
        Number,
        Integer,
        Choice,
        Flag,
        Text,
        /// Several lines of text.
        Lines,
        /// Lines of a program. Its `choices` are the names that it is given.
        Code,
        Numbers,
        Integers,
        /// Rows of numbers, all equally long.
        Matrix,
        /// One record with the fields in `columns`.
        Record,
        /// A list of such records.
        Table,
        Texts
    };

    std::string key;
    Text label;
    Text help;
    /// The letter that stands for it in the equations. See `formula`.
    std::string symbol;
    Text unit;
    Kind kind = Kind::Number;
    /// The default. With Nothing, the parameter may be left out.
    Value fallback;
    bool required = false;
    Range range;
    /// What its slider covers, on a log scale if that is over two decades of positive numbers. Empty for no slider.
    Interval slider;
    /// The options of a Choice, or words that a Number accepts too, such as "auto".
    std::vector<Choice> choices;
    /// How many items a list has, or how many rows a matrix or a table.
    Range length{0, 1e6};
    std::vector<Parameter> columns;
    /// Whether an input may change it in the middle of a run.
    bool live = false;
    /// Whether the form keeps it under "More".
    bool advanced = false;
    /// The form hides it unless this holds for the other values.
    bool (*matters)(const Value& values) = nullptr;
    /// Whether it only says in another way what others say, and follows them unless it is given.
    bool restates = false;
    /// Whether a text needs the whole width of the form.
    bool isLong = false;
    /// For lines of text: each as it is understood. Throws a Problem.
    std::vector<Formula> (*typeset)(std::string_view text) = nullptr;
    /// Whether a table is edited on the model's board and not in the form. Its rows keep only what they give.
    bool isDrawn = false;
    /// For a text in a table: how it reads while it is not being edited.
    Text (*reading)(const std::string& text) = nullptr;

    bool operator==(const Parameter&) const = default;
};

using Parameters = std::vector<Parameter>;

Parameters joined(const std::vector<Parameters>& groups);
const Parameter* findParameter(const Parameters& parameters, std::string_view key);

/// The record with defaults for what it leaves out.
Value withDefaults(const Parameters& parameters, const Value& record);

/// What a parameter accepts, in words: "a number from 0 to 1".
Text allowedValues(const Parameter& parameter);

/// A list of up to three numbers as a point, and back.
Vec3 toVec3(const Value& list);
Value toValue(Vec3 point, int dimensions);

} // namespace korak
