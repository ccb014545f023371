#include "panels/manual/manual_pages.h"

#include "format/asset_paths.h"
#include "format/pictures.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextTable>

namespace pirouette::designer {

namespace {

/// Gives a page the designer's looks, and its pictures to the document that will show it.
class PageStyler
{
public:
    PageStyler(QTextDocument &document, QTextDocument &view, const QObject &theme, QUrl page, double width)
        : m_document(document), m_view(view), m_theme(theme), m_page(std::move(page)), m_width(width)
    {
    }

    void style()
    {
        // From the end, since a picture that is left out moves all that follows it.
        for (QTextBlock block = m_document.lastBlock(); block.isValid(); block = block.previous()) {
            styleBlock(block);
            QList<QTextLayout::FormatRange> runs = block.textFormats();
            std::ranges::reverse(runs);
            for (const QTextLayout::FormatRange &run : std::as_const(runs))
                styleRun(block, run);
        }
        for (QTextFrame *frame : m_document.rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame))
                styleTable(*table);
        }
    }

private:
    static bool isCode(const QTextBlock &block)
    {
        return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    }
    QColor color(const char *name) const { return m_theme.property(name).value<QColor>(); }

    void styleBlock(const QTextBlock &block) const
    {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const auto margins = [&](double top, double bottom) {
            format.setTopMargin(top);
            format.setBottomMargin(bottom);
        };
        if (isCode(block)) {
            margins(isCode(block.previous()) ? 0 : 12, isCode(block.next()) ? 0 : 12);
            format.setLeftMargin(16);
            format.setNonBreakableLines(false);
        } else if (format.headingLevel() > 0) {
            margins(26, 8);
        } else {
            const double gap = cursor.currentTable() ? 0 : block.textList() ? 4 : 10;
            margins(gap, gap);
        }
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        cursor.setBlockFormat(format);
    }

    void styleRun(const QTextBlock &block, const QTextLayout::FormatRange &run) const
    {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(cursor.position() + run.length, QTextCursor::KeepAnchor);
        QTextCharFormat format = run.format;
        if (format.isImageFormat())
            return placePicture(cursor, format.toImageFormat());
        if (isCode(block) || format.fontFixedPitch()) {
            format.setFontFamilies({m_theme.property("codeFont").value<QFont>().family()});
            format.clearProperty(QTextFormat::FontPointSize);
            format.setProperty(QTextFormat::FontPixelSize, 13);
            format.setForeground(color("live"));
        }
        if (format.isAnchor())
            format.setForeground(color("accentHover"));
        cursor.setCharFormat(format);
    }

    void placePicture(QTextCursor &cursor, QTextImageFormat format) const
    {
        const QUrl url = ManualPages::resolved(m_page, format.name());
        const QString file = format::filePathOf(url);
        const QSize size = format::readPictureHeader(file).size;
        if (size.isEmpty())
            return cursor.removeSelectedText();
        const int width = std::min(size.width(), static_cast<int>(m_width));
        const QImage picture = format::readPicture(file, std::max(size.width(), size.height()))
                                   .scaledToWidth(width, Qt::SmoothTransformation);
        m_view.addResource(QTextDocument::ImageResource, url, picture);
        format.setName(url.toString());
        format.setWidth(picture.width());
        format.setHeight(picture.height());
        cursor.setCharFormat(format);
    }

    void styleTable(QTextTable &table) const
    {
        QTextTableFormat format = table.format();
        format.setBorder(1);
        format.setBorderBrush(color("line"));
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setCellSpacing(0);
        format.setCellPadding(6);
        format.setTopMargin(8);
        format.setBottomMargin(12);
        table.setFormat(format);
    }

    QTextDocument &m_document;
    QTextDocument &m_view;
    const QObject &m_theme;
    QUrl m_page;
    double m_width;
};

/// What a link to that heading has after its #.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression dropped(R"([^\w -])");
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

} // namespace

bool ManualPages::isPage(const QUrl &url)
{
    return url.scheme() == u"qrc" && url.path().endsWith(u".md") && QFile::exists(u':' + url.path());
}

int ManualPages::show(const QUrl &page, double width)
{
    QFile file(u':' + page.path());
    if (!file.open(QIODevice::ReadOnly))
        return 0;
    // Styled aside, or the TextEdit would look for each picture beside its own file.
    QTextDocument &document = *m_document->textDocument();
    QTextDocument draft;
    draft.setDefaultFont(document.defaultFont());
    draft.setMarkdown(QString::fromUtf8(file.readAll()));
    document.clear();
    PageStyler(draft, document, *m_theme, page, width).style();
    QTextCursor(&document).insertFragment(QTextDocumentFragment(&draft));
    m_title = document.firstBlock().text();
    emit shown();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == page.fragment())
            return block.position();
    }
    return 0;
}

} // namespace pirouette::designer
