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
            /// Lets other motions on a node's properties deliver what is due.
            CatchUp,
            /// Before a run's first values: puts leftovers back, and reads what shows from the start.
            Prepare,
            /// A node captures and claims.
            Begin,
            /// A stack writes: what is new, everything, only a held value, or the value of the run's end.
            Show,
            ShowAgain,
            ShowHeld,
            ShowEnd,
            /// An additive output that has stopped moving shows its exact value.
            Settle,
            /// An output puts back what it found.
            RestoreIfFree,
            Restore,
            /// A watched node hears of its time.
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

    void post(const Job &job) { m_stages[stageOf(job.kind)].jobs.append(job); }
    bool isEmpty() const
    {
        return std::ranges::all_of(m_stages, [](const Stage &stage) { return stage.jobs.isEmpty(); });
    }

    Job take()
    {
        Stage &stage = *std::ranges::find_if(m_stages, [](const Stage &one) { return !one.jobs.isEmpty(); });
        const Job job = stage.jobs[stage.taken++];
        if (stage.taken == stage.jobs.size()) {
            stage.jobs.clear();
            stage.taken = 0;
        }
        return job;
    }

    /// Leaves only the takeovers, which other motions wait for.
    void cancel()
    {
        for (int i = 0; i < stageCount; ++i) {
            if (i != stageOf(Job::Kind::Takeover))
                m_stages[i] = {};
        }
    }

    /// The motions that have lost a property to this run.
    QVarLengthArray<std::shared_ptr<Motion>, 2> takenFrom;

private:
    static constexpr int stageCount = 4;

    static int stageOf(Job::Kind kind)
    {
        return std::clamp(static_cast<int>(kind) - static_cast<int>(Job::Kind::Restore), 0, stageCount - 1);
    }

    struct Stage {
        QVarLengthArray<Job, 8> jobs;
        qsizetype taken = 0;
    };

    std::array<Stage, stageCount> m_stages;
};

} // namespace pirouette
