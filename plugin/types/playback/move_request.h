#pragma once

#include "types/playback/placement.h"
#include "types/playback/play_settings.h"
#include "types/playback/tween_settings.h"

namespace pirouette {

/// The arguments of one call from code, checked as a Procedure checks its properties. Each setter returns false, after
/// a warning at the owner, for bad input.
class MoveRequest
{
public:
    /// What was called, which decides the options that there are. The last is a whole sequence or director.
    enum class Call : std::uint8_t { Move, Step, Pause, Action, Whole };

    explicit MoveRequest(QObject *owner) : m_owner(owner) {}

    /// For `to` and `from`; `end` is the name of the one that was called.
    bool setMove(const QJSValue &targets, const char *end, const QJSValue &values);
    bool setOptions(Call call, const QJSValue &options);

    PlaySettings play;
    TweenSettings tween;
    Placement at;
    bool paused = false;
    bool essential = false;

private:
    bool setEnd(const char *name, QVariant &end, const QJSValue &value);
    bool setTime(const char *name, double &time, const QJSValue &value);
    bool setIndex(const char *name, int &index, int lowest, const QJSValue &value);
    template <typename Enum, typename Own>
    bool setChoice(const char *name, Own &choice, const QJSValue &value);
    bool setOption(const QString &name, const QJSValue &value);
    bool setTweenOption(const QString &name, const QJSValue &value);

    QObject *m_owner;
};

} // namespace pirouette
