#include "core/simulation/catalog.h"

#include "core/base/names.h"
#include "core/base/problem.h"

namespace korak {

namespace {

template <class Info>
const Info& entryOf(const std::vector<Info>& entries, const Value& id, const char* key)
{
    const std::vector<std::string> ids = namesOf(entries, &Info::id);
    if (!id.given()) {
        std::vector<Text> allowed;
        std::ranges::transform(ids, std::back_inserter(allowed), Text::verbatim);
        throw Problem(words("Parameter", "This key is missing. Allowed: %1.").with(Text::list(allowed)), {.key = key});
    }
    return entries[requireName(id.spelling(), ids, id.line, key)];
}

} // namespace

const ModelInfo& Catalog::model(const Value& id) const
{
    return entryOf(models, id, "model");
}

const MethodInfo& Catalog::method(const Value& id) const
{
    return entryOf(methods, id, "method");
}

MethodInfo providedByModel(MethodInfo method)
{
    method.objection = [id = method.id](const Model& model) { return model.objectionTo(id); };
    method.start = [id = method.id](const std::shared_ptr<const Model>& model, const RunSetup& setup) {
        return model->simulate(id, setup);
    };
    return method;
}

} // namespace korak
