#pragma once

#include "controls/row_model.h"
#include "editor/editor_client.h"

namespace pirouette::designer {

/// A trigger, for a TriggerCard. `sources` and `targets` are choices, as for a ChoiceField.
struct TriggerRow {
    Q_GADGET
    Q_PROPERTY(QString triggerId MEMBER triggerId)
    Q_PROPERTY(QString eventName MEMBER eventName)
    Q_PROPERTY(QString ownEventLabel MEMBER ownEventLabel)
    Q_PROPERTY(bool needsSource MEMBER needsSource)
    Q_PROPERTY(QString source MEMBER source)
    Q_PROPERTY(QVariantList sources MEMBER sources)
    Q_PROPERTY(QString actionName MEMBER actionName)
    Q_PROPERTY(QString target MEMBER target)
    Q_PROPERTY(QVariantList targets MEMBER targets)
    Q_PROPERTY(QStringList referenceKeys MEMBER referenceKeys)
    Q_PROPERTY(QStringList referenceItems MEMBER referenceItems)

public:
    bool operator==(const TriggerRow &) const = default;

    QString triggerId;
    QString eventName;
    QString ownEventLabel;
    bool needsSource = false;
    QString source;
    QVariantList sources;
    QString actionName;
    QString target;
    QVariantList targets;
    QStringList referenceKeys;
    /// For each key, the id of its item; empty for its stand-in.
    QStringList referenceItems;
};

/// The triggers that the inspector shows: those of the current item, or with none, all.
class TriggerList : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::RowModel *triggers READ triggers CONSTANT FINAL)
    /// Whether events come from what is selected.
    Q_PROPERTY(bool offered MEMBER m_offered NOTIFY changed FINAL)
    /// Each of these is a list of choices. `items` are for references, and empty while no trigger has one.
    Q_PROPERTY(QVariantList events READ events CONSTANT FINAL)
    Q_PROPERTY(QVariantList actions READ actions CONSTANT FINAL)
    Q_PROPERTY(QVariantList items MEMBER m_items NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    RowModel *triggers() { return &m_triggers; }
    static QVariantList events();
    static QVariantList actions();

    Q_INVOKABLE void add();
    Q_INVOKABLE void remove(const QString &id);
    Q_INVOKABLE void setEvent(const QString &id, const QString &event);
    Q_INVOKABLE void setSource(const QString &id, const QString &source);
    Q_INVOKABLE void setAction(const QString &id, const QString &action);
    Q_INVOKABLE void setTarget(const QString &id, const QString &target);
    /// An empty `item` leaves the key to its stand-in.
    Q_INVOKABLE void setReference(const QString &id, const QString &key, const QString &item);

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    void editTrigger(const QString &id, const std::function<void(format::Trigger &)> &edit);

    Rows<TriggerRow> m_triggers{this};
    QVariantList m_items;
    bool m_offered = false;
};

} // namespace pirouette::designer
