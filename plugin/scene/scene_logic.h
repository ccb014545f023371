#pragma once

#include "format/scene_assets.h"
#include "scene/logic/motion_triggers.h"

namespace pirouette {

class MotionGroup;
class MotionState;

/// Makes the variables, machines, triggers and bindings of a scene value live.
class SceneLogic
{
public:
    /// Gives the live item, timeline or marker with an id, or null.
    using PartLookup = std::function<QObject *(const QString &id)>;

    SceneLogic(QObject &owner, PartLookup lookup);

    MotionTriggers &triggers() { return m_triggers; }
    TriggerRunner &runner() { return m_triggers.runner(); }

    /// For the paths of its triggers' sounds.
    void setResolver(format::AssetMapper resolve) { m_resolve = std::move(resolve); }
    /// Variables and machines are made anew only if they differ from the last, or if `afresh`.
    void update(const format::Scene &scene, bool afresh);
    /// Ends them all. Bindings to the variables hear of it at the next `update`, and so never see them missing.
    void clear();
    void setGroup(MotionGroup *group);

    /// Null if there is none.
    MotionMachine *machine(const QString &id) const;
    /// Of a variable or a state; else empty.
    QString idOf(const QObject *part) const { return m_ids.value(part); }

private:
    void makeVariables();
    void makeMachines();
    void add(const QString &id, QObject *part);
    template <typename Part>
    void discard(QList<Part *> &parts);

    LiveLogic describe() const;
    QObject *part(const QString &id) const;
    LiveCondition condition(const format::Condition &condition) const;
    LiveCause cause(const format::EventKind *event, const auto &listener) const;

    QObject &m_owner;
    PartLookup m_lookup;
    format::AssetMapper m_resolve;
    /// By URL. They are kept from one wiring to the next, so that each is read once.
    mutable QHash<QString, SoundEffect *> m_sounds;
    format::Scene m_scene;
    QPointer<MotionGroup> m_group;
    QList<MotionVariable *> m_variables;
    QList<MotionMachine *> m_machines;
    QHash<QString, QObject *> m_parts;
    QHash<const QObject *, QString> m_ids;
    bool m_cleared = false;
    MotionTriggers m_triggers;
};

} // namespace pirouette
