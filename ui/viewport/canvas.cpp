#include "ui/viewport/canvas.h"

#include "ui/look/theme.h"
#include "ui/viewport/renderer.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QPaintEngine>
#include <QPainter>
#include <QTimer>

namespace korak {
namespace {

class OpenGlCanvas : public QOpenGLWidget {
public:
    explicit OpenGlCanvas(const Sketch& sketch) : sketch_(sketch)
    {
        setFormat(wantedFormat());
        still_.setSingleShot(true);
        still_.setInterval(300);
        connect(&still_, &QTimer::timeout, this, [this] {
            isStill_ = true;
            update();
        });
    }

    ~OpenGlCanvas() override
    {
        makeCurrent();
        renderer_.reset();
    }

protected:
    void initializeGL() override { renderer_ = std::make_unique<Renderer>(); }

    /// Costly effects are dropped while they take too much of a frame, and come back once the picture stands still.
    void paintGL() override
    {
        constexpr double mostMilliseconds = 8;
        QPainter painter(this);
        if (!renderer_->isReady() || sketch_.theme == nullptr) {
            painter.fillRect(rect(), currentTheme().paper);
            paintSketch(painter, sketch_);
            return;
        }
        const bool hasEffects = std::exchange(isStill_, false) || cost_ < mostMilliseconds;
        QElapsedTimer timer;
        timer.start();
        painter.beginNativePainting();
        renderer_->draw(sketch_, {defaultFramebufferObject(), size(), devicePixelRatioF(), hasEffects});
        if (hasEffects && sketch_.hasCostlyEffects()) {
            context()->functions()->glFinish();
            cost_ += (static_cast<double>(timer.nsecsElapsed()) / 1e6 - cost_) / 4;
        } else if (sketch_.hasCostlyEffects()) {
            still_.start();
        }
        painter.endNativePainting();
        paintLabels(painter, sketch_);
    }

private:
    const Sketch& sketch_;
    std::unique_ptr<Renderer> renderer_;
    /// Of a frame with all effects, in milliseconds.
    double cost_ = 0;
    QTimer still_;
    bool isStill_ = false;
};

class PainterCanvas : public QWidget {
public:
    explicit PainterCanvas(const Sketch& sketch) : sketch_(sketch) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), currentTheme().paper);
        paintSketch(painter, sketch_);
    }

private:
    const Sketch& sketch_;
};

/// A context of its own for pictures, kept until the application ends.
class Darkroom {
public:
    Darkroom()
    {
        context_.setFormat(wantedFormat());
        surface_.setFormat(wantedFormat());
        surface_.create();
        if (hasOpenGl() && context_.create() && context_.makeCurrent(&surface_)) {
            renderer_ = std::make_unique<Renderer>();
        }
    }
    Darkroom(const Darkroom&) = delete;
    Darkroom& operator=(const Darkroom&) = delete;

    ~Darkroom()
    {
        if (renderer_) {
            context_.makeCurrent(&surface_);
        }
    }

    /// Null if it cannot be done, as for a picture larger than the driver allows.
    QImage develop(const Sketch& sketch, QSizeF size, double density)
    {
        if (!renderer_ || !renderer_->isReady() || !context_.makeCurrent(&surface_)) {
            return {};
        }
        const QOpenGLFramebufferObject film((density * size).toSize(), QOpenGLFramebufferObject::Depth);
        if (!film.isValid()) {
            return {};
        }
        renderer_->draw(sketch, {film.handle(), size, density});
        return film.toImage();
    }

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::unique_ptr<Renderer> renderer_;
};

struct Pictures {
    std::unique_ptr<Darkroom> darkroom;
    bool mayUseOpenGl = true;
};

Pictures& pictures()
{
    static Pictures all;
    return all;
}

} // namespace

QWidget* makeCanvas(const Sketch& sketch, bool useOpenGl)
{
    return useOpenGl ? static_cast<QWidget*>(new OpenGlCanvas(sketch)) : new PainterCanvas(sketch);
}

void paintAsInWindow(QPainter& painter, const Sketch& sketch, QSizeF size)
{
    const bool renders = pictures().mayUseOpenGl && painter.paintEngine()->type() == QPaintEngine::Raster;
    if (renders && !pictures().darkroom) {
        pictures().darkroom = std::make_unique<Darkroom>();
        qAddPostRoutine([] { pictures().darkroom.reset(); });
    }
    if (const QImage image =
            renders ? pictures().darkroom->develop(sketch, size, painter.deviceTransform().m11()) : QImage();
        !image.isNull()) {
        painter.drawImage(QRectF({}, size), image);
        painter.setRenderHint(QPainter::Antialiasing);
        paintLabels(painter, sketch);
    } else {
        painter.fillRect(QRectF({}, size), sketch.theme->paper);
        paintSketch(painter, sketch);
    }
}

void forgoOpenGl()
{
    pictures().mayUseOpenGl = false;
}

} // namespace korak
