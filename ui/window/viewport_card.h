#pragma once

#include "ui/viewport/viewport.h"
#include "ui/worker/solver.h"

#include <QFrame>

class QComboBox;

namespace korak {

/// The viewport under the switches that fit the present model.
class ViewportCard : public QFrame {
public:
    ViewportCard(Document& document, Solver& solver, Viewport* viewport);

    const QList<QAction*>& switches() const { return switches_; }

private:
    using Fits = bool (*)(const Stage& stage);

    void addSwitch(const char* name, const Text& text, bool View::*member, Fits fits = nullptr);
    void showColourings();

    Document& document_;
    QList<QAction*> switches_;
    QComboBox* colouring_;
};

} // namespace korak
