#pragma once

#include "editor/editor_client.h"

namespace pirouette::designer {

/// What the inspector shows: the current item as it stands on the stage, or with none, the scene.
class Inspection : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// As in a scene file; empty for the scene.
    Q_PROPERTY(QString kind MEMBER m_kind NOTIFY kindChanged FINAL)
    /// For each property of the kind: { type, minimum, maximum, step, choices, keyable }.
    Q_PROPERTY(QVariantMap rules MEMBER m_rules NOTIFY kindChanged FINAL)
    /// Each property's value, and `name`. The scene has `width`, `height` and `background`.
    Q_PROPERTY(QVariantMap values MEMBER m_values NOTIFY valuesChanged FINAL)

public:
    using EditorClient::EditorClient;

    /// Sets the property on each selected item that has it. `label` names it in the Edit menu.
    Q_INVOKABLE void set(const QString &property, const QVariant &value, const QString &label);
    Q_INVOKABLE void resizeScene(double width, double height);
    Q_INVOKABLE void setBackground(const QColor &color);

signals:
    void kindChanged();
    void valuesChanged();

protected:
    void attach() override;

private:
    void refresh();

    QString m_kind;
    QVariantMap m_rules;
    QVariantMap m_values;
};

} // namespace pirouette::designer
