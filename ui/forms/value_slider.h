#pragma once

#include "core/parameters/parameter.h"
#include "ui/document/document.h"

#include <QSlider>

namespace korak {

/// A slider over a parameter's usual range. It stops only at round numbers.
class ValueSlider : public QSlider {
    Q_OBJECT
public:
    explicit ValueSlider(const Parameter& parameter);

    void showValue(double value);

signals:
    void edited(const korak::Value& value, korak::Gesture gesture);

private:
    std::vector<double> stops_;
    Gesture gesture_;
};

} // namespace korak
