#pragma once

#include <QFile>

#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__)
#include <sys/resource.h>
#include <unistd.h>
#define PIROUETTE_CAN_CAP_MEMORY
#endif

namespace pirouette::test {

/// While it lives, the process may take only so much more memory: past that, allocation fails and the test with it.
/// It does nothing off Linux, or under AddressSanitizer, which reserves terabytes.
class MemoryCap
{
public:
    explicit MemoryCap([[maybe_unused]] qint64 megabytes)
    {
#ifdef PIROUETTE_CAN_CAP_MEMORY
        QFile sizes(QStringLiteral("/proc/self/statm"));
        if (!sizes.open(QIODevice::ReadOnly))
            qFatal("The size of the process cannot be read.");
        const qint64 used = sizes.readAll().split(' ').first().toLongLong() * sysconf(_SC_PAGESIZE);
        getrlimit(RLIMIT_AS, &m_usual);
        const rlimit capped{std::min(m_usual.rlim_max, static_cast<rlim_t>(used + megabytes * 1024 * 1024)),
                            m_usual.rlim_max};
        setrlimit(RLIMIT_AS, &capped);
#endif
    }

#ifdef PIROUETTE_CAN_CAP_MEMORY
    ~MemoryCap() { setrlimit(RLIMIT_AS, &m_usual); }

private:
    rlimit m_usual{};
#endif
};

} // namespace pirouette::test
