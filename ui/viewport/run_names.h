#pragma once

#include "core/plan/plan.h"
#include "ui/viewport/pen.h"

namespace korak {

/// The names of some runs in a band at the top of their tile, in as many rows as they need.
class RunNames {
public:
    RunNames(const Plan& plan, const std::vector<std::size_t>& runs, const QFont& font, double width);

    double height() const { return height_; }
    /// Paper hides whatever has strayed into the band. The name of a hidden run leaves a gap.
    void draw(Pen& pen, const QRectF& band, const Staging& staging) const;

private:
    struct Name {
        std::size_t run;
        std::size_t colour;
        QString text;
        QRectF box;
    };

    std::vector<Name> names_;
    double height_ = 0;
};

} // namespace korak
