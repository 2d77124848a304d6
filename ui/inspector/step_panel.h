#pragma once

#include "core/run/timeline.h"
#include "ui/document/document.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QSpinBox;

namespace korak {

class StagesView;

/// The arithmetic of the selected run's step under the cursor. Its actions walk through the stages.
class StepPanel : public QWidget {
    Q_OBJECT
public:
    explicit StepPanel(Document& document);

    void showFrame(const Frame& frame);
    /// The one picked in a large system, from 1.
    int body() const;

signals:

    /// Nothing stands for the whole step.
    void stageChanged(std::optional<std::size_t> stage);

private:
    void chooseStage(std::optional<std::size_t> stage);
    void moveStage(Direction direction);
    void showHeading();
    void showBody();

    Document& document_;

    QLabel* heading_;
    QLabel* bodyLabel_;
    QSpinBox* body_;
    QScrollArea* scroll_;
    StagesView* view_;
    std::shared_ptr<const Inspection> inspection_;
    std::optional<std::size_t> stage_;
};

} // namespace korak
