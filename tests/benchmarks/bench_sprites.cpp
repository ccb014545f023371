#include "bench_support.h"

#include "visuals/sprites/sprite_burst.h"

#include <QCoreApplication>
#include <QProcess>
#include <QQuickWindow>
#include <QSGNode>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace pirouette::bench {
namespace {

constexpr int spriteFrameMs = 16;

double threadNanosOf(const std::function<void()> &work)
{
    const auto read = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e9 + static_cast<double>(time.tv_nsec);
    };
    const double start = read();
    work();
    return read() - start;
}

/// A window that goes through all of a frame but the GPU's part.
class SpriteWindow
{
public:
    SpriteWindow(Lab &lab, const QString &qml)
        : m_lab(lab), m_item(qobject_cast<QQuickItem *>(lab.component(qml)->create()))
    {
        m_window.resize(800, 600);
        m_item->setParentItem(m_window.contentItem());
        QObject::connect(&m_window, &QQuickWindow::frameSwapped, &m_window, [this] { ++m_frames; });
        m_window.show();
        for (int frame = 0; frame < 10; ++frame) {
            lab.settleQt();
            showFrame();
        }
    }

    /// The median, in microseconds; 0 if the frames were not all drawn, or the sprites have not lasted.
    double frameTime()
    {
        constexpr int frames = 41;
        std::vector<double> times;
        times.reserve(frames);
        m_frames = 0;
        for (int frame = 0; frame < frames; ++frame)
            times.push_back(threadNanosOf([this] { showFrame(); }) / 1000);
        return m_frames == frames && m_item->property("allAlive").toBool() ? median(times) : 0;
    }

private:
    void showFrame()
    {
        m_lab.pirouetteFrame(spriteFrameMs);
        m_lab.qtFrame(spriteFrameMs);
        QEvent request(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&m_window, &request);
    }

    Lab &m_lab;
    QQuickWindow m_window;
    std::unique_ptr<QQuickItem> m_item;
    int m_frames = 0;
};

QString burstOf(int count)
{
    return QStringLiteral("SpriteBurst { x: 400; y: 500; count: %1; lifetime: 60000; gravity: 10; "
                          "property bool allAlive: activeCount === count; Component.onCompleted: burst() }")
        .arg(count);
}

bool benchSpriteFrames(int count)
{
    const QTemporaryDir folder;
    QImage paper(16, 16, QImage::Format_ARGB32_Premultiplied);
    paper.fill(QColor(255, 255, 255, 200));
    paper.save(folder.filePath(QStringLiteral("paper.png")));
    const QString picture = QUrl::fromLocalFile(folder.filePath(QStringLiteral("paper.png"))).toString();

    const QString particles = QStringLiteral(R"(import QtQuick.Particles
        ParticleSystem { property bool allAlive: !empty
            ImageParticle { source: "%2"; colorVariation: 1; rotationVariation: 180; rotationVelocityVariation: 250 }
            Emitter { x: 400; y: 500; emitRate: 0; maximumEmitted: %1; lifeSpan: 60000; size: 20; sizeVariation: 4
                velocity: AngleDirection { angle: 270; angleVariation: 40; magnitude: 60; magnitudeVariation: 40 }
                acceleration: PointDirection { y: 10 }
                Component.onCompleted: burst(%1) } })");
    const QString repeater = QStringLiteral(R"(Item { property bool allAlive: children.length > %1
        Repeater { model: %1
            Image { source: "%2"
                NumberAnimation on x { from: 400; to: Math.random() * 800; duration: 60000 }
                NumberAnimation on y { from: 500; to: Math.random() * 600; duration: 60000 }
                NumberAnimation on rotation { from: 0; to: Math.random() * 15000; duration: 60000 } } } })");

    Lab lab;
    const auto timeOf = [&lab](const QString &qml) { return SpriteWindow(lab, qml).frameTime(); };
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < 5; ++round) {
        ours.push_back(timeOf(burstOf(count)));
        theirs.push_back(timeOf(particles.arg(count).arg(picture)));
    }
    const double items = timeOf(repeater.arg(count).arg(picture));
    const double million = timeOf(burstOf(SpriteBurst::maxSprites));
    const QString work = QStringLiteral("a whole frame of %1 sprites, without rasterising").arg(count);
    report(work, median(ours), QStringLiteral("ImageParticle"), median(theirs), "us");
    report(work, median(ours), QStringLiteral("a Repeater of Images"), items, "us");
    std::printf("%-56s %9.1f us\n", "the same for a million", million);
    return std::min({std::ranges::min(ours), std::ranges::min(theirs), items, million}) > 0;
}

