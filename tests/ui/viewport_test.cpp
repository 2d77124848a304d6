#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/look/theme.h"

#include <QOpenGLWidget>
#include <QTableView>

#include <set>

namespace korak::test {

class ViewportTest : public QObject {
    Q_OBJECT
private slots:
    void drawsEachRunInItsColour()
    {
        Driver app;
        QCOMPARE(app.window.findChild<QOpenGLWidget*>() != nullptr, expectsOpenGl());
        app.open("constant-force");
        // Only the bodies are left where the pixels are counted.
        app.trigger("trails");
        app.trigger("arrows");
        app.press(Qt::Key_End);
        const QImage image = app.viewport()->grab().toImage().scaled(app.viewport()->size());
        const Composition& composition = app.viewport()->composition();
        const std::vector<double> distances{450, 550, 500};
        QCOMPARE(composition.grips.size(), distances.size());
        for (std::size_t run = 0; run < distances.size(); ++run) {
            const QPointF centre(composition.projections[0].toScreen({distances[run]}).x(),
                                 composition.grips[run].pixel.y());
            const QImage body = image.copy(QRect(centre.toPoint() - QPoint(12, 12), QSize(24, 24)));
            QCOMPARE_GT(countPixels(body, currentTheme().runColour(run)), 30);
        }
        QCOMPARE_GT(countPixels(image, currentTheme().paper), image.width() * image.height() / 2);

        app.trigger("tiles");
        QCOMPARE(composition.sketch.tiles.size(), distances.size());
    }

    void draggingMovesABody()
    {
        Driver app;
        app.openText(unitSpring);
        app.goTo("2");
        const QPoint body = app.viewport()->composition().grips.at(0).pixel.toPoint();
        const double place = std::cos(2.0) + 60 / app.viewport()->composition().projections[0].pixelsPerUnit();
        app.drag(app.viewport(), body, body + QPoint(60, 0));
        QCOMPARE(app.document.scenario().inputs.size(), 1U);
        QCOMPARE(app.document.scenario().inputs[0]["time"].number(), 2.0);
        COMPARE_WITHIN(app.value(0, "x"), place, 1e-3);

        // It was let go at rest.
        app.goTo("5");
        COMPARE_WITHIN(app.value(0, "x"), place * std::cos(3.0), 1e-3);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        COMPARE_WITHIN(app.value(0, "x"), std::cos(5.0), 1e-12);
    }

    void pushingGivesAnImpulse()
    {
        Driver app;
        app.openText(QByteArray(unitSpring) + "[parameters]\nmass = 4\nstiffness = 4");
        app.goTo("1");
        const QPoint body = app.viewport()->composition().grips.at(0).pixel.toPoint();
        app.drag(app.viewport(), body, body - QPoint(80, 0), Qt::ShiftModifier);
        QCOMPARE(app.document.scenario().inputs.size(), 1U);
        const double impulse = toVec3(app.document.scenario().inputs[0]["push"]["impulse"]).x;
        QCOMPARE_LT(impulse, 0);
        app.goTo("3");
        COMPARE_WITHIN(app.value(0, "x"), std::cos(3.0) + impulse / 4 * std::sin(2.0), 1e-12);
    }

    void typingAfterADragAtTheStartMovesTheBody()
    {
        Driver app;
        app.openText(
            "model = 'pendulum'\n[[run]]\nmethod = 'rk4'\n[[run]]\nmethod = 'rk4'\nparameters = { angle = -1 }");
        const auto dragBob = [&](std::size_t run, Vec3 to, Qt::KeyboardModifiers modifiers = {}) {
            const Projection projection = app.viewport()->composition().projections.at(0);
            const Vec3 from = app.frame().runs.at(run).scene.handles.at(0).drawnAt;
            app.drag(app.viewport(), projection.toScreen(from).toPoint(), projection.toScreen(to).toPoint(), modifiers);
        };
        dragBob(0, {std::sin(0.3), -std::cos(0.3)});
        COMPARE_WITHIN(app.document.scenario().parameters["angle"].number(), 0.3, 0.02);
        dragBob(1, {-std::sin(0.5), -std::cos(0.5)});
        COMPARE_WITHIN(app.value(1, "angle"), -0.5, 0.02);
        COMPARE_WITHIN(app.value(0, "angle"), 0.3, 0.02);
        dragBob(0, {0.6, -0.9}, Qt::ShiftModifier);
        QCOMPARE_GT(app.document.scenario().parameters["omega"].number(), 0);
        QVERIFY(app.document.scenario().inputs.empty());

        app.type(app.field("parameterForm", "angle"), "0.75");
        QCOMPARE(app.value(0, "angle"), 0.75);
    }

