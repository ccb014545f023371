#pragma once

#include <QPointer>
#include <QQmlComponent>
#include <QQuickItem>

namespace pirouette {

/// Holds one instance of an application's `delegate`, `pointer` or `hub`. A Repeater could not give it an entry's
/// `index`, and Qt 6.4's Loader refuses a bound component. It is no part of the public API.
class PirouettePrizeSlot : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QQmlComponent *delegate MEMBER m_delegate NOTIFY delegateChanged FINAL)
    /// Each goes to the instance's property of that name, if it has one. They are given together, before a frame.
    Q_PROPERTY(QVariantMap values MEMBER m_values NOTIFY valuesChanged FINAL)
    /// Whether the instance takes this item's size. If not, this item takes the instance's.
    Q_PROPERTY(bool sizes MEMBER m_sizes NOTIFY valuesChanged FINAL)

public:
    explicit PirouettePrizeSlot(QQuickItem *parent = nullptr);

signals:
    void delegateChanged();
    void valuesChanged();

protected:
    void componentComplete() override;
    void updatePolish() override;

private:
    void refresh();
    void create();
    QVariantMap valuesFor(const QObject &instance) const;

    QPointer<QQmlComponent> m_delegate;
    QVariantMap m_values;
    bool m_sizes = false;
    /// The component that was last tried, so that a bad one warns only once.
    QPointer<QQmlComponent> m_made;
    QPointer<QObject> m_instance;
};

} // namespace pirouette
