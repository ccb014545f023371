#include "types/wheel/wheel_model.h"

#include "types/bad_input.h"
#include "types/wheel/entry_list_model.h"

#include <QJSEngine>
#include <QMetaProperty>
#include <QScopedValueRollback>

namespace pirouette {

namespace {

constexpr int rowsReadAtOnce = 100;

} // namespace

bool WheelModel::checkCount(qsizetype count) const
{
    return count <= format::maxEntries || refuse(m_owner, m_property, QStringLiteral("%1 entries long").arg(count),
                                                 QStringLiteral("at most %1").arg(format::maxEntries));
}

bool WheelModel::assign(const QVariant &source)
{
    // A sparse array may claim any length, so that is checked before it is converted.
    if (const auto array = source.value<QJSValue>(); array.isArray()) {
        if (!checkCount(array.property(QStringLiteral("length")).toUInt()))
            return false;
    }
    const QVariant value = withoutListWrapper(withoutJsWrapper(source));
    auto *itemModel = qobject_cast<QAbstractItemModel *>(value.value<QObject *>());
    format::Entries entries;
    QVariantList elements;
    if (isWholeBelow(value, format::maxEntries + 1)) {
        for (int i = 1, count = value.toInt(); i <= count; ++i)
            entries.append({{format::role::label, QString::number(i)}});
    } else if (value.typeId() != QMetaType::QString && value.canConvert<QVariantList>()) {
        elements = value.value<QVariantList>();
        if (!checkCount(elements.size()))
            return false;
        for (const QVariant &element : std::as_const(elements))
            entries.append(entryFromElement(element));
    } else if (!itemModel && !value.isNull()) {
        return refuse(m_owner, m_property, describeModelValue(value),
                      QStringLiteral("a whole number from 0 to %1, an array or an item model").arg(format::maxEntries));
    }
    if (!(itemModel ? readItemModel(*itemModel) : adopt(std::move(entries))))
        return false;
    m_source = itemModel || value.isNull() ? value : source;
    m_stale = false;
    m_held.clear();
    follow(itemModel);
    follow(elements);
    return true;
}

bool WheelModel::adopt(format::Entries entries)
{
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (const QString fault = format::checkEntry(entries.at(i)); !fault.isEmpty()) {
            warn(m_owner, m_property + QStringLiteral("[%1].").arg(i) + fault);
            return false;
        }
    }
    WheelSegments segments = format::segmentsOf(entries);
    for (int i = 0; i < segments.count(); ++i) {
        if (segments.span(i) < 360e-8) {
            return refuse(m_owner, qPrintable(m_property + QStringLiteral("[%1].size").arg(i)),
                          numberText(format::entryWeights(entries.at(i)).size),
                          QStringLiteral("at least 1e-8 of the sum of the sizes (make its odds small instead)"));
        }
    }
    m_snapshot = std::make_shared<WheelSnapshot>(WheelSnapshot{std::move(entries), std::move(segments)});
    return true;
}

bool WheelModel::readItemModel(QAbstractItemModel &model)
{
    if (const auto *list = qobject_cast<const EntryListModel *>(&model))
        return adopt(list->entries());
    // A view fetches rows as it scrolls, but a wheel shows them all. Rows that arrive later bring us back here.
    for (int had = -1; model.rowCount() > had && had <= format::maxEntries && model.canFetchMore({});) {
        const QScopedValueRollback fetching(m_fetching, true);
        had = model.rowCount();
        model.fetchMore({});
    }
    const int rows = model.rowCount();
    if (!checkCount(rows))
        return false;
    QList<std::pair<int, QString>> roles;
    const QHash<int, QByteArray> names = model.roleNames();
    for (auto name = names.cbegin(); name != names.cend(); ++name)
        roles.append({name.key(), QString::fromUtf8(name.value())});
    // A ListModel gives 0 for a number that a row leaves out.
    const bool zeroIsUnset = model.inherits("QQmlListModel");

    format::Entries entries;
    for (int row = 0; row < rows; ++row) {
        QVariantMap entry;
        for (const auto &[role, name] : std::as_const(roles)) {
            const QVariant value = withoutJsWrapper(model.data(model.index(row, 0), role));
            if (value.isValid() && !(zeroIsUnset && name == format::role::size && value == QVariant(0)))
                entry.insert(name, value);
        }
        if (!entry.contains(format::role::label))
            entry.insert(format::role::label, entry.value(QStringLiteral("display")));
        entries.append(withGuardedObjects(entry));
    }
    return adopt(std::move(entries));
}

