// What the rendered pixels show.

#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/export/picture_file.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/renderer.h"
#include "ui/viewport/stage_hand.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>

namespace korak::test {
namespace {

constexpr QRgb red = 0xFFFF0000;
constexpr QRgb blue = 0xFF0000FF;

/// Seen along -z, with one unit of length 100 pixels long in the middle.
QImage staged(const std::function<void(StageHand&)>& fill)
{
    const QRectF area(0, 0, 300, 300);
    Sketch sketch{.theme = &lightTheme(), .tiles = {{area}}};
    Pen pen(sketch, sketch.tiles[0]);
    const Projection projection(area, {.span = 3, .yaw = 0, .pitch = 0}, {.dimensions = 3});
    StageHand stage(pen, projection);
    fill(stage);
    QImage image(300, 300, QImage::Format_RGB32);
    QPainter painter(&image);
    paintAsInWindow(painter, sketch, area.size());
    return image;
}

bool isRed(QRgb pixel)
{
    return qRed(pixel) > qBlue(pixel) + 60;
}

bool isBlue(QRgb pixel)
{
    return qBlue(pixel) > qRed(pixel) + 60;
}

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

private slots:
    void ofTwoCrossingSurfacesTheNearerIsSeen()
    {
        if (!expectsOpenGl()) {
            QSKIP("Sorting cannot show surfaces that cross.");
        }
        const QImage sheets = staged([](StageHand& stage) {
            stage.facet({{{{-1, -1, 1}, {1, -1, -1}, {0, 1, 0}}}}, {red, red, red});
            stage.facet({{{{-1, -1, -1}, {1, -1, 1}, {0, 1, 0}}}}, {blue, blue, blue});
        });
        QVERIFY(isRed(sheets.pixel(130, 190)) && isBlue(sheets.pixel(170, 190)));

        // A sphere of radius 1 comes through the plane z = 0.8 in a circle of radius 0.6.
        const QImage sphere = staged([](StageHand& stage) {
            stage.sphere({}, 1, red);
            stage.facet({{{{-9, -3, 0.8}, {9, -3, 0.8}, {0, 9, 0.8}}}}, {blue, blue, blue});
        });
        const int edge = qRound(60 * 7.8 / 7);
        QVERIFY(isRed(sphere.pixel(150 + edge - 3, 150)) && isBlue(sphere.pixel(150 + edge + 3, 150)));
    }

    void whatIsNearerLooksLarger()
    {
        const auto widthAt = [](double z) {
            const QImage image = staged([z](StageHand& stage) { stage.sphere({0, 0, z}, 0.3, red); });
            int width = 0;
            for (int x = 0; x < image.width(); ++x) {
                width += isRed(image.pixel(x, 150)) ? 1 : 0;
            }
            return width;
        };
        COMPARE_WITHIN(widthAt(0), 60, 2);
        COMPARE_WITHIN(widthAt(3.9), 120, 3);
    }

    void aPickedBallIsTheOneUnderThePointer()
    {
        Driver app;
        app.openText(
            "model = 'box'\nrun = [{ method = 'events' }]\n[view]\ncolour = 'ball'\ncamera = { yaw = 0, pitch = 0 }\n"
            "[parameters]\ndimensions = 3\nsize = 10\n"
            "balls = [{ radius = 2, position = [4.5, 5, 2.5] }, { radius = 2, position = [5.5, 5, 7.5] }]");
        const Projection projection = app.viewport()->composition().projections.at(0);
        const QImage picture = app.viewport()->grab().toImage();
        // The second ball is in front where they overlap.
        for (const auto& [place, body] : {std::pair{Vec3{2.8, 5, 2.5}, 1}, std::pair{Vec3{4.5, 5, 2.5}, 2}}) {
            const QPoint pixel = projection.toScreen(place).toPoint();
            QTest::mouseClick(app.viewport(), Qt::LeftButton, {}, pixel);
            QCOMPARE(app.document.view().body, body);
            const double shade = picture.pixelColor(pixel * picture.devicePixelRatio()).hueF();
            const auto hueOf = [](int ball) { return currentTheme().runColour(static_cast<std::size_t>(ball)).hueF(); };
            QVERIFY(std::abs(shade - hueOf(body - 1)) < std::abs(shade - hueOf(2 - body)));
        }
    }

