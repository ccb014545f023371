#pragma once

#include "controls/row_model.h"
#include "editor/editor_client.h"

namespace pirouette::designer {

struct FontRow {
    Q_GADGET
    Q_PROPERTY(QString path MEMBER path)
    Q_PROPERTY(QString family MEMBER family)
    Q_PROPERTY(QString fault MEMBER fault)

public:
    bool operator==(const FontRow &) const = default;

    QString path;
    /// One of these is empty.
    QString family;
    QString fault;
};

/// The font files that travel with the scene.
class FontList : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::RowModel *fonts READ fonts CONSTANT FINAL)

public:
    using EditorClient::EditorClient;

    RowModel *fonts() { return &m_fonts; }

    /// The selected items that have a font get its family.
    Q_INVOKABLE void add(const QUrl &url);
    Q_INVOKABLE void remove(const QString &path);

protected:
    void follow(const Change &change) override;

private:
    Rows<FontRow> m_fonts{this};
};

} // namespace pirouette::designer
