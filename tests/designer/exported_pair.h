#pragma once

#include "engine/properties/value_kind.h"
#include "engine/sound/sound_recording.h"
#include "export/qml_export.h"
#include "export/qml_source.h"
#include "support/live_scene.h"
#include "visuals/wheel/wheel_colors.h"

#include <QQmlComponent>
#include <QQmlProperty>
#include <QTemporaryDir>

namespace pirouette::test {

/// A scene twice, in one engine: as MotionScene shows it, and as exported QML.
struct ExportedPair {
    ExportedPair(const format::Scene &value, const QUrl &url) : scene(value), ids(designer::sceneAsQml(value).ids)
    {
        error = designer::exportQml(scene, url, folder.filePath("first/Out.qml")).error;
        // The export must not depend on where it was made.
        QDir(folder.path()).rename("first", "moved #1");
        QQmlComponent component(&live.engine, QUrl::fromLocalFile(path()));
        exported.reset(component.create());
        error += component.errorString();
        if (!exported)
            return;
        live.scene.setScene(scene, url);
        for (const format::Item &item : std::as_const(scene.items)) {
            for (QObject *wheel : {live.scene.itemById(item.id)->property("wheel").value<QObject *>(),
                                   part(item.id)->property("wheel").value<QObject *>()}) {
                if (wheel)
                    wheel->setProperty("seed", 7);
            }
        }
    }

    QString path() const { return folder.filePath("moved #1/Out.qml"); }
    QObject *part(const QString &id) const { return qmlContext(exported.get())->objectForName(ids.value(id)); }

    /// Of an item of either. Empty for null.
    QString idOf(const QVariant &item) const
    {
        const auto found = std::ranges::find_if(scene.items, [&](const format::Item &each) {
            return item.value<QObject *>() == part(each.id) || item.value<QObject *>() == live.scene.itemById(each.id);
        });
        return found == scene.items.end() ? QString() : found->id;
    }

    /// The first property that differs, or empty.
    QString difference() const
    {
        for (const format::Item &item : scene.items) {
            for (const format::Field &property : format::kindOf(item).fields) {
                const QVariant shown = QQmlProperty::read(live.scene.itemById(item.id), property.name);
                const QVariant written = QQmlProperty::read(part(item.id), property.name);
                const bool same =
                    property.type == format::Field::Type::Id ? idOf(shown) == idOf(written)
                    : property.type == format::Field::Type::Asset
                        ? shown.toUrl().fileName() == written.toUrl().fileName()
                    : shown.typeId() == QMetaType::Double ? std::abs(shown.toDouble() - written.toDouble()) < 1e-4
                    : property.type == format::Field::Type::Colors
                        ? paletteFrom(plainValue(shown).toList()) == paletteFrom(plainValue(written).toList())
                        : shown == written;
                if (!same && property.name != u"preview")
                    return item.id + '.' + property.name + ": " + QDebug::toString(plainValue(shown)) + " but " +
                           QDebug::toString(plainValue(written));
            }
            if (live.value(item.id, "shownText") != part(item.id)->property("shownText"))
                return item.id + ".shownText";
            const auto *wheel = live.value(item.id, "wheel").value<QObject *>();
            if (wheel &&
                wheel->property("angle") != part(item.id)->property("wheel").value<QObject *>()->property("angle"))
                return item.id + ".angle";
        }
        return {};
    }

    /// Lets time pass, clicks each button in turn, and compares all the way.
    QString playThrough(int samples)
    {
        QStringList clicks{""};
        for (const format::Item &item : std::as_const(scene.items)) {
            if (item.kind == "button")
                clicks.append(item.id);
        }
        for (const QString &button : std::as_const(clicks)) {
            if (!button.isEmpty()) {
                QMetaObject::invokeMethod(live.scene.itemById(button), "clicked");
                QMetaObject::invokeMethod(part(button), "clicked");
            }
            for (int i = 0; i < samples; ++i) {
                if (const QString found = difference(); !found.isEmpty())
                    return QStringLiteral("sample %1 after \"%2\": %3").arg(i).arg(button, found);
                live.advance(233);
            }
        }
        return {};
    }

    format::Scene scene;
    designer::QmlIds ids;
    QTemporaryDir folder;
    SoundRecording unheard;
    LiveScene live;
    std::unique_ptr<QObject> exported;
    QString error;
};

} // namespace pirouette::test
