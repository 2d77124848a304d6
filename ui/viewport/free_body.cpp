// The free-body diagram of one body, and the friction cones of all contacts.

#include "ui/language/language.h"
#include "ui/viewport/figures.h"

namespace korak {
namespace {

using Meaning = Scene::Force::Meaning;

Text nameOf(Meaning meaning)
{
    const std::array names{words("Forces", "weight"),  words("Forces", "normal"), words("Forces", "friction"),
                           words("Forces", "tension"), words("Forces", "rod"),    words("Forces", "elastic"),
                           words("Forces", "hinge"),   words("Forces", "drag"),   words("Forces", "hand")};
    return names[static_cast<std::size_t>(meaning)];
}

QColor colourOf(Meaning meaning, const Theme& theme)
{
    return meaning == Meaning::Weight     ? theme.ink
           : meaning == Meaning::Friction ? theme.warning
           : meaning == Meaning::Normal   ? theme.accent
                                          : theme.runColour(2);
}

/// What is lost beside the largest of its kind is shown as 0.
QString digitsOf(double value, double largest)
{
    return shownNumber(std::abs(value) < 5e-4 * largest ? 0 : value, 3);
}

QString digitsOf(Vec3 vector, double largest, const Text& unit)
{
    return QString("(%1; %2) %3").arg(digitsOf(vector.x, largest), digitsOf(vector.y, largest), shown(unit));
}

QPointF onScreen(Vec3 vector)
{
    return {vector.x, -vector.y};
}

struct Diagram {
    Diagram(const Scene& scene, int body)
    {
        const auto found = std::ranges::find(scene.figures, body, &Scene::Figure::body);
        figure = body == 0 || found == scene.figures.end() ? nullptr : &*found;
        for (const Scene::Force& force : scene.forces) {
            if (figure != nullptr && force.body == body) {
                forces.push_back(force);
                sum += force.vector;
                largest = std::max(largest, length(force.vector));
            }
        }
    }

