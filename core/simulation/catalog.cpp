#include "core/simulation/catalog.h"

#include "core/base/names.h"

namespace korak {

const ModelInfo& Catalog::model(const Value& id) const
{
    return models[requireName(id.spelling(), namesOf(models, &ModelInfo::id), id.line, "model")];
}

const MethodInfo& Catalog::method(const Value& id) const
{
    return methods[requireName(id.spelling(), namesOf(methods, &MethodInfo::id), id.line, "method")];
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