    void theExportAgreesWithTheWindow()
    {
        for (const char* example : {"draped", "dam-break", "dozen"}) {
            Driver app;
            app.open(example);
            const QImage window = app.viewport()->grab().toImage();
            QImage exported(window.size(), QImage::Format_RGB32);
            exported.setDevicePixelRatio(window.devicePixelRatio());
            QPainter painter(&exported);
            viewportPicture(app.viewport()->frame(), app.document.view())(painter, app.viewport()->size(),
                                                                          app.viewport()->font());
            int different = 0;
            int drawn = 0;
            for (int i = 0; i < window.width() * window.height(); ++i) {
                const QPoint at(i % window.width(), i / window.width());
                different += std::abs(qGray(window.pixel(at)) - qGray(exported.pixel(at))) > 40 ? 1 : 0;
                drawn += qGray(window.pixel(at)) < 200 ? 1 : 0;
            }
            QVERIFY2(drawn > 1000 && 100 * different < window.width() * window.height(), example);
        }
    }

    void waterHasASurfaceUntilTheSolversViewIsAsked()
    {
        Driver app;
        app.openText(
            "model = 'dam'\nduration = 0.1\nstep = 0.01\nrun = [{ method = 'pbf' }]\n[parameters]\ncolumn = [0.4, 0.4]\ntank = [1, 0.6]\nspacing = 0.05");
        // Between four particles, and above the water.
        const auto isWet = [&](Vec3 place) {
            const QImage picture = app.viewport()->grab().toImage();
            return isBlue(picture.pixel(app.viewport()->composition().projections.at(0).toScreen(place).toPoint() *
                                        picture.devicePixelRatio()));
        };
        QVERIFY(isWet({0.15, 0.15}) && isWet({0.15, 0.39}) && !isWet({0.15, 0.45}));
        app.trigger("cells");
        QVERIFY(app.viewport()->composition().sketch.tiles.at(0).image.isNull());
    }

    void theCameraFollowsTheMoonByName()
    {
        Driver app;
        app.open("earth-moon");
        app.document.changeView([](View& view) { view.body = 2; });
        app.trigger("follow");
        app.goTo("1036800");
        const Composition& shown = app.viewport()->composition();
        QCOMPARE(shown.projections.at(0).camera().centre,
                 app.frame().runs[app.document.view().selectedRun].scene.balls[1].centre);
        QCOMPARE(std::ranges::count(shown.sketch.tiles[0].labels, "Moon", &Sketch::Label::text), 1);
        QCOMPARE(app.document.plan().channel("x2")->label.render(), "Moon: x");
        QVERIFY(app.find<QLabel>("stepNumber")->toolTip().startsWith("12 days"));
    }

    void theCameraKeepsAllOfASwingingChain()
    {
        Driver app;
        app.open("chain");
        for (const char* time : {"1", "2"}) {
            app.goTo(time);
            const Projection& projection = app.viewport()->composition().projections.at(0);
            for (const Scene::Handle& link : app.frame().runs[0].scene.handles) {
                QVERIFY(projection.area().contains(projection.toScreen(link.drawnAt)));
            }
        }
    }

    void theCameraKeepsRunsThatDrawApart()
    {
        for (const char* example : {"frame-rates", "best-angle"}) {
            Driver app;
            app.open(example);
            app.press(Qt::Key_End);
            // Without the paths of a sweep, which the camera would frame instead.
            const Frame& frame = app.frame();
            const Composition picture = compose(frame, app.document.view(), {600, 400}, {.theme = &lightTheme()});
            const Projection& projection = picture.projections.at(0);
            for (const RunFrame& run : frame.runs) {
                QVERIFY2(projection.area().contains(projection.toScreen(run.scene.balls.at(0).centre)), example);
            }
        }
    }

    void theLibraryIsSearched()
    {
        Driver app;
        app.trigger("showLibrary");
        const auto* list = app.find<QListWidget>("examples");
        app.find<QLineEdit>("search")->setText("MOON earth");
        QVERIFY(list->isRowHidden(0) && list->currentItem()->text() == "The Earth and the Moon");
        app.find<QLineEdit>("search")->setText("Earth Moon zebra");
        QCOMPARE(list->currentItem()->text(), "The Earth and the Moon");
        app.find<QLineEdit>("search")->setText("zebra");
        QVERIFY(list->currentItem() == nullptr);
        app.find<QListWidget>("topics")->setCurrentRow(1);
        QVERIFY(!list->isRowHidden(0) && list->isRowHidden(list->count() - 1));
    }
};

KORAK_TEST(RendererTest)

} // namespace korak::test

#include "renderer_test.moc"
