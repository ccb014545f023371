#pragma once

#include <QPointer>
#include <QQmlListProperty>

namespace pirouette {

/// Backs a QML list property. It never dangles, and its owner decides what may come in: `Owner` has
/// `bool take(T &)`, `void letGo(T &)` and `void contentChanged()`.
template <typename T>
class ObjectList
{
public:
    template <typename Owner>
    QQmlListProperty<T> property(Owner *owner)
    {
        using List = QQmlListProperty<T>;
        const auto append = [](List *list, T *object) {
            if (!object || !static_cast<Owner *>(list->object)->take(*object))
                return;
            itemsOf(list).append(object);
            static_cast<Owner *>(list->object)->contentChanged();
        };
        const auto clear = [](List *list) {
            for (T *object : std::exchange(itemsOf(list), {})) {
                if (object)
                    static_cast<Owner *>(list->object)->letGo(*object);
            }
            static_cast<Owner *>(list->object)->contentChanged();
        };
        return List(
            owner, this, append, [](List *list) { return itemsOf(list).size(); },
            [](List *list, qsizetype index) { return itemsOf(list).value(index).data(); }, clear);
    }

    /// Those of the living objects that are a `Kind`.
    template <typename Kind = T>
    QList<Kind *> all() const
    {
        QList<Kind *> found;
        for (T *object : m_items) {
            if (auto *match = qobject_cast<Kind *>(object))
                found.append(match);
        }
        return found;
    }

private:
    static QList<QPointer<T>> &itemsOf(QQmlListProperty<T> *list)
    {
        return static_cast<ObjectList *>(list->data)->m_items;
    }

    QList<QPointer<T>> m_items;
};

} // namespace pirouette