    const Scene::Figure* figure;
    std::vector<Scene::Force> forces;
    Vec3 sum;
    double largest = 0;
};

/// One arrow for each kind, at the mean of their places.
std::vector<Scene::Force> resultantsOf(const std::vector<Scene::Force>& forces)
{
    std::vector<Scene::Force> sums;
    std::vector<double> weights;
    for (const Scene::Force& force : forces) {
        const auto kind =
            static_cast<std::size_t>(std::ranges::find(sums, force.meaning, &Scene::Force::meaning) - sums.begin());
        if (kind == sums.size()) {
            sums.push_back({force.body, force.meaning, {}, {}});
            weights.push_back(0);
        }
        weights[kind] += length(force.vector);
        sums[kind].at += length(force.vector) / weights[kind] * (force.at - sums[kind].at);
        sums[kind].vector += force.vector;
    }
    return sums;
}

/// The length of the longest arrow, so that each ends inside the picture if it can.
double longestArrow(const Pen& pen, const Projection& projection, const std::vector<Scene::Force>& forces,
                    double largest)
{
    const auto fits = [&](double longest) {
        return std::ranges::all_of(forces, [&](const Scene::Force& force) {
            return projection.area().contains(projection.toScreen(force.at) +
                                              longest / largest * onScreen(force.vector));
        });
    };
    double longest = std::min(78 * pen.unit(), projection.area().height() / 4);
    while (longest > 24 * pen.unit() && !fits(longest)) {
        longest *= 0.95;
    }
    return longest;
}

} // namespace

void drawFreeBody(Pen& pen, const Projection& projection, const Scene& scene, int body)
{
    Diagram diagram(scene, body);
    std::vector<Scene::Force>& forces = diagram.forces;
    const auto isNegligible = [&](const Scene::Force& force) {
        return !(length(force.vector) > 2e-3 * diagram.largest);
    };
    std::erase_if(forces, isNegligible);
    const bool isCrowd = forces.size() > 6;
    if (isCrowd) {
        forces = resultantsOf(forces);
        std::erase_if(forces, isNegligible);
    }
    double largest = diagram.largest;
    std::ranges::for_each(forces,
                          [&](const Scene::Force& force) { largest = std::max(largest, length(force.vector)); });
    const double scale = longestArrow(pen, projection, forces, largest) / largest;
    for (const Scene::Force& force : forces) {
        const QPointF from = projection.toScreen(force.at);
        const QPointF to = from + scale * onScreen(force.vector);
        pen.stroke(from, (from + to) / 2, 4.6 * pen.unit(), pen.theme().paper);
        pen.keepClear([&] { pen.arrow(from, to, 2.6 * pen.unit(), colourOf(force.meaning, pen.theme())); });
    }
    for (const Scene::Force& force : forces) {
        const QPointF outwards = onScreen(force.vector) / length(force.vector);
        const Qt::Alignment side = (outwards.x() > 0.35    ? Qt::AlignLeft
                                    : outwards.x() < -0.35 ? Qt::AlignRight
                                                           : Qt::Alignment()) |
                                   (outwards.y() > 0.35    ? Qt::AlignTop
                                    : outwards.y() < -0.35 ? Qt::AlignBottom
                                                           : Qt::Alignment());
        pen.tag(projection.toScreen(force.at) + (scale * length(force.vector) + 3 * pen.unit()) * outwards, side,
                (isCrowd ? "Σ " : "") + shown(nameOf(force.meaning)) + " " + digitsOf(length(force.vector), largest) +
                    " " + shown(units::newton()),
                colourOf(force.meaning, pen.theme()));
    }
}

void drawTouches(Pen& pen, const Projection& projection, const Scene& scene)
{
    const Theme& theme = pen.theme();
    const bool isCrowd = scene.touches.size() > 40;
    const double size = (isCrowd ? 8 : 26) * pen.unit();
    for (const Scene::Touch& touch : scene.touches) {
        const QPointF at = projection.toScreen(touch.at);
        const QPointF normal = onScreen(touch.normal);
        const QPointF aside = touch.friction * QPointF(-normal.y(), normal.x());
        const double side = size / std::hypot(1, touch.friction);
        const QColor colour = touch.slides ? theme.warning : theme.accent;
        pen.triangle(at, at + side * (normal + aside), at + side * (normal - aside), translucent(colour, 70));
        pen.stroke(at, at + size * normal, pen.unit(), colour);
        if (!isCrowd) {
            pen.arrow(at, at + size / length(touch.force) * onScreen(touch.force), 1.3 * pen.unit(), theme.ink);
        }
        // Sliding is hollow, so that colour is not all that tells them apart.
        pen.circle(Sketch::Shape::Kind::Disc, at, (isCrowd ? 2 : 3.6) * pen.unit(), colour);
        pen.circle(Sketch::Shape::Kind::Disc, at, touch.slides ? (isCrowd ? 1 : 2) * pen.unit() : 0, theme.paper);
    }
}

int rowsOfBalance(double width, const QFont& font)
{
    return width < 36 * QFontMetricsF(font).height() ? 2 : 1;
}

void drawBalance(Pen& pen, const Scene& scene, int body, bool hasTouches)
{
    const Theme& theme = pen.theme();
    const double gap = 14 * pen.unit();
    const double line = 20 * pen.unit();
    QPointF at = pen.area().topLeft() + QPointF(8, 2);
    // The parts of a group stand together or not at all: half of the key would read as a verdict.
    const auto writeGroup = [&](const std::vector<std::pair<QString, QColor>>& parts) {
        double width = -gap;
        std::ranges::for_each(parts, [&](const auto& part) { width += pen.widthOf(part.first) + gap; });
        const auto fits = [&](QPointF from) {
            return pen.area().contains(QRectF(from, QSizeF(width, 18 * pen.unit())));
        };
        const QPointF from = fits(at) ? at : QPointF(pen.area().left() + 8, at.y() + line);
        if (fits(from)) {
            at = from;
            for (const auto& [text, colour] : parts) {
                pen.text(at, Qt::AlignLeft | Qt::AlignTop, text, colour);
                at.rx() += pen.widthOf(text) + gap;
            }
        }
    };
    const Diagram diagram(scene, body);
    if (diagram.figure != nullptr) {
        const double mass = diagram.figure->mass;
        const Vec3 a = diagram.figure->acceleration;
        writeGroup(
            {{"|a| = " + digitsOf(length(a), diagram.largest / mass) + " " + shown(units::metrePerSecondSquared()),
              theme.ink}});
        writeGroup({{"ΣF = " + digitsOf(diagram.sum, diagram.largest, units::newton()), theme.ink}});
        writeGroup({{"m·a = " + digitsOf(mass * a, diagram.largest, units::newton()), theme.ink}});
    }
    if (hasTouches) {
        writeGroup({{"● " + say("Forces", "sticks"), theme.accent}, {"○ " + say("Forces", "slides"), theme.warning}});
    }
    if (diagram.figure != nullptr) {
        const Vec3 v = diagram.figure->velocity;
        writeGroup({{"v = " + digitsOf(v, std::max(length(v), 1.0), units::metrePerSecond()), theme.ink}});
    }
}

} // namespace korak
