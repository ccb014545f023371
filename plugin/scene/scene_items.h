#pragma once

#include "format/scene.h"

#include <QHash>
#include <QPointer>
#include <QQuickItem>
#include <QUrl>

class QQmlComponent;

namespace pirouette {

/// The QML file, in the module's resources, of a kind's live item.
PIROUETTE_EXPORT QUrl sceneComponentUrl(format::Item::Kind kind);

/// Keeps live items in step with a list of item values.
class SceneItems
{
public:
    /// Top-level items are put on `canvas`. `owner` gives the QML engine, and owns what is made.
    SceneItems(QQuickItem *owner, QQuickItem *canvas);

    /// Touches only what differs from the last list. Returns whether an item was made or destroyed.
    bool update(const QList<format::Item> &items, const QUrl &baseUrl);
    /// Writes every value again, over whatever timelines and triggers have written.
    void putBack();
    /// Marks locators, and images whose file is missing.
    void showPlaceholders(bool shown);

    /// Null if there is none.
    QQuickItem *find(const QString &id) const { return m_live.value(id).item; }

private:
    struct Live {
        format::Item value;
        QPointer<QQuickItem> item;
        QPointer<QQuickItem> placeholder;
        /// The last update that listed it.
        quint64 seen = 0;
    };

    QQuickItem *create(const QUrl &url, QQuickItem *parent, const QVariantMap &properties);
    QVariantMap changes(const format::Item &item, const format::Item *before) const;
    void write(Live &live, const QVariantMap &values);
    void updatePlaceholder(Live &live);
    bool lacksFile(const format::Item &item) const;

    QQuickItem *m_owner;
    QQuickItem *m_canvas;
    QHash<QUrl, QQmlComponent *> m_components;
    QHash<QString, Live> m_live;
    QUrl m_baseUrl;
    quint64 m_updates = 0;
    bool m_placeholders = false;
};

} // namespace pirouette
