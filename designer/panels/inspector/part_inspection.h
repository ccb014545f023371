#pragma once

#include "controls/fields/field_form.h"
#include "editor/editor_client.h"
#include "panels/inspector/part_controls.h"

namespace pirouette::designer {

/// The fields that the selected clips, keys and markers have in common. An edit goes to them all.
class PartInspection : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::FieldForm *form READ form CONSTANT FINAL)
    Q_PROPERTY(int count MEMBER m_count NOTIFY changed FINAL)
    /// "clip", "effect", "key", "sound", "nested" or "marker"; empty for a mix.
    Q_PROPERTY(QString kind MEMBER m_kind NOTIFY changed FINAL)
    /// What they move.
    Q_PROPERTY(QString subject MEMBER m_subject NOTIFY changed FINAL)
    /// The keyed properties that show over the first clip.
    Q_PROPERTY(QString hiddenBy MEMBER m_hiddenBy NOTIFY changed FINAL)

public:
    explicit PartInspection(QObject *parent = nullptr);

    FieldForm *form() { return &m_form; }

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    void set(const format::Field &field, const QVariant &given);
    void showFields();
    void showSubject();
    void findSetting();
    QVariantList choicesOf(const format::Field &field);
    QVariantList places() const;

    FieldForm m_form;
    /// Those that hold selected parts.
    QList<format::Track> m_tracks;
    PartSetting m_setting;
    /// Empty until a clip needs them.
    QVariantList m_places;
    int m_count = 0;
    QString m_kind;
    QString m_subject;
    QString m_hiddenBy;
};

} // namespace pirouette::designer
