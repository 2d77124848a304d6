#pragma once

#include "ui/viewport/sketch.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QSurfaceFormat>

#include <array>
#include <memory>
#include <span>

namespace korak {

/// OpenGL 3.3, with a depth buffer.
QSurfaceFormat wantedFormat();
/// Whether such a context can be had. Without one even a hidden QOpenGLWidget crashes the process.
bool hasOpenGl();

/// Draws all of a sketch but its words, for the window and for pictures alike. Its context must be current whenever it
/// is made, used or destroyed.
class Renderer : private QOpenGLExtraFunctions {
public:
    struct Target {
        GLuint framebuffer = 0;
        /// In the sketch's pixels, of which each has `density` real ones along a side.
        QSizeF size;
        double density = 1;
        /// Smooth edges of surfaces, the shadows of many tubes, and what shows of a crowd through gaps within a pixel.
        bool hasEffects = true;
    };

    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    bool isReady() const;
    void draw(const Sketch& sketch, const Target& target);

private:
    enum Kind : std::uint8_t { Shapes, Image, Surfaces, Spheres, Tubes, KindCount };

    /// As resources/shaders/shape.vert takes it.
    struct Vertex {
        QVector2D position;
        /// Along and across the shape, from its middle.
        QVector2D local;
        /// Half its straight length, its radius, and its Kind.
        QVector3D form;
        QRgb colour;
    };

    /// So many floats, or with 0 a colour.
    using Attributes = std::initializer_list<int>;

    QOpenGLShaderProgram& use(Kind kind, const Stage* stage = nullptr, bool castsShadow = false);
    template <class Item>
    void send(const std::vector<Item>& items, Attributes attributes, bool isInstanced);
    void appendVertices(const Sketch::Shape& shape);
    void drawShapes(std::span<const Sketch::Shape> shapes);
    void drawImage(const Sketch::Tile& tile);
    void drawSurfaces(const std::vector<Stage::Corner>& corners);
    void drawTubes(const Stage& stage, bool castsShadow);
    void drawStage(const Stage& stage, const QRectF& area);

    std::array<QOpenGLShaderProgram, KindCount> programs_;
    QOpenGLVertexArrayObject layout_;
    QOpenGLBuffer buffer_;
    GLuint texture_ = 0;
    std::unique_ptr<QOpenGLFramebufferObject> multisampled_;
    Target target_;
    std::vector<Vertex> vertices_;
};

} // namespace korak
