#include "ui/look/theme.h"

#include "ui/language/language.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include <array>
#include <map>
#include <numbers>

namespace korak {
namespace {

class Wardrobe : public QObject {
    Q_OBJECT
public:
    const Theme* current = &lightTheme();
    bool isDressed = false;
    double zoom = 1;

signals:
    void changed();
};

Wardrobe& wardrobe()
{
    static Wardrobe instance;
    return instance;
}

QByteArray resource(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.window, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.tint(theme.ink, 0.4));
    }
    for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::HighlightedText}) {
        palette.setColor(role, theme.paper);
    }
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.faintInk);
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    QString sheet = QString::fromUtf8(resource(":/style.qss"));
    const std::array<std::pair<const char*, QColor>, 9> colours{{{"@window", theme.window},
                                                                 {"@paper", theme.paper},
                                                                 {"@ink", theme.ink},
                                                                 {"@faint", theme.faintInk},
                                                                 {"@line", theme.line},
                                                                 {"@accent", theme.accent},
                                                                 {"@selection", theme.tint(theme.accent, 0.16)},
                                                                 {"@warning", theme.warning},
                                                                 {"@notice", theme.tint(theme.warning, 0.1)}}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    const double points = QApplication::font().pointSizeF() * wardrobe().zoom;
    return sheet.replace("@type", QString("%1pt").arg(qRound(points)))
        .replace("@title", QString("%1pt").arg(qRound(1.3 * points)));
}

/// Unless a Simplified Chinese family is named, Chinese is drawn with Japanese forms.
void chooseFont()
{
    QFont font = QApplication::font();
    font.setFamilies(
        {"Noto Sans", "Segoe UI", "Helvetica Neue", "Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"});
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    QApplication::setFont(font);
}

QIcon paintedIcon(const std::function<void(QPainter&)>& paintIn24)
{
    QIcon result;
    for (const int size : {16, 20, 24, 32, 40, 48, 96}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(size / 24.0, size / 24.0);
        paintIn24(painter);
        painter.end();
        result.addPixmap(pixmap);
        result.addPixmap(pixmap, QIcon::Selected);
    }
    return result;
}

} // namespace

QColor Theme::runColour(std::size_t run) const
{
    // Okabe and Ito's palette for colour-blind viewers, without its yellow, which a projector washes out.
    constexpr std::array<QRgb, 6> palette{0x0072B2, 0xE69F00, 0x009E73, 0xD55E00, 0xCC79A7, 0x56B4E9};
    const std::size_t index = run % (palette.size() + 1);
    return index == palette.size() ? ink : QColor(palette[index]).lighter(dark ? 125 : 100);
}

QColor Theme::tint(const QColor& colour, double strength) const
{
    return mixed(paper, colour, strength);
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto mix = [&](int a, int b) { return qRound(a + share * (b - a)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor translucent(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QFont bold(QFont font)
{
    font.setBold(true);
    return font;
}

const Theme& lightTheme()
{
    static const Theme theme{false, 0xF2F4F7, 0xFFFFFF, 0x1B2430, 0x5A6675, 0xD3D9E0, 0xEAEDF1, 0x1F62C9, 0xB3261E};
    return theme;
}

const Theme& darkTheme()
{
    static const Theme theme{true, 0x14181E, 0x1E242C, 0xE8ECF1, 0xA3AEBC, 0x3A4451, 0x2B333D, 0x6EA8FE, 0xFF8A80};
    return theme;
}

const Theme& nightTheme()
{
    static const Theme theme{true, 0x05070F, 0x0A0F1E, 0xE8ECF1, 0x93A0B4, 0x222B40, 0x141B2E, 0x6EA8FE, 0xFF8A80};
    return theme;
}

const Theme& currentTheme()
{
    return *wardrobe().current;
}

void setTheme(const Theme& theme)
{
    wardrobe().current = &theme;
    if (!std::exchange(wardrobe().isDressed, true)) {
        QApplication::setStyle("Fusion");
        chooseFont();
    }
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
#ifdef Q_OS_WIN
    // A new style brings back the system's own fonts for these.
    for (const char* kind : {"QMenu", "QMenuBar", "QMessageBox", "QAbstractItemView", "QListView", "QHeaderView"}) {
        QApplication::setFont(QApplication::font(), kind);
    }
#endif
    emit wardrobe().changed();
}

void setTypeZoom(double zoom)
{
    if (std::exchange(wardrobe().zoom, zoom) != zoom) {
        setTheme(currentTheme());
    }
}

void onLook(QObject* owner, const std::function<void()>& update)
{
    onLanguage(owner, update);
    QObject::connect(&wardrobe(), &Wardrobe::changed, owner, update);
}

void paintMarker(QPainter& painter, QPointF centre, double radius, std::size_t run, const Theme& theme)
{
    struct Shape {
        int corners;
        double turn;
        double size;
    };
    // Circle, square, triangle, diamond, and two more triangles: six against seven colours, so no pair repeats.
    constexpr std::array<Shape, 6> shapes{
        {{24, 0, 1}, {4, 0.125, 1.25}, {3, 0, 1.35}, {4, 0, 1.3}, {3, 0.5, 1.35}, {3, 0.25, 1.35}}};
    const Shape& shape = shapes[run % shapes.size()];
    QPolygonF polygon;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (shape.turn + static_cast<double>(corner) / shape.corners);
        polygon << centre + radius * shape.size * QPointF(std::sin(angle), -std::cos(angle));
    }
    painter.setPen(QPen(theme.paper, radius / 4));
    painter.setBrush(theme.runColour(run));
    painter.drawPolygon(polygon);
}

QIcon markerIcon(std::size_t run, const Theme& theme)
{
    static std::map<std::pair<std::size_t, bool>, QIcon> painted;
    QIcon& result = painted[{run, theme.dark}];
    if (result.isNull()) {
        result = paintedIcon([&](QPainter& painter) {
            painter.setPen(QPen(theme.runColour(run), 3));
            painter.drawLine(0, 12, 24, 12);
            paintMarker(painter, {12, 12}, 6.5, run, theme);
        });
    }
    return result;
}

QIcon icon(const QString& name, QColor colour)
{
    const QByteArray ink = (colour.isValid() ? colour : currentTheme().ink).name().toLatin1();
    // Every row of a form asks for the same few.
    static std::map<std::pair<QString, QByteArray>, QIcon> painted;
    QIcon& result = painted[{name, ink}];
    if (result.isNull()) {
        QSvgRenderer drawing(resource(":/icons/" + name + ".svg").replace("currentColor", ink));
        result = paintedIcon([&](QPainter& painter) { drawing.render(&painter, QRectF(0, 0, 24, 24)); });
    }
    return result;
}

} // namespace korak

#include "theme.moc"
