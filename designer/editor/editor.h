#pragma once

#include "document/document.h"
#include "editor/animation_hooks.h"
#include "scene/motion_scene.h"

#include <QPointer>

namespace pirouette::designer {

/// For each item's id, values by property name.
using ItemValues = QList<std::pair<QString, QVariantMap>>;

/// What the panels share: the document, and the state around it that is neither saved nor undone.
class Editor : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::Document *document READ document CONSTANT FINAL)
    Q_PROPERTY(Mode mode READ mode WRITE setMode NOTIFY modeChanged FINAL)
    /// The ids of the selected items, in the order in which they were picked.
    Q_PROPERTY(QStringList selection READ selection WRITE setSelection NOTIFY selectionChanged FINAL)
    /// The item that the inspector shows: the last of `selection`, or empty.
    Q_PROPERTY(QString currentItem READ currentItem NOTIFY selectionChanged FINAL)
    /// The timeline that Animate edits. Empty only when the scene has none.
    Q_PROPERTY(QString timelineId READ timelineId WRITE setTimelineId NOTIFY timelineIdChanged FINAL)
    /// The MotionScene that Design and Animate show. Play has its own.
    Q_PROPERTY(pirouette::MotionScene *stage READ stage WRITE setStage NOTIFY stageChanged FINAL)

public:
    enum Mode { Design, Animate, Play };
    Q_ENUM(Mode)

    explicit Editor(QObject *parent = nullptr);

    Document *document() { return &m_document; }
    const format::Scene &scene() const { return m_document.scene(); }
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    QStringList selection() const { return m_selection; }
    void setSelection(const QStringList &ids);
    QString currentItem() const { return m_selection.isEmpty() ? QString() : m_selection.last(); }
    QString timelineId() const { return m_timelineId; }
    void setTimelineId(const QString &id);
    MotionScene *stage() const { return m_stage; }
    void setStage(MotionScene *stage);

    /// Selects items because the user pointed at them.
    Q_INVOKABLE void pick(const QStringList &ids);

    /// The rest value, or in Animate mode the one at the playhead.
    QVariant shownValue(const format::Item &item, const QString &property) const;
    /// One undo step that changes the rest pose, or in Animate mode sets keys. Values that an item cannot have are
    /// left out. A call that merges replaces the one before it.
    void setValues(const QString &label, const ItemValues &values, const QString &mergeKey = {});

    /// Ends the typing in whichever field has the focus, so that the document has its text.
    Q_INVOKABLE static void finishTyping();

    /// Null until the timeline's editor has given them, and after it has withdrawn them.
    AnimationHooks *animationHooks() const { return m_hooks; }
    void setAnimationHooks(AnimationHooks *hooks) { m_hooks = hooks; }

    /// Shows a passing note.
    Q_INVOKABLE void inform(const QString &text) { emit messageShown(text, false); }
    /// Shows a failure until it is dismissed.
    Q_INVOKABLE void complain(const QString &text) { emit messageShown(text, true); }

signals:
    /// The document changed, and the stage is about to be told.
    void sceneAboutToChange();
    /// The document changed, the stage already shows it, and `selection` and `timelineId` name only what exists.
    void sceneChanged();
    /// The stage's items may have moved with no edit. Whoever moves the playhead emits it.
    void poseChanged();
    /// The user clicked on the stage or in the item tree, even if that left `selection` as it was.
    void itemsPicked();
    void modeChanged();
    void selectionChanged();
    void timelineIdChanged();
    void stageChanged();
    void messageShown(const QString &text, bool failure);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followDocument();

    Document m_document;
    Mode m_mode = Design;
    QStringList m_selection;
    QString m_timelineId;
    QPointer<MotionScene> m_stage;
    AnimationHooks *m_hooks = nullptr;
};

} // namespace pirouette::designer
