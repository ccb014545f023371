#include "types/wheel/view_roles.h"

#include <QAbstractItemModel>
#include <QPointer>

// Qt 6.4's views read a model's roles only when they are given the model. Later ones read them at each reset.
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
#define PIROUETTE_VIEWS_KEEP_ROLES
#include <private/qobject_p.h>
#endif

namespace pirouette {

void resetWithNewRoles([[maybe_unused]] QAbstractItemModel &model, const std::function<void()> &endReset)
{
    const QPointer<QObject> alive(&model);
    QList<QPointer<QObject>> views;
#ifdef PIROUETTE_VIEWS_KEEP_ROLES
    for (QObject *receiver : QObjectPrivate::get(&model)->receiverList("rowsInserted(QModelIndex,int,int)")) {
        if (receiver->inherits("QQmlDelegateModel"))
            views.append(receiver);
    }
#endif
    const auto give = [&views](QObject *given) {
        for (const QPointer<QObject> &view : std::as_const(views)) {
            if (view)
                view->setProperty("model", given ? QVariant::fromValue(given) : QVariant());
        }
    };
    give(nullptr);
    if (alive)
        endReset();
    give(alive);
}

} // namespace pirouette
