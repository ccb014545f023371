#pragma once

#include "controls/fields/field_form.h"
#include "editor/editor_client.h"

namespace pirouette::designer {

/// The scene's timelines, and the settings of the current one.
class TimelineList : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// As for a ChoiceField: each one's id and name.
    Q_PROPERTY(QVariantList choices MEMBER m_choices NOTIFY changed FINAL)
    /// Whether the scene has a timeline.
    Q_PROPERTY(bool any READ any NOTIFY changed FINAL)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed FINAL)
    Q_PROPERTY(int frameRate READ frameRate NOTIFY changed FINAL)
    Q_PROPERTY(pirouette::designer::FieldForm *form READ form CONSTANT FINAL)

public:
    explicit TimelineList(QObject *parent = nullptr);

    bool any() const { return !m_choices.isEmpty(); }
    QString name() const { return m_name; }
    void setName(const QString &name);
    int frameRate() const { return m_frameRate; }
    FieldForm *form() { return &m_form; }

    /// Each of these two makes the new timeline the current one.
    Q_INVOKABLE void add();
    Q_INVOKABLE void duplicate();
    /// Also removes the triggers that use it.
    Q_INVOKABLE void remove();

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    /// Gives it and its parts new ids, and a free name.
    void append(const QString &label, format::Timeline timeline);

    FieldForm m_form;
    QVariantList m_choices;
    QString m_name;
    int m_frameRate = 0;
};

} // namespace pirouette::designer
