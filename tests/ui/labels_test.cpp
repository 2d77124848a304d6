// Words in the viewport and on the charts: where they stand, that they are whole, and their units.

#include "tests/support/registry.h"
#include "tests/ui/driver.h"
#include "ui/language/language.h"
#include "ui/look/hints.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"

#include <QComboBox>
#include <QPainterPath>

namespace korak::test {
namespace {

/// Worked out from the scene, and not from what the artists noted.
std::vector<QPainterPath> bodiesIn(const Scene& scene, const Projection& projection)
{
    std::vector<QPainterPath> bodies;
    const auto addPolygon = [&](const auto& corners) {
        QPolygonF outline;
        std::ranges::for_each(corners, [&](Vec3 corner) { outline << projection.toScreen(corner); });
        bodies.emplace_back().addPolygon(outline);
    };
    const auto addDisc = [&](Vec3 centre, double radius) {
        const double pixels = std::max(radius * projection.pixelsPerUnitAt(centre), 1.5);
        bodies.emplace_back().addEllipse(projection.toScreen(centre), pixels, pixels);
    };
    std::ranges::for_each(scene.balls, [&](const Scene::Ball& ball) { addDisc(ball.centre, ball.radius); });
    std::ranges::for_each(scene.links, [&](const Scene::Link& link) { addPolygon(std::array{link.from, link.to}); });
    std::ranges::for_each(scene.facets, [&](const Scene::Facet& facet) { addPolygon(facet.corners); });
    for (const Scene::Figure& figure : scene.figures) {
        if (figure.body > 0) {
            figure.outline.empty() ? addDisc(figure.centre, figure.radius) : addPolygon(figure.outline);
        }
    }
    return bodies;
}

void checkLabels(const Frame& frame, const Composition& picture)
{
    for (std::size_t tile = 0; tile < picture.projections.size(); ++tile) {
        const Projection& projection = picture.projections[tile];
        const std::vector<Sketch::Label>& labels = picture.sketch.tiles[tile].labels;
        QVERIFY(std::ranges::any_of(labels, [](const Sketch::Label& label) { return label.run.has_value(); }));
        for (const Sketch::Label& label : labels) {
            const QRectF letters = label.box.adjusted(1, 3, -1, -3);
            QVERIFY2(!label.text.contains(u'…') && picture.sketch.tiles[tile].area.contains(letters),
                     qPrintable(label.text));
            for (const Sketch::Label& other : labels) {
                QVERIFY2(&other == &label || !other.box.intersects(letters), qPrintable(label.text + other.text));
            }
            for (std::size_t run = 0; run < frame.runs.size() && projection.area().intersects(letters); ++run) {
                if (picture.projections.size() == 1 || run == tile) {
                    QVERIFY2(std::ranges::none_of(bodiesIn(frame.runs[run].scene, projection),
                                                  [&](const QPainterPath& body) { return body.intersects(letters); }),
                             qPrintable(label.text));
                }
            }
        }
    }
}

} // namespace

class LabelsTest : public QObject {
    Q_OBJECT

private slots:
    // Not initTestCase: a skip there would also end all the classes after this one.
    void init()
    {
        if (qEnvironmentVariableIsSet("KORAK_TEST_NO_OPENGL")) {
            QSKIP("Nothing here depends on what draws the viewport, and the run with OpenGL has it.");
        }
    }

    void cleanup() { setLanguage(languageByCode("en")); }

    void noWordsCoverABodyOrEachOther_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* example : {"three-ways", "earth-moon", "large-swing", "chaos", "flip", "wave-pluck", "slope",
                                    "coupled-pendulums", "heavy-on-light", "rope"}) {
            QTest::newRow(example) << example;
        }
    }

    void noWordsCoverABodyOrEachOther()
    {
        QFETCH(QString, example);
        Driver app;
        app.open(qPrintable(example));
        setLanguage(languageByCode("ru"));
        for (const double share : {0.0, 0.1}) {
            app.goTo(QString::number(share * app.document.plan().span.high));
            for (const QSizeF size : {QSizeF(450, 400), QSizeF(900, 500)}) {
                const Frame& frame = app.viewport()->frame();
                checkLabels(frame, compose(frame, app.document.view(), size,
                                           {.theme = &lightTheme(), .font = app.viewport()->font()}));
            }
        }
    }

    void theChartsOfTheMoonCountInDays()
    {
        Driver app;
        app.open("earth-moon");
        const ChartWidget* chart = app.chart(0);
        QTRY_VERIFY(chart->content().y.label.render() == "Moon: x" && chart->content().y.unitSize > 1);
        QCOMPARE(chart->content().x.shownValue(1'036'800, 3), "12 days");
        QCOMPARE(chart->content().y.unitSize, 1e6);
        QCOMPARE(chart->content().y.shownValue(3.84e8, 3), "384 × 1000 km");
        QCOMPARE(app.find<QComboBox>("channel", chart->parentWidget())->currentText(), "Moon: x (1000 km)");
    }

    void aHintThatFindsNoRoomInItsRowGoesUnderIt()
    {
        QWidget card;
        QLabel* hint = makeHint();
        QWidget* overflow = makeOverflow(hint);
        hint->setFixedWidth(40);
        card.setLayout(makeColumn({hint, overflow, SpareRoom{}}));
        card.resize(300, 200);
        card.show();
        hint->setText("against the exact solution");
        QTRY_VERIFY(overflow->height() > 10);
        hint->setText("");
        QTRY_COMPARE(overflow->height(), 0);
    }

    void aSwitchIsNamedInWords()
    {
        Driver app;
        app.openText("model = 'sandbox'\nduration = 0.1\n"
                     "run = [{ method = 'impulses' }, { method = 'impulses', warm_start = false }]");
        QVERIFY(app.document.plan().runs.at(1).label.render().ends_with("Warm start: off"));
    }
};

KORAK_TEST(LabelsTest)

} // namespace korak::test

#include "labels_test.moc"
