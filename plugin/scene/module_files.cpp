#include "scene/module_files.h"

#include "engine/engine.h"
#include "types/warnings.h"

#include <QQmlComponent>
#include <QQmlEngine>

namespace pirouette {

QUrl moduleFileUrl(const QString &type)
{
    return {QStringLiteral("qrc:/qt-project.org/imports/Pirouette/%1.qml").arg(type)};
}

QUrl sceneComponentUrl(const format::ItemKind &kind)
{
    return moduleFileUrl("Scene/" + kind.qmlType());
}

QQuickItem *createModuleItem(QObject &owner, const QUrl &url, const std::function<void(QQuickItem &)> &prepare)
{
    QQmlEngine *engine = qmlEngineAbove(&owner);
    if (!engine)
        return nullptr;
    // One QQmlComponent cannot make an item while it is completing another, as a component inside a component needs.
    QQmlComponent component(engine, url);
    auto *item = qobject_cast<QQuickItem *>(component.beginCreate(engine->rootContext()));
    if (!item) {
        warn(&owner, component.errorString());
        return nullptr;
    }
    item->setParent(&owner);
    prepare(*item);
    component.completeCreate();
    return item;
}

void discardItem(QQuickItem *item)
{
    if (!item)
        return;
    item->setParentItem(nullptr);
    item->deleteLater();
}

} // namespace pirouette