    void aNodeIsCarriedWhileTimePasses()
    {
        Driver app;
        app.openText(
            "model = 'rope'\nduration = 1000\nstep = 0.01\n[parameters]\nnodes = 3\ngravity = 0\nstiffness = 0\n[[run]]\nmethod = 'euler'");
        const QPoint node = app.viewport()->composition().grips.at(1).pixel.toPoint();
        QTest::mousePress(app.viewport(), Qt::LeftButton, {}, node);
        app.press(Qt::Key_Space);
        QVERIFY(eventually([&] { return app.document.cursor() > 0.05; }));
        QMouseEvent move(QEvent::MouseMove, node + QPoint(0, 30), QPoint(), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(app.viewport(), &move);
        QTest::mouseRelease(app.viewport(), Qt::LeftButton, {}, node + QPoint(0, 30));
        QCOMPARE_GT(app.document.scenario().inputs.at(0)["pin"]["within"].number(), 0);
    }

    void nodesAreDraggedAndPinned()
    {
        // Without gravity and stiffness a node stays wherever it is left.
        Driver app;
        app.openText(
            "model = 'rope'\nstep = 0.01\n[parameters]\nnodes = 2\ngravity = 0\nstiffness = 0\n[[run]]\nmethod = 'euler'");
        app.goTo("1");
        const auto tip = [&] { return app.viewport()->composition().grips.at(1); };
        const double height = -40 / app.viewport()->composition().projections[0].pixelsPerUnit();
        app.drag(app.viewport(), tip().pixel.toPoint(), tip().pixel.toPoint() + QPoint(0, 40));
        COMPARE_WITHIN(app.value(0, "tip_y"), height, 1e-3);
        QCOMPARE(app.document.scenario().inputs.size(), 2U);
        QVERIFY(!tip().handle.isPinned);

        QTest::mouseDClick(app.viewport(), Qt::LeftButton, {}, tip().pixel.toPoint());
        app.settle();
        QVERIFY(tip().handle.isPinned);
        app.goTo("0.5");
        QCOMPARE(app.value(0, "tip_y"), 0.0);
        app.goTo("5");
        COMPARE_WITHIN(app.value(0, "tip_y"), height, 1e-3);

        // Holding a node does not stop time.
        app.press(Qt::Key_Space);
        QTest::mousePress(app.viewport(), Qt::LeftButton, {}, tip().pixel.toPoint());
        const double pressedAt = app.cursor();
        QVERIFY(eventually([&] { return app.cursor() > pressedAt + 0.1; }));
        QTest::mouseRelease(app.viewport(), Qt::LeftButton, {}, tip().pixel.toPoint());
    }

    void aSolidShowsOnlyTheFacesTurnedToTheViewer()
    {
        Driver app;
        app.openText("model = 'rigid'\n[[run]]\nmethod = 'euler'\n[view]\nghost = false\ntrails = false");
        std::set<QRgb> shades;
        for (const Sketch::Shape& shape :
             flatShapesOf(app.viewport()->composition().sketch.tiles.at(0), currentTheme())) {
            const bool isArrowhead = shape.colour == currentTheme().ink.rgba();
            if (shape.kind == Sketch::Shape::Kind::Triangle && QColor(shape.colour).saturation() > 60 && !isArrowhead) {
                shades.insert(shape.colour);
            }
        }
        // From a general direction a box shows three faces, each in its own light.
        QCOMPARE(shades.size(), 3U);
    }

    void theCameraZoomsAboutThePointer()
    {
        Driver app;
        const auto projection = [&] { return app.viewport()->composition().projections.at(0); };
        const Projection before = projection();
        const QPoint corner(30, 12);
        app.turnWheel(app.viewport(), corner, 2);
        QCOMPARE_GT(projection().pixelsPerUnit(), before.pixelsPerUnit());
        QCOMPARE_LT(length(projection().toWorld(corner) - before.toWorld(corner)), 1e-9);
        app.drag(app.viewport(), corner, corner + QPoint(40, 20));
        QCOMPARE_LT(length(projection().toWorld(corner + QPoint(40, 20)) - before.toWorld(corner)), 1e-9);
        QVERIFY(!app.document.isModified());
        app.trigger("fitCamera");
        QVERIFY(projection().camera() == before.camera());
    }

    void aClickMovesTheStartInAField()
    {
        Driver app;
        app.openText("model = 'field'\nduration = 1\nstep = 0.25\n[[run]]\nmethod = 'euler'\n");
        const Projection projection = app.viewport()->composition().projections.at(0);
        const QPoint pixel(60, 70);
        const Vec3 start = projection.toWorld(pixel);
        app.click(app.viewport(), pixel);
        COMPARE_WITHIN(app.value(0, "x"), start.x, 1 / projection.pixelsPerUnit());
        COMPARE_WITHIN(app.value(0, "y"), start.y, 1 / projection.pixelsPerUnit());
        QVERIFY(app.document.scenario().inputs.empty());
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.value(0, "x"), 1.0);
    }

    void draggingABodyAtTheStartEditsTheTable()
    {
        Driver app;
        app.openText(threeBodies);
        const Projection projection = app.viewport()->composition().projections.at(0);
        const QAbstractItemModel* table = app.find<QTableView>("bodies")->model();
        const auto row = [&](int body) {
            QStringList cells;
            for (int column = 0; column < table->columnCount(); ++column) {
                cells << table->index(body, column).data().toString();
            }
            return cells;
        };
        const int before = app.document.history().index();
        const QPoint body = projection.toScreen({1, 0}).toPoint();
        app.drag(app.viewport(), body, body - QPoint(0, 40));
        COMPARE_WITHIN(app.value(0, "y2") * projection.pixelsPerUnit(), 40, 0.5);
        QVERIFY2(row(1).contains("1; " + QString::number(app.value(0, "y2"))), qPrintable(row(1).join('|')));
        QVERIFY(row(2).contains("2; 0"));
        QVERIFY(app.document.scenario().inputs.empty());
        QCOMPARE(app.document.history().index(), before + 1);
    }

    void draggingTurnsASpatialView()
    {
        Driver app;
        app.openText(QByteArray(threeBodies).replace(", 0]", ", 0, 0]"));
        const auto projection = [&] { return app.viewport()->composition().projections.at(0); };
        const Projection before = projection();
        app.drag(app.viewport(), {20, 20}, {80, 20});
        QCOMPARE_NE(projection().camera().yaw, before.camera().yaw);
        QCOMPARE(projection().camera().pitch, before.camera().pitch);
        app.drag(app.viewport(), {20, 20}, {20, 60});
        QCOMPARE_GT(projection().camera().pitch, before.camera().pitch);
        QVERIFY(!app.document.isModified());
    }
};

KORAK_TEST(ViewportTest)

} // namespace korak::test

#include "viewport_test.moc"
