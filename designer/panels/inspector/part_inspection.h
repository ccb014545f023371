#pragma once

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

class TimelineController;

/// The selected clips, keys and markers, as their inspector shows them: the values of the first, edited on all.
class PartInspection : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TimelineController has one.")
    Q_PROPERTY(int clipCount READ clipCount NOTIFY changed FINAL)
    Q_PROPERTY(int keyCount READ keyCount NOTIFY changed FINAL)
    Q_PROPERTY(int markerCount READ markerCount NOTIFY changed FINAL)
    /// Every field of a clip, a key and a marker by name, whatever is selected. Also `time`, where the selection
    /// begins; `subject`, what it moves; `hiddenBy`, the keyed properties that show over the clip; and `rule`, the
    /// type and range of the keys' property, with no type if they differ.
    Q_PROPERTY(QVariant values READ values NOTIFY changed FINAL)
    /// `{ value, text, icon }` for each place that a clip can go to.
    Q_PROPERTY(QVariantList places READ places NOTIFY placesChanged FINAL)

public:
    explicit PartInspection(TimelineController &controller);

    int clipCount() const { return m_clips; }
    int keyCount() const { return m_keys; }
    int markerCount() const { return m_markers; }
    QVariant values() const { return m_values; }
    QVariantList places() const { return m_places; }

    /// Gives one of `values` to each selected part that has it.
    Q_INVOKABLE void set(const QString &name, const QVariant &value);

    void refresh();

signals:
    void changed();
    void placesChanged();

private:
    void refreshPlaces();

    TimelineController &m_controller;
    int m_clips = 0;
    int m_keys = 0;
    int m_markers = 0;
    QVariantMap m_values;
    QVariantList m_places;
};

} // namespace pirouette::designer
