#include "bench_support.h"

#include "engine/engine.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#include <malloc.h>

namespace {
thread_local std::size_t mallocCalls = 0;
}

// Qt's containers use malloc directly, so counting operator new would miss them.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
void *__libc_malloc(std::size_t);
void *__libc_calloc(std::size_t, std::size_t);
void *__libc_realloc(void *, std::size_t);

Q_DECL_EXPORT void *malloc(std::size_t size) noexcept
{
    ++mallocCalls;
    return __libc_malloc(size);
}

Q_DECL_EXPORT void *calloc(std::size_t count, std::size_t size) noexcept
{
    ++mallocCalls;
    return __libc_calloc(count, size);
}

Q_DECL_EXPORT void *realloc(void *memory, std::size_t size) noexcept
{
    ++mallocCalls;
    return __libc_realloc(memory, size);
}
}
// NOLINTEND(bugprone-reserved-identifier)

std::size_t pirouette::bench::allocationCount()
{
    return mallocCalls;
}

std::size_t pirouette::bench::heapBytes()
{
    const auto info = mallinfo2();
    return info.uordblks + info.hblkhd;
}
#else
std::size_t pirouette::bench::allocationCount()
{
    return 0;
}

std::size_t pirouette::bench::heapBytes()
{
    return 0;
}
#endif

namespace pirouette::bench {

double nanosOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed());
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Lab::Lab() : m_driver(std::make_unique<test::SteppedDriver>()), m_engine(Engine::of(m_qml))
{
    m_qml.addImportPath(QStringLiteral(PIROUETTE_IMPORTS));
    m_driver->install();
    m_engine->setMode(Engine::Mode::Manual);
    QQmlComponent probe(&m_qml);
    probe.setData("import QtQuick.Timeline; Timeline {}", {});
    m_hasTimeline = probe.isReady();
}

Lab::~Lab()
{
    settleQt();
}

std::unique_ptr<QQmlComponent> Lab::component(const QString &qml)
{
    auto made = std::make_unique<QQmlComponent>(&m_qml);
    const QByteArray imports = m_hasTimeline ? "import QtQuick.Timeline; " : "";
    made->setData(imports + "import QtQuick; import Pirouette; " + qml.toUtf8(), {});
    if (!made->isReady())
        qFatal("%s", qPrintable(made->errorString()));
    return made;
}

void Lab::settleQt()
{
    for (int turn = 0; turn < 3; ++turn)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Lab::qtFrame(int ms)
{
    m_driver->tick(ms);
}

void Lab::pirouetteFrame(int ms)
{
    m_engine->advance(ms * nanosPerMs);
}

Crowd::Crowd(QQmlComponent &component, int count)
{
    m_items.reserve(static_cast<std::size_t>(count));
    for (int n = 0; n < count; ++n)
        m_items.emplace_back(
            qobject_cast<QQuickItem *>(component.createWithInitialProperties({{QStringLiteral("n"), n}})));
}

void report(const QString &work, double ours, const QString &peer, double theirs, const char *unit)
{
    std::printf("%-56s %9.1f %-2s | %-28s %9.1f %-2s | ours/theirs %5.2f, theirs/ours %5.2f\n", qPrintable(work), ours,
                unit, qPrintable(peer), theirs, unit, ours / theirs, theirs / ours);
    std::fflush(stdout);
}

} // namespace pirouette::bench
