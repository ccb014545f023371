#pragma once

#include "types/object_list.h"
#include "types/playback/playable.h"
#include "types/playback/tween_settings.h"

#include <QQmlPropertyValueSource>

namespace pirouette {

/// Plays the Playables inside it one after another, or where their `at` puts them.
class PIROUETTE_EXPORT ProcedureSequence : public pirouette::Playable, public QQmlPropertyValueSource
{
    Q_OBJECT
    Q_INTERFACES(QQmlPropertyValueSource)
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "playables")

    Q_PROPERTY(QQmlListProperty<pirouette::Playable> playables READ playableList FINAL)
    /// The end of the child that ends last.
    Q_PROPERTY(double duration READ duration NOTIFY durationChanged FINAL)

public:
    explicit ProcedureSequence(QObject *parent = nullptr) : Playable(parent) {}

    QQmlListProperty<Playable> playableList() { return m_children.property(this); }
    double duration() const { return toMs(length()); }

    bool take(Playable &child) { return adopt(child); }
    void letGo(Playable &child) { disown(child); }

signals:
    void durationChanged();

private:
    Nanos length() const override;
    std::unique_ptr<Node> build(Build &build) override;
    QList<Playable *> playables() const override { return m_children.all(); }
    void lengthChanged() override { emit durationChanged(); }
    Subject subject() const override { return m_subject.isEdited() ? *m_subject : Playable::subject(); }
    void setTarget(const QQmlProperty &property) override;
    void componentComplete() override;

    ObjectList<Playable> m_children;
    Sparse<Subject> m_subject;
};

} // namespace pirouette