/// An object that is destroyed leaves the wheel, as a row that is removed does.
void WheelModel::readObjects()
{
    format::Entries entries;
    for (const Element &element : std::as_const(m_elements)) {
        if (!element.isObject)
            entries.append(element.entry);
        else if (element.object)
            entries.append(entryFromElement(QVariant::fromValue(element.object.data())));
    }
    adopt(std::move(entries));
}

void WheelModel::hold(QObject *object)
{
    if (QJSEngine *engine = object ? qjsEngine(object) : nullptr)
        m_held.append(engine->toScriptValue(object));
}

void WheelModel::follow(const QVariantList &elements)
{
    for (const Element &element : std::exchange(m_elements, {})) {
        if (element.object)
            element.object->disconnect(this);
    }
    if (std::ranges::none_of(elements, objectIn))
        return;
    static const QMetaMethod edited = staticMetaObject.method(staticMetaObject.indexOfSlot("markEdited()"));
    for (qsizetype i = 0; i < elements.size(); ++i) {
        QObject *object = objectIn(elements[i]);
        m_elements.append({object != nullptr, object, m_snapshot->entries[i]});
        if (!object)
            continue;
        hold(object);
        const QMetaObject *meta = object->metaObject();
        for (const QString &name :
             {format::role::label, format::role::size, format::role::odds, format::role::color, format::role::image}) {
            if (const QMetaProperty property = meta->property(meta->indexOfProperty(name.toLatin1()));
                property.hasNotifySignal())
                connect(object, property.notifySignal(), this, edited);
        }
        connect(object, &QObject::destroyed, this, [this] {
            m_stale = true;
            announceLater();
        });
    }
}

void WheelModel::follow(QAbstractItemModel *model)
{
    if (m_itemModel)
        m_itemModel->disconnect(this);
    m_itemModel = model;
    if (!model)
        return;
    hold(model);
    const auto editedBy = [&](auto... signal) { (connect(model, signal, this, &WheelModel::markEdited), ...); };
    using Model = QAbstractItemModel;
    editedBy(&Model::dataChanged, &Model::layoutChanged, &Model::rowsInserted, &Model::rowsRemoved, &Model::rowsMoved,
             &Model::columnsInserted, &Model::columnsRemoved, &Model::columnsMoved);
    connect(model, &Model::modelReset, this, [this] { markStale(true); });
    connect(model, &QObject::destroyed, this, [this] {
        m_source.clear();
        m_stale = false;
        adopt({});
        // A model usually goes with the rest of its file, whose handlers should then not run.
        announceLater();
    });
}

void WheelModel::markStale(bool reset)
{
    if (m_fetching)
        return;
    m_stale = true;
    if (reset || (m_itemModel ? m_itemModel->rowCount() : m_elements.size()) <= rowsReadAtOnce)
        emit changed();
    else
        announceLater();
}

void WheelModel::announceLater()
{
    const auto announce = [this] {
        m_changeQueued = false;
        emit changed();
    };
    if (!std::exchange(m_changeQueued, true))
        QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
}

const std::shared_ptr<const WheelSnapshot> &WheelModel::snapshot()
{
    if (!std::exchange(m_stale, false))
        return m_snapshot;
    if (m_itemModel)
        readItemModel(*m_itemModel);
    else if (!m_elements.isEmpty())
        readObjects();
    return m_snapshot;
}

} // namespace pirouette
