#pragma once

#include <QObject>
#include <QQuickTextDocument>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

/// Sets the manual, which is built into the designer, in a TextEdit's document.
class ManualPages : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument *document MEMBER m_document NOTIFY setUp REQUIRED FINAL)
    Q_PROPERTY(QObject *theme MEMBER m_theme NOTIFY setUp REQUIRED FINAL)
    /// Of the page on show.
    Q_PROPERTY(QString title MEMBER m_title NOTIFY shown FINAL)

public:
    using QObject::QObject;

    /// Where a link on that page leads.
    Q_INVOKABLE static QUrl resolved(const QUrl &page, const QString &link) { return page.resolved(QUrl(link)); }
    Q_INVOKABLE static bool isPage(const QUrl &url);
    /// Shows a page, with pictures no wider than `width`. Returns the position of the heading that the URL names, or 0.
    Q_INVOKABLE int show(const QUrl &page, double width);

signals:
    void setUp();
    void shown();

private:
    QQuickTextDocument *m_document = nullptr;
    QObject *m_theme = nullptr;
    QString m_title;
};

} // namespace pirouette::designer
