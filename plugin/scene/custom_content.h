#pragma once

#include "core/export.h"

#include <QPointer>
#include <QQmlComponent>
#include <QQmlPropertyMap>
#include <QQuickItem>

namespace pirouette {

/// Fills a SceneCustom with an instance of the application's component, and passes the item's values on to it.
class PIROUETTE_EXPORT CustomContent : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(PirouetteCustomContent)

    Q_PROPERTY(QQmlComponent *component READ component WRITE setComponent NOTIFY componentChanged FINAL)
    Q_PROPERTY(QVariantMap initialValues READ initialValues WRITE setInitialValues NOTIFY initialValuesChanged FINAL)
    Q_PROPERTY(QObject *values READ values CONSTANT FINAL)
    Q_PROPERTY(QQuickItem *item READ item NOTIFY itemChanged FINAL)

public:
    explicit CustomContent(QQuickItem *parent = nullptr);

    QQmlComponent *component() const { return m_component; }
    void setComponent(QQmlComponent *component);
    QVariantMap initialValues() const { return m_initialValues; }
    /// Writes each, even if it was given before.
    void setInitialValues(const QVariantMap &values);
    QQmlPropertyMap *values() const { return m_values; }
    QQuickItem *item() const { return m_item; }

signals:
    void componentChanged();
    void initialValuesChanged();
    void itemChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF &geometry, const QRectF &before) override;

private:
    void fill();
    void passOn(const QString &name, const QVariant &value);

    QPointer<QQmlComponent> m_component;
    QVariantMap m_initialValues;
    QQmlPropertyMap *m_values;
    QPointer<QQuickItem> m_item;
};

} // namespace pirouette
