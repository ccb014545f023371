#pragma once

#include "format/entries/entry_values.h"

#include <QAbstractItemModel>
#include <QPointer>

#include <memory>

namespace pirouette {

/// A model's entries at one moment. It never changes, so a spin can keep the one that it began with.
struct PIROUETTE_EXPORT WheelSnapshot {
    /// Objects among the roles are held as QPointers.
    format::Entries entries;
    WheelSegments segments;

    /// For QML: complete, and with its objects as they are now.
    QVariantMap entry(int index) const;
};

/// Whether `value` is a whole number below `count`; warns if not.
bool checkEntryIndex(const QObject *object, const QVariant &value, qsizetype count);

/// Reads whatever a wheel's `model` may be, and follows an item model's changes.
class WheelModel : public QObject
{
    Q_OBJECT

public:
    /// Warnings name `owner`.
    explicit WheelModel(const QObject *owner) : m_owner(owner) {}

    /// A bad model gives a warning, and changes nothing. It does not emit `changed`.
    bool assign(const QVariant &source);
    QVariant source() const { return m_source; }
    bool isSet() const { return !m_source.isNull(); }
    /// Up to date, even before `changed` has come.
    const std::shared_ptr<const WheelSnapshot> &snapshot();

signals:
    /// At once for a short model. For a long one it is queued, so that filling it row by row reads it only once.
    void changed();

private:
    bool adopt(format::Entries entries);
    bool readItemModel(const QAbstractItemModel &model);
    void follow(QAbstractItemModel *model);
    void markStale(bool reset);

    const QObject *m_owner;
    QVariant m_source;
    QPointer<QAbstractItemModel> m_itemModel;
    std::shared_ptr<const WheelSnapshot> m_snapshot = std::make_shared<WheelSnapshot>();
    bool m_stale = false;
    bool m_changeQueued = false;
};

} // namespace pirouette
