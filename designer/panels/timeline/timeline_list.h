#pragma once

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

class TimelineController;

/// The scene's timelines, and the settings of the current one.
class TimelineList : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TimelineController has one.")
    /// `{ value, text }` for each: its id and its name.
    Q_PROPERTY(QVariantList choices READ choices NOTIFY changed FINAL)
    /// Whether the scene has a timeline.
    Q_PROPERTY(bool any READ any NOTIFY changed FINAL)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed FINAL)
    Q_PROPERTY(int frameRate READ frameRate WRITE setFrameRate NOTIFY changed FINAL)
    /// How often an application plays it; -1 is endless.
    Q_PROPERTY(int loops READ loops WRITE setLoops NOTIFY changed FINAL)
    Q_PROPERTY(bool pingPong READ pingPong WRITE setPingPong NOTIFY changed FINAL)

public:
    explicit TimelineList(TimelineController &controller);

    QVariantList choices() const { return m_choices; }
    bool any() const { return !m_choices.isEmpty(); }
    QString name() const;
    void setName(const QString &name);
    int frameRate() const;
    void setFrameRate(int rate);
    int loops() const;
    void setLoops(int loops);
    bool pingPong() const;
    void setPingPong(bool pingPong);

    /// Each of these two makes the new timeline the current one.
    Q_INVOKABLE void add();
    Q_INVOKABLE void duplicate();
    /// Also removes the triggers that use it.
    Q_INVOKABLE void remove();

    void refresh();

signals:
    void changed();

private:
    QStringList names() const;

    TimelineController &m_controller;
    QVariantList m_choices;
    QVariantList m_settings;
};

} // namespace pirouette::designer
