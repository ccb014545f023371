#pragma once

#include "controls/row_model.h"
#include "editor/editor_client.h"

namespace pirouette::designer {

struct ReferenceRow {
    Q_GADGET
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString shown MEMBER shown)
    Q_PROPERTY(QVariantList candidates MEMBER candidates)

public:
    bool operator==(const ReferenceRow &) const = default;

    QString key;
    /// The id of the item that the stage shows for it.
    QString shown;
    /// As choices, the items that have all the properties which the timeline keys on it.
    QVariantList candidates;
};

/// The current timeline's references, and the items that the preview gives them in place of their stand-ins.
class ReferenceList : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::RowModel *rows READ rows CONSTANT FINAL)
    /// Whether a selected item is not yet a stand-in.
    Q_PROPERTY(bool canMake MEMBER m_canMake NOTIFY changed FINAL)
    /// Whether any reference is shown on another item than its stand-in.
    Q_PROPERTY(bool previewing MEMBER m_previewing NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    RowModel *rows() { return &m_rows; }

    /// Makes a reference of each selected item.
    Q_INVOKABLE void make();
    Q_INVOKABLE void rename(const QString &key, const QString &name);
    Q_INVOKABLE void remove(const QString &key);
    /// Shows the timeline with this item for `key`. It changes nothing in the document, unless the key has no
    /// stand-in: then the item becomes that.
    Q_INVOKABLE void preview(const QString &key, const QString &itemId);
    Q_INVOKABLE void endPreview() { editor()->setSubstitutes({}); }

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    QVariantList candidates(const QString &key) const;
    bool editKey(const QString &label, const QString &key, const QString &name);

    Rows<ReferenceRow> m_rows{this};
    bool m_canMake = false;
    bool m_previewing = false;
};

} // namespace pirouette::designer
