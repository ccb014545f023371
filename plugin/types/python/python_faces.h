#pragma once

#include "types/playback/playable.h"

#include <QVariant>

/// What PySide sees of the types whose methods it cannot call: it converts neither a MotionHandle* nor a dict or an
/// object to a QJSValue.
///
/// For a name, PySide takes the first member of the meta-object, private or not, and a base class's come first. QML
/// sees no private member, and its tools take the derived class's. So each class here is the base of a QML type, and
/// repeats its members privately with types that Python has. A handle is returned in a QVariant, since a QObject*
/// arrives as None.
///
/// PySide does not tell when Python drops an object, and a call on a deleted one can crash. So a handle that it is
/// given lives until `deleteLater()` or the end of its QML engine.
namespace pirouette {

/// The value with each JavaScript object as a map and each array as a list, at any depth. A function becomes invalid.
QVariant withoutScriptValues(const QVariant &value);

/// Only Procedures derives from it.
class PIROUETTE_EXPORT ProceduresForPython : public QObject
{
    Q_OBJECT

protected:
    ProceduresForPython() = default;

private:
    Q_INVOKABLE QVariant run(const QVariant &curve, double duration, const QVariant &action, const QVariant &onComplete,
                             const QString &name);
    Q_INVOKABLE QVariant to(const QVariant &targets, const QVariant &values, const QVariant &options);
    Q_INVOKABLE QVariant from(const QVariant &targets, const QVariant &values, const QVariant &options);
    /// `from` is a keyword in Python.
    Q_INVOKABLE QVariant from_(const QVariant &targets, const QVariant &values, const QVariant &options);
    Q_INVOKABLE bool release(const QVariant &target, const QVariant &properties);
    Q_INVOKABLE bool stop(const QVariant &nameOrTarget);
    Q_INVOKABLE bool complete(const QVariant &nameOrTarget);
    Q_INVOKABLE bool isRunning(const QVariant &nameOrTarget);

    QJSValue scriptValue(const QVariant &value) const;
};

/// Only TimelineDirector derives from it.
class PIROUETTE_EXPORT DirectorForPython : public pirouette::Playable
{
    Q_OBJECT

protected:
    explicit DirectorForPython(QObject *parent) : Playable(parent) {}

    void connectNotify(const QMetaMethod &signal) override;

private:
    Q_INVOKABLE QVariant play(const QVariantMap &references);
    /// PySide has no optional arguments.
    Q_INVOKABLE QVariant playWith(const QVariantMap &references, const QVariantMap &options);
    /// PySide connects by signature, so this one's must differ from the director's.
    Q_SIGNAL void markerReached(const QString &name, const QVariant &payload, QObject *run);

    void relayMarker(const QString &name, const QVariant &payload, const QVariant &run);
};

} // namespace pirouette
