#pragma once

#include "controls/fields/field_form.h"
#include "editor/editor_client.h"

namespace pirouette::designer {

/// The fields of the current item as it stands on the stage, or with none, the scene's. An edit goes to each selected
/// item that has the field.
class Inspection : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// As in a scene file; empty for the scene.
    Q_PROPERTY(QString kind MEMBER m_kind NOTIFY kindChanged FINAL)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY nameChanged FINAL)
    Q_PROPERTY(pirouette::designer::FieldForm *form READ form CONSTANT FINAL)

public:
    explicit Inspection(QObject *parent = nullptr);

    FieldForm *form() { return &m_form; }
    /// Has the selected sprites thrown once on the stage. It is no edit.
    Q_INVOKABLE void tryBurst();

signals:
    void kindChanged();
    void nameChanged();

protected:
    void follow(const Change &change) override;

private:
    /// A drag through a size of 0, or through rounding, must not lose the shape that it began with.
    struct Proportion {
        QSizeF model;
        /// The last size that was made from it.
        QSizeF given;
    };

    void set(const format::Field &field, const QVariant &given);
    /// The width and the height, once that `side` has that length.
    QVariantMap sizeInProportion(const QString &id, const QString &side, double length);
    /// Those that come from the scene: its own fonts, or its items.
    QVariantList choicesOf(const format::Field &field) const;
    void showItem(const format::Item &item);

    FieldForm m_form;
    QString m_kind;
    QString m_name;
    /// By item id.
    QHash<QString, Proportion> m_proportions;
};

} // namespace pirouette::designer
