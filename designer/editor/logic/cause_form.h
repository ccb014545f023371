#pragma once

#include "editor/editor_client.h"
#include "editor/logic/condition_rows.h"

namespace pirouette::designer {

/// The event and the conditions of one trigger or transition, for a CauseEditor.
class CauseForm : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// The id of the trigger or the transition.
    Q_PROPERTY(QString partId READ partId WRITE setPartId NOTIFY changed FINAL)
    /// Each list is of choices. `sources` is empty for an event that has none.
    Q_PROPERTY(QString eventName MEMBER m_event NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList events MEMBER m_events NOTIFY changed FINAL)
    Q_PROPERTY(bool hasSource MEMBER m_hasSource NOTIFY changed FINAL)
    Q_PROPERTY(QString source MEMBER m_source NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList sources MEMBER m_sources NOTIFY changed FINAL)
    /// Empty unless the event comes with a name.
    Q_PROPERTY(QString nameLabel MEMBER m_nameLabel NOTIFY changed FINAL)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed FINAL)
    Q_PROPERTY(pirouette::designer::RowModel *conditions READ conditions CONSTANT FINAL)
    Q_PROPERTY(QVariantList conditionSources MEMBER m_conditionSources NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    QString partId() const { return m_partId; }
    void setPartId(const QString &id);
    RowModel *conditions() { return &m_conditions; }

    Q_INVOKABLE void setEvent(const QString &event);
    Q_INVOKABLE void setSource(const QString &source);
    Q_INVOKABLE void setName(const QString &name);
    Q_INVOKABLE void addCondition();
    Q_INVOKABLE void removeCondition(int index);
    /// As `changedCondition`.
    Q_INVOKABLE void changeCondition(int index, const QString &field, const QVariant &value);

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    /// `change` takes a trigger or a transition.
    void edit(const auto &change, const QString &mergeKey = {});
    void show(const auto &listener);

    QString m_partId;
    QString m_event;
    QVariantList m_events;
    bool m_hasSource = false;
    QString m_source;
    QVariantList m_sources;
    QString m_nameLabel;
    QString m_name;
    Rows<ConditionRow> m_conditions{this};
    QVariantList m_conditionSources;
};

} // namespace pirouette::designer
