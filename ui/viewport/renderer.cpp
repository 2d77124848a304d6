#include "ui/viewport/renderer.h"

#include "ui/document/examples.h"
#include "ui/look/theme.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace korak {

QSurfaceFormat wantedFormat()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    return format;
}

bool hasOpenGl()
{
    // These platforms can make a context, but cannot show what it draws.
    if (QGuiApplication::platformName() == "offscreen" || QGuiApplication::platformName() == "minimal") {
        return false;
    }
    QOpenGLContext context;
    context.setFormat(wantedFormat());
    // An old driver reports success with the version that it has.
    if (!context.create() || context.isOpenGLES() || context.format().version() < qMakePair(3, 3)) {
        return false;
    }
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    const bool works = context.makeCurrent(&surface);
    context.doneCurrent();
    return works;
}

Renderer::Renderer()
{
    initializeOpenGLFunctions();
    constexpr std::array names{"shape", "image", "surface", "sphere", "tube"};
    for (std::size_t kind = 0; kind < KindCount; ++kind) {
        const auto source = [&](const char* suffix) {
            return "#version 330 core\n" + resourceText("shaders/lens.glsl") +
                   resourceText(std::string("shaders/") + names[kind] + suffix);
        };
        programs_[kind].addCacheableShaderFromSourceCode(QOpenGLShader::Vertex, source(".vert").c_str());
        programs_[kind].addCacheableShaderFromSourceCode(QOpenGLShader::Fragment, source(".frag").c_str());
        programs_[kind].link();
    }
    layout_.create();
    buffer_.create();
    buffer_.setUsagePattern(QOpenGLBuffer::StreamDraw);
    glGenTextures(1, &texture_);
}

Renderer::~Renderer()
{
    glDeleteTextures(1, &texture_);
}

bool Renderer::isReady() const
{
    return std::ranges::all_of(programs_, &QOpenGLShaderProgram::isLinked);
}

QOpenGLShaderProgram& Renderer::use(Kind kind, const Stage* stage, bool castsShadow)
{
    QOpenGLShaderProgram& program = programs_[kind];
    program.bind();
    program.setUniformValue("size", target_.size);
    program.setUniformValue("density", static_cast<float>(target_.density));
    if (stage != nullptr) {
        program.setUniformValue("view", stage->lens.view);
        program.setUniformValue("middle", stage->lens.middle);
        program.setUniformValue("focus", stage->lens.focus);
        program.setUniformValue("near", stage->lens.near);
        program.setUniformValue("castsShadow", static_cast<GLint>(castsShadow));
        program.setUniformValue("ground", stage->ground.value_or(0));
        program.setUniformValue("shadow", QColor::fromRgba(stage->shadow));
    }
    return program;
}

template <class Item>
void Renderer::send(const std::vector<Item>& items, Attributes attributes, bool isInstanced)
{
    constexpr GLuint mostAttributes = 4;
    buffer_.allocate(items.data(), static_cast<int>(items.size() * sizeof(Item)));
    GLuint index = 0;
    int offset = 0;
    for (const int floats : attributes) {
        // A QRgb lies in memory as blue, green, red and alpha, which the shaders turn round.
        programs_[Shapes].setAttributeBuffer(static_cast<int>(index), floats > 0 ? GL_FLOAT : GL_UNSIGNED_BYTE, offset,
                                             floats > 0 ? floats : 4, sizeof(Item));
        glEnableVertexAttribArray(index);
        glVertexAttribDivisor(index++, isInstanced ? 1 : 0);
        offset += 4 * std::max(floats, 1);
    }
    for (; index < mostAttributes; ++index) {
        glDisableVertexAttribArray(index);
    }
}

/// Every flat shape but a triangle is a capsule, cut out of a rectangle by the fragment shader. That gives smooth edges
/// without multisampling, and without wide lines, which core OpenGL lacks.
void Renderer::appendVertices(const Sketch::Shape& shape)
{
    using enum Sketch::Shape::Kind;
    const auto kind = static_cast<float>(shape.kind);
    if (shape.kind == Triangle) {
        for (const QVector3D& corner : {shape.a, shape.b, shape.c}) {
            vertices_.push_back({corner.toVector2D(), {}, {0, 1, kind}, shape.colour});
        }
        return;
    }
    const QVector2D start = shape.a.toVector2D();
    const QVector2D end = shape.kind == Stroke ? shape.b.toVector2D() : start;
    const float half = (end - start).length() / 2;
    const QVector2D along = half > 1e-4F ? (end - start) / (2 * half) : QVector2D(1, 0);
    const QVector2D across(-along.y(), along.x());
    const float reach = shape.radius + (shape.kind == Ring ? Sketch::ringWidth : 0) + 1;
    constexpr std::array<std::pair<float, float>, 6> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
    for (const auto& [u, v] : corners) {
        vertices_.push_back({(u < 0 ? start : end) + reach * (u * along + v * across),
                             {u * (half + reach), v * reach},
                             {half, shape.radius, kind},
                             shape.colour});
    }
}

