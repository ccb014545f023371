#pragma once

#include "format/scene_assets.h"

#include <QHash>
#include <QPointer>
#include <QQuickItem>
#include <QUrl>

namespace pirouette {

/// Keeps live items in step with a list of item values.
class SceneItems
{
public:
    /// Top-level items are put on `canvas`. `owner` gives the QML engine, and owns what is made.
    SceneItems(QQuickItem *owner, QQuickItem *canvas);

    /// Touches only what differs from the last list. Returns whether an item was made or destroyed.
    /// `resolve` gives an image's URL, or nothing; `moved` says that its answers may have changed.
    bool update(const QList<format::Item> &items, const format::AssetMapper &resolve, bool moved);
    /// Writes every value again, over whatever timelines and triggers have written.
    void putBack();
    /// Marks places, and pictures and components that cannot be shown.
    void showPlaceholders(bool shown);

    /// Null if there is none.
    QQuickItem *find(const QString &id) const;
    const format::ItemKind *kindOf(const QString &id) const;
    /// Whether keys can drive that property of any item.
    bool anyHas(const QString &property) const;

    /// Told of each new item: before it is complete, and after.
    std::function<void(QQuickItem &, const format::ItemKind &)> onCreating;
    std::function<void(QQuickItem *)> onCreated;

private:
    struct Live {
        format::Item value;
        QPointer<QQuickItem> item;
        QPointer<QQuickItem> placeholder;
        /// The last update that listed it.
        quint64 seen = 0;
    };

    QQuickItem *create(const format::Item &item, QQuickItem *parent);
    QVariantMap changes(const format::Item &item, const format::Item *before) const;
    void write(Live &live, const QVariantMap &values);
    void updatePlaceholder(Live &live);

    QQuickItem *m_owner;
    QQuickItem *m_canvas;
    QHash<QString, Live> m_live;
    format::AssetMapper m_resolve;
    quint64 m_updates = 0;
    bool m_placeholders = false;
};

} // namespace pirouette
