#pragma once

#include "controls/fields/field_form.h"
#include "editor/editor_client.h"

namespace pirouette::designer {

/// The selected state or transition.
class MachineDetails : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// "state", "transition", or empty.
    Q_PROPERTY(QString kind MEMBER m_kind NOTIFY changed FINAL)
    /// A state's name, or a transition's way.
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed FINAL)
    /// Of a state. `timelines` are choices.
    Q_PROPERTY(bool initial MEMBER m_initial NOTIFY changed FINAL)
    Q_PROPERTY(QString timeline MEMBER m_timeline NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList timelines MEMBER m_timelines NOTIFY changed FINAL)
    /// Of a transition: "", "time" or "finished"; and the time.
    Q_PROPERTY(QString wait MEMBER m_wait NOTIFY changed FINAL)
    Q_PROPERTY(double waitTime MEMBER m_waitTime NOTIFY changed FINAL)
    /// Whether another from the same state is tried before it.
    Q_PROPERTY(bool comesLater MEMBER m_comesLater NOTIFY changed FINAL)
    Q_PROPERTY(pirouette::designer::FieldForm *blend READ blend CONSTANT FINAL)

public:
    explicit MachineDetails(QObject *parent = nullptr);

    FieldForm *blend() { return &m_blend; }

    Q_INVOKABLE void makeInitial();
    Q_INVOKABLE void setTimeline(const QString &id);
    /// Opens the state's timeline in Animate, and makes it if there is none.
    Q_INVOKABLE void animate();
    Q_INVOKABLE void setWait(const QString &wait, double time);
    Q_INVOKABLE void tryFirst();

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    void editMachine(const QString &label, const std::function<void(format::Machine &)> &change);
    void editSelected(const std::function<void(format::Transition &)> &change, const QString &mergeKey);

    FieldForm m_blend;
    QString m_kind;
    QString m_title;
    bool m_initial = false;
    QString m_timeline;
    QVariantList m_timelines;
    QString m_wait;
    double m_waitTime = 0;
    bool m_comesLater = false;
};

} // namespace pirouette::designer
