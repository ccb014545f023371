#pragma once

#include "format/scene_assets.h"
#include "format/scene_components.h"

#include <QPointer>
#include <QQmlPropertyMap>
#include <QQuickItem>
#include <QUrl>

#include <memory>

Q_MOC_INCLUDE("scene/logic/motion_machine.h")
Q_MOC_INCLUDE("types/motion_group.h")
Q_MOC_INCLUDE("types/timeline/timeline_director.h")
Q_MOC_INCLUDE("types/wheel/damping_wheel.h")

namespace pirouette {

class DampingWheel;
class MotionGroup;
class MotionMachine;
class SceneItems;
class SceneLogic;
class SceneTimelines;
class TimelineDirector;

/// Shows a scene file and runs its triggers and machines. It has the scene's size unless given another; then the scene
/// is scaled to fit, in the middle.
class PIROUETTE_EXPORT MotionScene : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT

    /// A local or `qrc:` scene file, read at once. One that cannot be read leaves what was showing.
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged FINAL)
    Q_PROPERTY(Status status READ status NOTIFY statusChanged FINAL)
    /// The file, the place and the cause, while `status` is Error.
    Q_PROPERTY(QString errorString READ errorString NOTIFY statusChanged FINAL)
    /// The group of every timeline and wheel in the scene.
    Q_PROPERTY(pirouette::MotionGroup *group READ group WRITE setGroup NOTIFY groupChanged FINAL)
    /// The variables' values by name, to read, bind to and write. It is another object after each reading.
    Q_PROPERTY(QVariant variables READ variablesForQml NOTIFY variablesChanged)
    /// Values in place of the file's, at each reading. One that changes later is written then.
    Q_PROPERTY(
        QVariantMap initialVariables READ initialVariables WRITE setInitialVariables NOTIFY initialVariablesChanged)
    /// An object with a Component for each `delegate` that the scene's custom items name.
    Q_PROPERTY(QVariant delegates READ delegates WRITE setDelegates NOTIFY delegatesChanged)

public:
    enum Status : int { Null, Ready, Error };
    Q_ENUM(Status)

    explicit MotionScene(QQuickItem *parent = nullptr);
    ~MotionScene() override;

    QUrl source() const { return m_source; }
    void setSource(const QUrl &source);
    Status status() const { return m_status; }
    QString errorString() const { return m_error; }
    MotionGroup *group() const;
    void setGroup(MotionGroup *group);
    QQmlPropertyMap *variables() const;
    QVariant variablesForQml() const { return QVariant::fromValue(variables()); }
    QVariantMap initialVariables() const;
    void setInitialVariables(const QVariantMap &values);
    QVariant delegates() const { return m_delegates; }
    void setDelegates(const QVariant &delegates);

    /// The first part of that name. Null, with a warning, if the scene has none.
    Q_INVOKABLE QQuickItem *item(const QString &name);
    Q_INVOKABLE pirouette::TimelineDirector *timeline(const QString &name);
    Q_INVOKABLE pirouette::DampingWheel *wheel(const QString &name);
    Q_INVOKABLE pirouette::MotionMachine *machine(const QString &name);
    /// Causes the event "received".
    Q_INVOKABLE void send(const QString &name);
    /// Reads `source` again, and starts the scene anew.
    Q_INVOKABLE void reload() { load(); }

    /// Shows a scene value, updating only what differs from the last. `baseUrl` is the URL of its file, for assets;
    /// one that is missing is left out without a warning. The object must belong to a QML engine. In design mode, a
    /// change of items first puts every timeline's targets back to rest: seek again afterwards.
    void setScene(const format::Scene &scene, const QUrl &baseUrl);
    const format::Scene &scene() const { return m_scene; }

    /// Components that are shown in place of their files, from the next `setScene` on.
    void setDrafts(const format::ComponentScenes &drafts);
    /// What the scene's components came from. Null until a scene shows.
    const format::ComponentReading *components() const { return m_components.get(); }
    /// Whether custom items may load their `preview`, which runs its code.
    void setPreviewsAllowed(bool allowed);
    bool previewsAllowed() const { return m_previewsAllowed; }

    /// Is told of each event as its turn comes, from the next start on. `source` is an id, or empty.
    using EventObserver = std::function<void(const QString &event, const QString &source, const QString &name)>;
    void setEventObserver(const EventObserver &observer);
    /// Ends the time in which the application's values count as the first ones, for its components too.
    void begin();

    /// In design mode locators and missing images show, and there is no clipping, no input, no trigger, no binding and
    /// no machine. Components stand still in the states that their variables give.
    /// Either change stops all motion and puts everything back; leaving design mode then starts the scene.
    void setDesignMode(bool design);
    bool designMode() const { return m_designMode; }

    /// The parent of the top-level items: its coordinates are the scene's.
    QQuickItem *canvas() const { return m_canvas; }
    /// Each is null if there is none. Items and wheels live until their id goes or changes kind.
    QQuickItem *itemById(const QString &id) const;
    TimelineDirector *timelineById(const QString &id) const;
    DampingWheel *wheelById(const QString &id) const;
    MotionMachine *machineById(const QString &id) const;

signals:
    /// By the action "send".
    void sent(const QString &name);
    void variableChanged(const QString &name, const QVariant &value);

    void sourceChanged();
    void statusChanged();
    void groupChanged();
    void variablesChanged();
    void initialVariablesChanged();
    void delegatesChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF &geometry, const QRectF &before) override;
    QSGNode *updatePaintNode(QSGNode *node, UpdatePaintNodeData *) override;
    virtual void load();

private:
    friend class InnerScene;

    /// Leaves out the files that are not there, except components.
    static format::AssetMapper existingAssets(const QUrl &baseUrl);

    void show(const format::Scene &scene, const QUrl &baseUrl, const format::AssetMapper &resolve);
    void clear();
    void restartLogic();
    void passOnTo(QQuickItem &item, const format::ItemKind &kind) const;
    void passOnToAll();
    void linkTexts();
    void startWhenReady();
    void fitCanvas();
    bool setStatus(Status status, const QString &error = {});
    template <typename Part, typename Live>
    Live *named(const QList<Part> &parts, Live *(MotionScene::*byId)(const QString &) const, const QString &name,
                const char *what);

    QUrl m_source;
    Status m_status = Null;
    QString m_error;
    QPointer<MotionGroup> m_group;
    format::Scene m_scene;
    QUrl m_baseUrl;
    std::shared_ptr<const format::ComponentReading> m_components;
    /// What its components were last given.
    std::shared_ptr<const format::ComponentReading> m_passedOn;
    format::ComponentScenes m_drafts;
    QVariant m_delegates;
    /// The ids of the items whose texts show variables.
    QSet<QString> m_filledTexts;
    bool m_isComponent = false;
    bool m_previewsAllowed = false;
    bool m_showing = false;
    bool m_designMode = false;
    QQuickItem *m_canvas;
    std::unique_ptr<SceneItems> m_items;
    std::unique_ptr<SceneTimelines> m_timelines;
    std::unique_ptr<SceneLogic> m_logic;
};

} // namespace pirouette
