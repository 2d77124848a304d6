#pragma once

#include "core/simulation/step_trace.h"
#include "ui/look/formula_layout.h"

#include <QWidget>

namespace korak {

/// Stages of arithmetic, one under another: a title, the formula in symbols, and lines with numbers.
class StagesView : public QWidget {
    Q_OBJECT
public:
    /// `zoom` scales the font.
    explicit StagesView(double zoom);

    void setStages(std::vector<TraceStage> stages);
    const std::vector<TraceStage>& stages() const { return stages_; }
    void setCurrent(std::optional<std::size_t> stage);
    QRect areaOf(std::size_t stage) const;

signals:
    void clicked(std::size_t stage);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Item {
        FormulaLayout layout;
        QPointF origin;
        QColor colour;
    };
    struct Block {
        QRectF area;
        std::vector<Item> items;
        std::vector<QRectF> marks;
    };

    Block layOut(const TraceStage& stage, double top) const;
    void layOutAll();

    double zoom_;
    std::vector<TraceStage> stages_;
    std::vector<Block> blocks_;
    std::optional<std::size_t> current_;
};

} // namespace korak
