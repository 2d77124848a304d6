#pragma once

#include "core/simulation/model.h"
#include "core/simulation/step_trace.h"

namespace korak {

struct ModelInfo {
    std::string id;
    Text name;
    Text help;
    /// For a scenario that names none.
    Value duration = 10;
    Value step = 0.01;
    Parameters parameters;
    /// In symbols, for the reader.
    std::vector<Formula> equations;
    /// Builds the model from checked values with their defaults. Throws a Problem if they contradict each other.
    std::function<std::shared_ptr<const Model>(const Value& values, std::uint64_t seed)> build;
    /// Optional: further parameters that follow from the values of the others.
    std::function<Parameters(const Value& values)> moreParameters;
    /// Optional: rewrites those among the `given` values into the parameters that they follow from.
    std::function<void(Value& given, const Value& values)> absorb;
};

/// By what factor one step multiplies the solution of y' = λ y, as a function of z = h λ.
struct Stability {
    std::function<double(std::complex<double> z)> growth;
    /// Whether it is known only for an undamped oscillator, where z = i h ω.
    bool onlyOscillations = false;
};

/// Settings to start from.
struct Preset {
    Text label;
    Value settings;
};

struct MethodInfo {
    std::string id;
    Text name;
    Text help;
    Pace pace = Pace::Fixed;
    /// The order of its global error; 0 if it has none.
    int order = 0;
    /// Whether it also answers before the start and after the end.
    bool timeless = false;
    /// Its own keys in a run, beside the step.
    Parameters settings;
    /// Why it cannot run a model, or nothing if it can.
    std::function<std::optional<Text>(const Model& model)> objection;
    std::function<std::unique_ptr<Simulation>(const std::shared_ptr<const Model>& model, const RunSetup& setup)> start;
    /// Optional: throws a Problem if its settings contradict each other or the model.
    std::function<void(const Model& model, const Value& settings)> check;
    /// Optional. The result is for one thread at a time.
    std::function<Stability(const Value& settings)> stability;
    /// For a method that is typed as a table: tables to start from, and what can be said of the one typed.
    std::vector<Preset> presets;
    std::function<TraceStage(const Value& settings)> review;
};

/// All models and methods. It is a plain value, so a program or a test can add its own.
struct Catalog {
    std::vector<ModelInfo> models;
    std::vector<MethodInfo> methods;
    /// Stands in for the exact solution where no exact method fits. It takes the setting `tolerance`.
    MethodInfo numericalReference;

    /// These throw a Problem that suggests the nearest id.
    const ModelInfo& model(const Value& id) const;
    const MethodInfo& method(const Value& id) const;
};

/// Completes a method that each model writes for itself: see Model::objectionTo.
MethodInfo providedByModel(MethodInfo method);

} // namespace korak
