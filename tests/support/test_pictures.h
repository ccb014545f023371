#pragma once

#include <QBuffer>
#include <QFile>
#include <QImage>
#include <QPainter>

namespace pirouette::test {

inline bool writeFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

inline QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer bytes;
    image.save(&bytes, format);
    return bytes.data();
}

/// Red on the left, and blue on the right.
inline QImage twoColours(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), Qt::red);
    return image;
}

} // namespace pirouette::test
