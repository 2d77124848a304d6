#pragma once

// From the columns of a student's table to the time, the step and the channels of a model.

#include "core/course/data_table.h"
#include "core/run/plan.h"

namespace korak {

struct Columns {
    struct Known {
        std::string channel;
        const DataColumn* column;
        /// From the column's unit to the model's.
        double scale = 1;
    };

    std::optional<Known> time;
    std::optional<Known> step;
    std::vector<Known> state;
    /// What was taken for granted or left out, in words.
    std::vector<Text> notes;
};

/// A name in small Latin letters without diacritics, so that "Položaj", "polozaj" and "Положај" are the same.
std::string foldedName(std::string_view name);
/// "t", "step" or a channel's id; empty if the name means nothing here. `languages` give the channels' labels.
std::string meaningOf(std::string_view name, const Plan& plan, const std::vector<Wording>& languages);

/// The ways to understand the columns, the likeliest first. `told` has a meaning for each column, or "-" to leave it
/// out; if it is empty they go by their names or their numbers. Throws a Problem, or an Ambiguity.
std::vector<Columns> readColumns(const DataTable& table, const Plan& plan, const std::vector<Wording>& languages,
                                 const std::vector<std::string>& told);

} // namespace korak
