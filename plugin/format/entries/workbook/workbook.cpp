#include "format/entries/workbook/workbook.h"

#include "format/entries/workbook/sheet_cells.h"

#include <QDir>

namespace pirouette::format {

namespace {

constexpr qsizetype mostWorkbookLinks = 10'000;

/// One file of the archive points at another.
struct PartLink {
    QString id;
    /// The last word of its type, such as "worksheet".
    QString kind;
    QString path;
};

struct SheetEntry {
    QString link;
    bool visible = true;
};

/// The links of the file at `path`; of the whole archive, if that is empty.
QList<PartLink> linksOf(XmlArchive &archive, const QString &path)
{
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    const QString file = folder + "_rels/" + path.mid(folder.size()) + ".rels";
    QList<PartLink> links;
    if (!archive.has(file))
        return links;
    archive.read(file, [&](QXmlStreamReader &xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QString target = attributes.value("Target").toString();
        if (xml.name() == u"Relationship" && links.size() < mostWorkbookLinks) {
            links.append({attributes.value("Id").toString(), attributes.value("Type").toString().section(u'/', -1),
                          target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath(folder.left(256) + target)});
        }
    });
    return links;
}

/// Empty if there is none.
QString linkedPath(const QList<PartLink> &links, QString PartLink::*field, const QString &value)
{
    const auto link = std::ranges::find(links, value, field);
    return link == links.end() ? QString() : link->path;
}

/// Gives `list` the names of the sheets that hold cells. The others hold a chart.
QList<SheetEntry> readSheetList(XmlArchive &archive, const QString &path, const QList<PartLink> &links,
                                SharedCellParts *parts, EntryList *list)
{
    QSet<QString> worksheets;
    for (const PartLink &link : links) {
        if (link.kind == u"worksheet")
            worksheets.insert(link.id);
    }
    QList<SheetEntry> sheets;
    archive.read(path, [&](QXmlStreamReader &xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"workbookPr" && isXmlTrue(attributes.value("date1904")))
            parts->countsFrom1904 = true;
        // The namespace of `id` differs between the standard's two editions.
        const auto id = std::ranges::find(attributes, QStringView(u"id"), &QXmlStreamAttribute::name);
        if (xml.name() == u"sheet" && id != attributes.end() && worksheets.remove(id->value().toString())) {
            list->sheets.append(attributes.value("name").toString());
            sheets.append({id->value().toString(), !attributes.value("state").endsWith(u"idden")});
        }
    });
    return sheets;
}

void chooseSheet(const QList<SheetEntry> &sheets, const QVariant &choice, EntryList *list)
{
    if (!choice.toString().isEmpty()) {
        QString cause;
        list->sheet = findChoice(choice, list->sheets, "sheet", "workbook", &cause);
        if (list->sheet < 0)
            list->error = {cause, &EntrySettings::sheet};
        return;
    }
    list->sheet = (std::ranges::find_if(sheets, &SheetEntry::visible) - sheets.begin()) % sheets.size();
    if (const auto visible = std::ranges::count_if(sheets, &SheetEntry::visible); visible > 1) {
        const QString text = QStringLiteral("only the first of %1 sheets was read: ").arg(visible);
        list->notes.append({text + quotedCell(list->sheets[list->sheet]), &EntrySettings::sheet, true});
    }
}

} // namespace

std::optional<Table> readWorkbookSheet(const QByteArray &bytes, const EntrySettings &settings, EntryList *list)
{
    XmlArchive archive(bytes);
    SharedCellParts parts;
    const QString workbook = linkedPath(linksOf(archive, {}), &PartLink::kind, "officeDocument");
    const QList<PartLink> links = workbook.endsWith(u".xml") ? linksOf(archive, workbook) : QList<PartLink>();
    const QList<SheetEntry> sheets =
        links.isEmpty() ? QList<SheetEntry>() : readSheetList(archive, workbook, links, &parts, list);
    if (sheets.isEmpty() && archive.error.isEmpty())
        archive.error = "this is no .xlsx workbook: save the sheet as CSV, or as .xlsx";
    if (archive.error.isEmpty())
        chooseSheet(sheets, settings.sheet, list);

    std::optional<Table> table;
    if (list->sheet >= 0) {
        if (const QString path = linkedPath(links, &PartLink::kind, "styles"); !path.isEmpty())
            readCellStyles(archive, path, &parts);
        if (const QString path = linkedPath(links, &PartLink::kind, "sharedStrings"); archive.has(path))
            parts.strings = readSharedStrings(archive, path);
        table = readSheetCells(archive, linkedPath(links, &PartLink::id, sheets[list->sheet].link), parts);
    }
    if (archive.error.isEmpty())
        return table;
    list->error = {archive.error};
    return std::nullopt;
}

} // namespace pirouette::format
