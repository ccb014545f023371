#pragma once

#include "controls/row_model.h"
#include "editor/editor_client.h"

namespace pirouette::designer {

/// A trigger in words, for a TriggerCard.
struct TriggerRow {
    Q_GADGET
    Q_PROPERTY(QString triggerId MEMBER triggerId)
    Q_PROPERTY(QString cause MEMBER cause)
    Q_PROPERTY(QString effect MEMBER effect)
    Q_PROPERTY(bool unfinished MEMBER unfinished)

public:
    bool operator==(const TriggerRow &) const = default;

    QString triggerId;
    QString cause;
    QString effect;
    bool unfinished = false;
};

/// The triggers that the inspector shows: those of the current item, or with none, all. One at a time is unfolded.
class TriggerList : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::RowModel *triggers READ triggers CONSTANT FINAL)
    /// Whether events come from what is selected.
    Q_PROPERTY(bool offered MEMBER m_offered NOTIFY changed FINAL)
    Q_PROPERTY(QString openId READ openId WRITE setOpenId NOTIFY changed FINAL)
    /// The rest are of the unfolded one. `actions`, `targets` and `items` are choices.
    Q_PROPERTY(QVariantList actions READ actions CONSTANT FINAL)
    Q_PROPERTY(QString action MEMBER m_action NOTIFY changed FINAL)
    Q_PROPERTY(QString target MEMBER m_target NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList targets MEMBER m_targets NOTIFY changed FINAL)
    /// Empty for an action that has no value.
    Q_PROPERTY(QString valueType MEMBER m_valueType NOTIFY changed FINAL)
    Q_PROPERTY(QVariant value MEMBER m_value NOTIFY changed FINAL)
    /// What the value can be read from, as choices. The first is none; and if the variable can read nothing, the only
    /// one.
    Q_PROPERTY(QVariantList valueSources MEMBER m_valueSources NOTIFY changed FINAL)
    Q_PROPERTY(int valueSource MEMBER m_valueSource NOTIFY changed FINAL)
    /// Undefined unless a number is read.
    Q_PROPERTY(QVariant factor MEMBER m_factor NOTIFY changed FINAL)
    /// Undefined unless the action plays a sound, whose path is then the `value`.
    Q_PROPERTY(QVariant volume MEMBER m_volume NOTIFY changed FINAL)
    Q_PROPERTY(QString soundFault MEMBER m_soundFault NOTIFY changed FINAL)
    Q_PROPERTY(QStringList referenceKeys MEMBER m_referenceKeys NOTIFY changed FINAL)
    /// For each key, the id of its item; empty for its stand-in.
    Q_PROPERTY(QStringList referenceItems MEMBER m_referenceItems NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList items MEMBER m_items NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    RowModel *triggers() { return &m_triggers; }
    QString openId() const { return m_openId; }
    void setOpenId(const QString &id);
    static QVariantList actions();

    /// The new one is unfolded.
    Q_INVOKABLE void add();
    Q_INVOKABLE void remove(const QString &id);
    /// The copy comes after it, and is unfolded.
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void setAction(const QString &action);
    Q_INVOKABLE void setTarget(const QString &target);
    Q_INVOKABLE void setValue(const QVariant &value);
    Q_INVOKABLE void setValueSource(int choice);
    Q_INVOKABLE void setFactor(double factor);
    Q_INVOKABLE void setSound(const QUrl &url);
    Q_INVOKABLE void setVolume(double volume);
    /// An empty `item` leaves the key to its stand-in.
    Q_INVOKABLE void setReference(const QString &key, const QString &item);

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    void showAction(const format::Trigger &trigger);
    void showValueSources(const format::Trigger &trigger);
    void editTrigger(const std::function<void(format::Trigger &)> &edit, const QString &mergeKey = {});

    Rows<TriggerRow> m_triggers{this};
    bool m_offered = false;
    QString m_openId;
    QString m_action;
    QString m_target;
    QVariantList m_targets;
    QString m_valueType;
    QVariant m_value;
    QList<format::Condition> m_readings;
    QVariantList m_valueSources;
    int m_valueSource = -1;
    QVariant m_factor;
    QVariant m_volume;
    QString m_soundFault;
    QStringList m_referenceKeys;
    QStringList m_referenceItems;
    QVariantList m_items;
};

} // namespace pirouette::designer
