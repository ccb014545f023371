#pragma once

#include "editor/editor_client.h"

#include <QPolygonF>

namespace pirouette::designer {

/// Where `tracks` alone take the item's centre at each of `times`, in the scene's coordinates.
QPolygonF traceCentre(Editor &editor, const format::Timeline &tracks, const QString &itemId,
                      const QList<double> &times);

/// For a PathMultiline: a stroke with round caps draws a very short line as a dot.
QVariant linesOfDots(const QPolygonF &points);

/// The way that the current item's centre goes, in the scene's coordinates. It is empty if the item stays put.
class MotionPath : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// Each of these is for a PathMultiline. As SVG text they would set off the garbage collector every few frames.
    Q_PROPERTY(QVariant line READ line NOTIFY changed FINAL)
    /// A dot for each of some evenly spaced times, so that their spacing shows the speed.
    Q_PROPERTY(QVariant beats READ beats NOTIFY changed FINAL)
    /// A dot at each key and clip edge.
    Q_PROPERTY(QVariant stops READ stops NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    const QPolygonF &points() const { return m_line; }
    QVariant line() const;
    QVariant beats() const;
    QVariant stops() const;

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    /// Those that move the current item's centre.
    format::Timeline movingTracks() const;
    void trace();

    QString m_item;
    format::Timeline m_tracks;
    QPolygonF m_line;
    QPolygonF m_beats;
    QPolygonF m_stops;
};

} // namespace pirouette::designer
