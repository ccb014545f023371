#pragma once

#include "types/object_list.h"
#include "types/playback/playable.h"

namespace pirouette {

/// Plays the Playables inside it one after another, or where their `at` puts them.
class PIROUETTE_EXPORT ProcedureSequence : public pirouette::Playable
{
    Q_OBJECT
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

    ObjectList<Playable> m_children;
};

} // namespace pirouette
