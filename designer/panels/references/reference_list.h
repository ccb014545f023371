#pragma once

#include "format/timeline.h"

#include <QMap>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

class TimelineController;

/// The current timeline's references, and the items that the preview gives them in place of their stand-ins.
class ReferenceList : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TimelineController has one.")
    /// `{ key, standIn, shown }` for each; the last two are item ids.
    Q_PROPERTY(QVariantList rows READ rows NOTIFY changed FINAL)
    /// Whether a selected item is not yet a stand-in.
    Q_PROPERTY(bool canMake READ canMake NOTIFY changed FINAL)
    /// Whether any reference is shown on another item than its stand-in.
    Q_PROPERTY(bool previewing READ previewing NOTIFY changed FINAL)

public:
    explicit ReferenceList(TimelineController &controller);

    QVariantList rows() const { return m_rows; }
    bool canMake() const { return m_canMake; }
    bool previewing() const { return !m_substitutes.isEmpty(); }
    /// Key → item id: what an application would pass for this preview. Empty while the stand-ins play.
    QMap<QString, QString> cast() const;
    /// The id of the item that the stage shows for a target or a place.
    QString shownItem(const format::Operand &operand) const { return m_substitutes.value(operand.key, operand.item); }

    /// `{ value, text, icon }` for each item that has all the properties which the timeline keys on `key`.
    Q_INVOKABLE QVariantList candidates(const QString &key) const;
    /// Makes a reference of each selected item.
    Q_INVOKABLE void make();
    Q_INVOKABLE void rename(const QString &key, const QString &name);
    Q_INVOKABLE void remove(const QString &key);
    /// Shows the timeline with this item for `key`. It changes nothing in the document, unless the key has no
    /// stand-in: then the item becomes that.
    Q_INVOKABLE void preview(const QString &key, const QString &itemId);
    Q_INVOKABLE void endPreview();
    /// Ends the preview if it involves this item, without telling the stage: for use inside an edit of the item.
    void yieldToEdit(const QString &itemId);

    void refresh();

signals:
    void changed();
    void previewChanged();

private:
    bool editKey(const QString &label, const QString &key, const QString &name);

    TimelineController &m_controller;
    QMap<QString, QString> m_standIns;
    QMap<QString, QString> m_substitutes;
    QVariantList m_rows;
    QStringList m_itemNames;
    bool m_canMake = false;
};

} // namespace pirouette::designer