void Renderer::drawShapes(std::span<const Sketch::Shape> shapes)
{
    vertices_.clear();
    std::ranges::for_each(shapes, [this](const Sketch::Shape& shape) { appendVertices(shape); });
    use(Shapes).setUniformValue("ringWidth", Sketch::ringWidth);
    send(vertices_, {2, 2, 3, 0}, false);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
}

void Renderer::drawImage(const Sketch::Tile& tile)
{
    const QImage image = tile.image.convertToFormat(QImage::Format_RGBA8888);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.constBits());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        glTexParameteri(GL_TEXTURE_2D, filter, tile.imageStyle == Sketch::ImageStyle::Cells ? GL_NEAREST : GL_LINEAR);
    }
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
        glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    }
    QOpenGLShaderProgram& program = use(Image);
    const QRectF& area = tile.imageArea;
    program.setUniformValue("area", QVector4D(QVector2D(area.topLeft()), static_cast<float>(area.width()),
                                              static_cast<float>(area.height())));
    program.setUniformValue("hasSurface", static_cast<GLint>(tile.imageStyle == Sketch::ImageStyle::WithSurface));
    send(std::vector<float>(), {}, false);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Renderer::drawSurfaces(const std::vector<Stage::Corner>& corners)
{
    send(corners, {3, 3, 0}, false);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners.size()));
}

void Renderer::drawTubes(const Stage& stage, bool castsShadow)
{
    use(Tubes, &stage, castsShadow);
    send(stage.tubes, {3, 3, 2, 0}, true);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(stage.tubes.size()));
}

void Renderer::drawStage(const Stage& stage, const QRectF& area)
{
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glClear(GL_DEPTH_BUFFER_BIT);
    if (stage.ground) {
        use(Surfaces, &stage, true);
        for (const std::vector<Stage::Corner>* corners : {&stage.sheets, &stage.solids, &stage.casters}) {
            drawSurfaces(*corners);
        }
        if (target_.hasEffects || !stage.hasManyTubes()) {
            drawTubes(stage, true);
        }
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    use(Surfaces, &stage);
    drawSurfaces(stage.sheets);
    glEnable(GL_CULL_FACE);
    drawSurfaces(stage.solids);
    glDisable(GL_CULL_FACE);
    use(Spheres, &stage);
    const std::vector<Stage::Sphere> spheres =
        stage.isCrowd() && !target_.hasEffects ? unhiddenSpheres(stage, area) : stage.spheres;
    send(spheres, {4, 0}, true);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(spheres.size()));
    drawTubes(stage, false);
    glDisable(GL_DEPTH_TEST);
}

void Renderer::draw(const Sketch& sketch, const Target& target)
{
    target_ = target;
    const QSize pixels = (target.density * target.size).toSize();
    const bool multisamples = target.hasEffects && sketch.hasSurfaces();
    if (multisamples && (!multisampled_ || multisampled_->size() != pixels)) {
        QOpenGLFramebufferObjectFormat format;
        format.setSamples(4);
        format.setAttachment(QOpenGLFramebufferObject::Depth);
        multisampled_ = std::make_unique<QOpenGLFramebufferObject>(pixels, format);
    }
    const GLuint drawn = multisamples && multisampled_->isValid() ? multisampled_->handle() : target.framebuffer;
    glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    glViewport(0, 0, pixels.width(), pixels.height());
    const QColor& paper = sketch.theme->paper;
    glClearColor(paper.redF(), paper.greenF(), paper.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glEnable(GL_SCISSOR_TEST);
    const QOpenGLVertexArrayObject::Binder binder(&layout_);
    buffer_.bind();
    for (const Sketch::Tile& tile : sketch.tiles) {
        const QRect box =
            QTransform(target.density, 0, 0, -target.density, 0, pixels.height()).mapRect(tile.area).toRect();
        glScissor(box.x(), box.y(), box.width(), box.height());
        if (!tile.image.isNull()) {
            drawImage(tile);
        }
        if (tile.stage) {
            drawShapes(std::span(tile.shapes).first(tile.shapesBehindStage));
            drawStage(*tile.stage, tile.area);
        }
        drawShapes(std::span(tile.shapes).subspan(tile.shapesBehindStage));
    }
    glDisable(GL_SCISSOR_TEST);
    buffer_.release();
    programs_[Shapes].release();
    if (drawn != target.framebuffer) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer);
        glBlitFramebuffer(0, 0, pixels.width(), pixels.height(), 0, 0, pixels.width(), pixels.height(),
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    }
}

} // namespace korak
