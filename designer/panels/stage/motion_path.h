#pragma once

#include "format/scene.h"

#include <QObject>
#include <QPolygonF>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

class TimelineController;

/// The way that the current item's centre goes, in the scene's coordinates. It is empty if the item stays put.
class MotionPath : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TimelineController has one.")
    /// As SVG path data.
    Q_PROPERTY(QString line READ line NOTIFY changed FINAL)
    /// A dot for each of some evenly spaced times, so that their spacing shows the speed.
    Q_PROPERTY(QString beats READ beats NOTIFY changed FINAL)
    /// A dot at each key and clip edge.
    Q_PROPERTY(QString stops READ stops NOTIFY changed FINAL)

public:
    explicit MotionPath(TimelineController &controller);

    const QPolygonF &points() const { return m_line; }
    QString line() const;
    QString beats() const;
    QString stops() const;

    /// The stage must be at rest.
    void refresh();

signals:
    void changed();

private:
    /// All that the path depends on.
    struct Inputs {
        QString item;
        format::Timeline tracks;
        QList<format::Item> items;
        QMap<QString, QString> cast;

        bool operator==(const Inputs &) const = default;
    };

    Inputs inputs() const;

    TimelineController &m_controller;
    Inputs m_inputs;
    QPolygonF m_line;
    QPolygonF m_beats;
    QPolygonF m_stops;
};

} // namespace pirouette::designer
