#pragma once

#include "engine/playback/node.h"

#include <QVarLengthArray>

#include <array>

namespace pirouette {

class Motion;

/// What a command or an event has left to do that can run a handler. Jobs come out by their stage, and within one in
/// the order they went in: values first, then notices of time, takeovers, and signals last.
class Outbox
{
public:
    struct Job {
        enum class Kind : std::uint8_t {
            CatchUp,
            Prepare,
            Begin,
            Show,
            ShowAgain,
            ShowHeld,
            ShowEnd,
            RestoreIfFree,
            Restore,
            Notice,
            Takeover,
            Signal,
            Marker
        };

        Kind kind;
        /// A signal, a flag, or the index of a stack, an output, a marker or a motion in `takenFrom`.
        int number = 0;
        Node *node = nullptr;
    };

    void post(const Job &job)
    {
        const int stage = std::clamp(static_cast<int>(job.kind) - static_cast<int>(Job::Kind::Restore), 0, stageCount - 1);
        m_stages[stage].jobs.append(job);
        ++m_count;
    }

    bool isEmpty() const { return m_count == 0; }

    Job take()
    {
        Stage &stage = *std::ranges::find_if(m_stages, [](const Stage &one) { return !one.jobs.isEmpty(); });
        const Job job = stage.jobs[stage.taken++];
        if (stage.taken == stage.jobs.size()) {
            stage.jobs.clear();
            stage.taken = 0;
        }
        --m_count;
        return job;
    }

    /// The motions that have lost a property to this run.
    QVarLengthArray<std::shared_ptr<Motion>, 2> takenFrom;

private:
    static constexpr int stageCount = 4;

    struct Stage {
        QVarLengthArray<Job, 8> jobs;
        qsizetype taken = 0;
    };

    std::array<Stage, stageCount> m_stages;
    qsizetype m_count = 0;
};

} // namespace pirouette
