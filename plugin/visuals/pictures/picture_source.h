#pragma once

#include "format/pictures.h"
#include "visuals/pictures/rastered_item.h"

namespace pirouette {

/// Fills an Image, and gives it a local picture upright and with as many pixels as the screen shows of it. So a drawing
/// stays sharp, a shrunken picture stays smooth, and a large photo takes little memory. It is no part of the public
/// API.
class PirouettePictureSource : public pirouette::RasteredItem
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged FINAL)
    /// Whether the picture covers the item, rather than fits inside it.
    Q_PROPERTY(bool covers MEMBER m_covers NOTIFY coversChanged FINAL)
    /// Laid over a local picture, as strongly as it is opaque.
    Q_PROPERTY(QColor tint READ tint WRITE setTint NOTIFY tintChanged FINAL)
    /// For the Image's `source`. What is not local, or cannot be read, is left to the Image as it is.
    Q_PROPERTY(QUrl url MEMBER m_url NOTIFY urlChanged FINAL)
    /// For the `sourceSize` of an Image that should not keep such a picture at its full size.
    Q_PROPERTY(QSize sourceSize MEMBER m_sourceSize NOTIFY sourceSizeChanged FINAL)

public:
    explicit PirouettePictureSource(QQuickItem *parent = nullptr);

    QUrl source() const { return m_source; }
    void setSource(const QUrl &source);
    QColor tint() const { return m_tint; }
    void setTint(const QColor &tint);

signals:
    void sourceChanged();
    void coversChanged();
    void tintChanged();
    void urlChanged();
    void sourceSizeChanged();

protected:
    void raster() override;
    void componentComplete() override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private:
    void open();
    int wantedSide() const;
    void updateUrl();

    QUrl m_source;
    QUrl m_url;
    QSize m_sourceSize;
    bool m_covers = false;
    QColor m_tint = Qt::transparent;
    QString m_path;
    format::PictureHeader m_header;
    /// Of what `m_url` gives; 0 for nothing yet.
    int m_side = 0;
};

} // namespace pirouette
