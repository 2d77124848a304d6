#include "ui/document/examples.h"

#include "core/base/names.h"
#include "core/io/scenario_file.h"

#include <QFile>

namespace korak {
namespace {

QByteArray contentsOf(const QString& name)
{
    QFile file(":/examples/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<Example> loadExamples()
{
    std::vector<Example> all;
    for (const QByteArray& id : contentsOf("index.txt").simplified().split(' ')) {
        all.push_back({id.toStdString(), parseScenario(contentsOf(id + ".toml").toStdString(), id.toStdString())});
    }
    return all;
}

} // namespace

const std::vector<Example>& examples()
{
    static const std::vector<Example> all = loadExamples();
    return all;
}

const Example* findExample(std::string_view id)
{
    const auto index = findName(id, namesOf(examples(), &Example::id));
    return index ? &examples()[*index] : nullptr;
}

} // namespace korak
