#pragma once

#include "editor/editor_client.h"
#include "editor/logic/condition_rows.h"

namespace pirouette::designer {

/// What one property of the current item follows.
class BindingForm : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// Empty while there is nothing to show.
    Q_PROPERTY(QString propertyName READ propertyName WRITE setPropertyName NOTIFY changed FINAL)
    /// As choices: all that has a reading which the property can show.
    Q_PROPERTY(QVariantList sources MEMBER m_sources NOTIFY changed FINAL)
    /// One row while the property is bound.
    Q_PROPERTY(pirouette::designer::RowModel *reading READ reading CONSTANT FINAL)
    Q_PROPERTY(bool scalable MEMBER m_scalable NOTIFY changed FINAL)
    Q_PROPERTY(double factor MEMBER m_factor NOTIFY changed FINAL)
    Q_PROPERTY(double offset MEMBER m_offset NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    QString propertyName() const { return m_property; }
    void setPropertyName(const QString &name);
    RowModel *reading() { return &m_reading; }

    /// To a new variable that has the property's value.
    Q_INVOKABLE void bindToNewVariable();
    /// `field` is as for `changedCondition`, or "factor" or "offset". Giving a source binds the property.
    Q_INVOKABLE void change(const QString &field, const QVariant &value);
    Q_INVOKABLE void unbind();

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    /// The current item, with a value for the property even if that is a variable which it leaves to its component.
    std::optional<format::Item> subject() const;
    std::optional<format::Binding> firstBindingTo(const format::Item &item, const QString &source) const;

    QString m_property;
    QVariantList m_sources;
    Rows<ConditionRow> m_reading{this};
    bool m_scalable = false;
    double m_factor = 1;
    double m_offset = 0;
};

} // namespace pirouette::designer
