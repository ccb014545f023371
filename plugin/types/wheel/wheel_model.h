#pragma once

#include "format/entries/entry_values.h"
#include "types/wheel/model_values.h"

#include <QAbstractItemModel>
#include <QJSValue>
#include <QPointer>

#include <memory>

namespace pirouette {

/// A model's entries at one moment. It never changes, so a spin can keep the one that it began with.
struct WheelSnapshot {
    /// Objects among the roles are held as QPointers.
    format::Entries entries;
    WheelSegments segments;

    /// For QML: complete, and with its objects as they are now.
    QVariantMap entry(int index) const { return format::completeEntry(withLiveObjects(entries[index])); }
};

/// Reads whatever a wheel's `model` may be, and follows the changes of an item model, or of the objects in an array.
class PIROUETTE_EXPORT WheelModel : public QObject
{
    Q_OBJECT

public:
    /// Warnings name `owner`, and its `property` that holds the model.
    explicit WheelModel(const QObject *owner, const char *property = "model") : m_owner(owner), m_property(property) {}

    /// A bad model gives a warning, and changes nothing. It does not emit `changed`.
    bool assign(const QVariant &source);
    QVariant source() const { return m_source; }
    bool isSet() const { return !m_source.isNull(); }
    /// Up to date, even before `changed` has come.
    const std::shared_ptr<const WheelSnapshot> &snapshot();

signals:
    /// At once for a short model. For a long one it is queued, so that filling it row by row reads it only once.
    void changed();

private slots:
    void markEdited() { markStale(false); }

private:
    struct Element {
        bool isObject = false;
        QPointer<QObject> object;
        QVariantMap entry;
    };

    bool checkCount(qsizetype count) const;
    bool adopt(format::Entries entries);
    bool readItemModel(QAbstractItemModel &model);
    void readObjects();
    void follow(QAbstractItemModel *model);
    void follow(const QVariantList &elements);
    void hold(QObject *object);
    void markStale(bool reset);
    void announceLater();

    const QObject *m_owner;
    const char *m_property;
    QVariant m_source;
    QPointer<QAbstractItemModel> m_itemModel;
    /// Of an array that holds objects; else empty.
    QList<Element> m_elements;
    /// What would be collected as garbage once the application's JavaScript has let go of it.
    QList<QJSValue> m_held;
    std::shared_ptr<const WheelSnapshot> m_snapshot = std::make_shared<WheelSnapshot>();
    bool m_stale = false;
    bool m_changeQueued = false;
    bool m_fetching = false;
};

} // namespace pirouette
