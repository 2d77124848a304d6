#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/charts/curve_layer.h"
#include "ui/language/language.h"
#include "ui/look/theme.h"
#include "ui/look/ticks.h"

#include <QPainter>

namespace korak::test {
namespace {

QPoint pixelOf(const ChartWidget* chart, Point point)
{
    return chart->chartGeometry().pixelOf(point).toPoint();
}

std::vector<Point> pointsOf(const ChartWidget* chart, std::size_t line)
{
    std::vector<Point> all;
    for (const auto& piece : chart->content().lines.at(line).curve->pieces) {
        all.insert(all.end(), piece.begin(), piece.end());
    }
    return all;
}

QStringList labelsOf(const Ticks& ticks)
{
    QStringList labels;
    std::ranges::transform(ticks.ticks, std::back_inserter(labels), &Tick::label);
    return labels;
}

Interval rangeFor(double first, double second, bool log = false)
{
    const Curve curve{.pieces = {{{0, first}, {1, second}}}};
    return fittedRange({{.curve = std::make_shared<const Curve>(curve)}}, &Point::y, log);
}

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT
private slots:
    void qPainterDrawsWhatQtChartsDraws()
    {
#if KORAK_QT_CHARTS
        CurveLayer layer{.size = {400, 300},
                         .plot = {50, 20, 330, 240},
                         .horizontalTicks = {{0, "a"},
                                             {100, "b"},
                                             {200, "c"},
                                             { 300,
                                               "d" }},
                         .verticalTicks = {{20, "a"},
                                           {120, "b"},
                                           { 220,
                                             "c" }},
                         .axisPen = QPen(Qt::gray, 1),
                         .gridPen = QPen(Qt::lightGray, 1)};
        for (const Qt::PenStyle style : {Qt::SolidLine, Qt::DashLine}) {
            layer.lines.push_back({{}, QPen(Qt::blue, 2, style, Qt::RoundCap)});
            for (int x = 50; x <= 380; x += 3) {
                layer.lines.back().points
                    << QPointF(x, 140 + 100 * std::sin(x / (style == Qt::SolidLine ? 30.0 : 45.0)));
            }
        }
        const auto pictureBy = [&](const auto& paint) {
            QImage image(layer.size.toSize(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            paint(painter, layer);
            return image;
        };
        const QImage usual = pictureBy(paintWithQtCharts);
        const QImage plain = pictureBy(paintWithPainter);
        double ink = 0;
        double difference = 0;
        for (int i = 0; i < usual.width() * usual.height(); ++i) {
            const QPoint at(i % usual.width(), i / usual.width());
            ink += 255 - qGray(usual.pixel(at));
            difference += std::abs(qGray(usual.pixel(at)) - qGray(plain.pixel(at)));
        }
        QCOMPARE_LT(difference, 0.05 * ink);
#else
        QSKIP("This build has no Qt Charts to compare with.");
#endif
    }

    void drawsEachRunInItsColour()
    {
        Driver app;
        app.open("constant-force");
        const QImage image = app.chart(0)->grab().toImage();
        for (std::size_t run = 0; run < 3; ++run) {
            QCOMPARE_GT(countPixels(image, currentTheme().runColour(run)), 150);
        }
        // Euler's error is a h t / 2.
        QVERIFY(app.chart(2)->content().y.log);
        QCOMPARE(pointsOf(app.chart(2), 0).back().y, 50.0);
    }

    void clickZoomPanAndFit()
    {
        Driver app;
        app.openText(unitSpring);
        const auto range = [&](int chart) { return app.chart(chart)->content().x.range; };
        app.click(app.chart(0), pixelOf(app.chart(0), {7, 0}));
        COMPARE_WITHIN(app.cursor(), 7, 0.05);

        app.turnWheel(app.chart(0), pixelOf(app.chart(0), {4, 0}), 4);
        const Interval zoomed = range(0);
        QCOMPARE_LT(zoomed.span(), 9);
        COMPARE_WITHIN((4 - zoomed.low) / zoomed.span(), 0.4, 0.01);
        QVERIFY(range(1) == zoomed);

        app.drag(app.chart(0), pixelOf(app.chart(0), {5, 0}), pixelOf(app.chart(0), {4, 0}));
        COMPARE_WITHIN(range(0).low, zoomed.low + 1, 0.05);
        QCOMPARE(range(0).span(), zoomed.span());
        COMPARE_WITHIN(app.cursor(), 7, 0.05);

        app.doubleClick(app.chart(0));
        QVERIFY(range(0) == Interval(0, 10));
    }

    void showsAnyChannelOrAPhasePortrait()
    {
        Driver app;
        app.openText(unitSpring);
        auto* channel = app.find<QWidget>("channel", app.chart(1)->parentWidget());
        app.choose(channel, "v");
        QCOMPARE_GT(pointsOf(app.chart(1), 0).size(), 100U);
        for (const Point point : pointsOf(app.chart(1), 0)) {
            COMPARE_WITHIN(point.y, -std::sin(point.x), 1e-12);
        }

        app.choose(channel, "phase");
        QVERIFY(!app.chart(1)->content().alongTime);
        QCOMPARE_GT(pointsOf(app.chart(1), 0).size(), 100U);
        for (const Point point : pointsOf(app.chart(1), 0)) {
            COMPARE_WITHIN(std::hypot(point.x, point.y), 1, 1e-12);
        }
        // Its horizontal axis is not time.
        app.click(app.chart(1), pixelOf(app.chart(1), {0.5, 0}));
        QCOMPARE(app.cursor(), 0.0);
    }

    void aRunThatBlowsUpLeavesTheOthersAlone()
    {
        Driver app;
        // Each of these Euler steps multiplies the swing by a hundred.
        app.openText(QByteArray(unitSpring) +
                     "[[run]]\nname = 'Wild'\nmethod = 'euler'\nparameters = { stiffness = 1e8 }");
        app.press(Qt::Key_End);
        QVERIFY(app.notice().contains("Wild"));
        QVERIFY(!app.showsDialog());
        QVERIFY(app.frame().runs.at(1).stopped);
        COMPARE_WITHIN(app.value(0, "x"), std::cos(10.0), 1e-12);

        const Interval range = app.chart(0)->content().y.range;
        QVERIFY(range.contains(-1) && range.contains(1));
        QCOMPARE_LT(range.span(), 10);
        const Projection& projection = app.viewport()->composition().projections.at(0);
        QCOMPARE_GT(2 * projection.pixelsPerUnit(), projection.area().width() / 5);
        QVERIFY(projection.area().contains(projection.toScreen({std::cos(10.0)})));
        for (int chart = 0; chart < 3; ++chart) {
            QVERIFY(std::ranges::all_of(pointsOf(app.chart(chart), 1), [](Point p) { return std::isfinite(p.y); }));
        }
        const QByteArray csv = app.exportCsv().toLower();
        QVERIFY(csv.contains("wild") && !csv.contains("nan") && !csv.contains("inf"));
    }

    void ticksAreRoundNumbers()
    {
        setLanguage(languageByCode("en"));
        QCOMPARE(labelsOf(linearTicks({-0.3, 0.7}, 5)), QStringList({"−0.2", "0.0", "0.2", "0.4", "0.6"}));
        QCOMPARE(labelsOf(linearTicks({0, 2.5e-15}, 3)), QStringList({"0", "1·10⁻¹⁵", "2·10⁻¹⁵"}));
        QCOMPARE(labelsOf(logTicks({-16, 0}, 4)), QStringList({"10⁻¹⁶", "10⁻¹²", "10⁻⁸", "10⁻⁴", "1"}));
        QCOMPARE(linearTicks({7.84 - 1e-11, 7.84 + 1e-11}, 5).offset, "7.84");
    }

    void anySpanGetsARangeAndTicks_data()
    {
        QTest::addColumn<double>("low");
        QTest::addColumn<double>("high");
        QTest::newRow("tiny") << 1e-200 << 3e-200;
        QTest::newRow("tiny beside its values") << 7.84 << 7.84 + 1e-11;
        QTest::newRow("only rounding") << 1.0 << std::nextafter(1.0, 2.0);
        QTest::newRow("huge") << -1e299 << 1e299;
        QTest::newRow("flat") << 5.0 << 5.0;
        QTest::newRow("zero") << 0.0 << 0.0;
    }

    void anySpanGetsARangeAndTicks()
    {
        QFETCH(double, low);
        QFETCH(double, high);
        const Interval range = rangeFor(low, high);
        QVERIFY(range.low < low && high < range.high && std::isfinite(range.span()));
        const Ticks ticks = linearTicks(range, 6);
        QStringList labels = labelsOf(ticks);
        QVERIFY(labels.size() >= 2 && labels.size() <= 7);
        QCOMPARE(labels.removeDuplicates(), 0);
        for (const Tick& tick : ticks.ticks) {
            COMPARE_WITHIN((tick.value - range.low) / range.span(), 0.5, 0.501);
        }

        const Interval logarithmic = rangeFor(low, high, true);
        QVERIFY(logarithmic.low > 0 && logarithmic.span() > 0 && std::isfinite(logarithmic.high));
        QVERIFY(high == 0 || logarithmic.contains(high));
    }
};

KORAK_TEST(ChartsTest)

} // namespace korak::test

#include "charts_test.moc"
