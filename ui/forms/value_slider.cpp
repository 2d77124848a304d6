#include "ui/forms/value_slider.h"

#include "core/base/digits.h"
#include "core/parameters/calculation.h"
#include "ui/language/language.h"
#include "ui/look/widgets.h"

namespace korak {
namespace {

std::vector<double> stopsOf(const Parameter& parameter)
{
    const Interval range = parameter.slider;
    const bool whole = parameter.kind == Parameter::Kind::Integer;
    std::vector<double> stops;
    if (range.low > 0 && range.high >= 99 * range.low) {
        constexpr int count = 200;
        for (int i = 0; i <= count; ++i) {
            stops.push_back(parseNumber(
                roundedDigits(range.low * std::pow(range.high / range.low, static_cast<double>(i) / count), 2)));
        }
    } else {
        const double step = std::pow(10.0, std::floor(std::log10(range.span() / 40)));
        const double first = std::ceil(range.low / step - 1e-9);
        for (int i = 0; (first + i) * step <= range.high + 1e-9 * step; ++i) {
            stops.push_back(parseNumber(roundedDigits((first + i) * step, 10)));
        }
    }
    if (whole) {
        std::ranges::for_each(stops, [](double& stop) { stop = std::round(stop); });
    }
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    return stops;
}

} // namespace

ValueSlider::ValueSlider(const Parameter& parameter) : QSlider(Qt::Horizontal), stops_(stopsOf(parameter))
{
    setObjectName(QString::fromStdString(parameter.key) + "Slider");
    setRange(0, static_cast<int>(stops_.size()) - 1);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(14);
    ignoreWheel(this);
    onLanguage(this, [this, label = parameter.label] { setAccessibleName(shown(label)); });
    connect(this, &QSlider::sliderPressed, this, [this] { gesture_ = Gesture::begin(); });
    connect(this, &QSlider::valueChanged, this, [this](int position) {
        emit edited(stops_[static_cast<std::size_t>(position)], isSliderDown() ? gesture_ : Gesture());
    });
}

void ValueSlider::showValue(double value)
{
    if (!isSliderDown()) {
        const QSignalBlocker quiet(this);
        const auto nearest = std::ranges::min_element(stops_, {}, [&](double stop) { return std::abs(stop - value); });
        setValue(static_cast<int>(nearest - stops_.begin()));
    }
}

} // namespace korak