bool benchSpriteFill(int count)
{
    const SpritePreset &preset = spritePreset(SpriteBurst::Confetti);
    const SpriteCloud cloud({.schedule = {count, fromMs(3000), 0},
                             .speed = 1400,
                             .spread = 80,
                             .gravity = 600,
                             .drag = 3,
                             .size = 20,
                             .manner = preset.manner,
                             .grid = {preset.shapes, preset.frames}});
    std::vector<SpriteQuad> quads(static_cast<std::size_t>(count));
    std::vector<double> times;
    bool filledAll = true;
    for (int frame = 1; frame <= 61; ++frame) {
        const auto fill = [&] {
            filledAll &= cloud.fill(fromMs(frame * spriteFrameMs), {{}, SpritePoint{9, 9}}, quads) == quads.size();
        };
        times.push_back(threadNanosOf(fill) / count);
    }
    std::printf("%-56s %9.1f ns\n", qPrintable(QStringLiteral("the fill, for each of %1 sprites").arg(count)),
                median(times));
    return filledAll;
}

/// Qt's renderer allocates for itself, so this counts the steps and the updates of the node.
bool benchSpriteAllocations(int count)
{
    struct Updated : SpriteBurst {
        using SpriteBurst::updatePaintNode;
    };
    Lab lab;
    QQuickWindow window;
    window.show();
    lab.settleQt();
    QQuickItem target(window.contentItem());
    Updated sprites;
    QQmlEngine::setContextForObject(&sprites, lab.qml().rootContext());
    sprites.setParentItem(window.contentItem());
    sprites.setTarget(&target);
    int arrivals = 0;
    QObject::connect(&sprites, &SpriteBurst::arrived, &sprites, [&arrivals](int arrived) { arrivals += arrived; });
    sprites.burst(count);

    // From the first sprites' setting off until half have arrived.
    QSGNode *node = nullptr;
    std::size_t allocations = 0;
    int frames = 0;
    for (; sprites.activeCount() > count / 2; ++frames) {
        const std::size_t before = allocationCount();
        target.setX(frames);
        lab.pirouetteFrame(spriteFrameMs);
        node = sprites.updatePaintNode(node, nullptr);
        allocations += frames < 2 ? 0 : allocationCount() - before;
    }
    delete node;
    std::printf("%-56s %9zu\n", qPrintable(QStringLiteral("allocations in %1 steady frames").arg(frames - 2)),
                allocations);
    return allocations == 0 && arrivals + sprites.activeCount() == count;
}

} // namespace

bool benchSprites(int count)
{
    // A process chooses its renderer once.
    if (qgetenv("QSG_RHI_BACKEND") != "null") {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QStringLiteral("QT_QUICK_BACKEND"), QStringLiteral("rhi"));
        environment.insert(QStringLiteral("QSG_RHI_BACKEND"), QStringLiteral("null"));
        environment.insert(QStringLiteral("QSG_RENDER_LOOP"), QStringLiteral("basic"));
        QProcess again;
        again.setProcessEnvironment(environment);
        again.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        again.start(QCoreApplication::applicationFilePath(),
                    {QStringLiteral("sprites"), QStringLiteral("--items"), QString::number(count)});
        const bool ran = again.waitForFinished(-1);
        again.readLine(); // The heading is printed already.
        std::fputs(again.readAll().constData(), stdout);
        return ran && again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0;
    }
    const int thrown = std::min(count, SpriteBurst::maxSprites);
    const std::array good{benchSpriteFrames(thrown), benchSpriteFill(100'000), benchSpriteFill(1'000'000),
                          benchSpriteAllocations(thrown)};
    return std::ranges::all_of(good, std::identity());
}

} // namespace pirouette::bench
