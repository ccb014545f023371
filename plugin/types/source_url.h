#pragma once

#include <QQmlAbstractUrlInterceptor>
#include <QQmlContext>
#include <QQmlEngine>
#include <QUrl>

namespace pirouette {

/// What a `source` that is written at `owner` stands for, as for an Image: it is resolved against the QML file, and
/// then goes through the engine's file selectors and other interceptors.
inline QUrl urlOfSource(const QObject *owner, const QUrl &source)
{
    const QQmlContext *context = qmlContext(owner);
    if (source.isEmpty() || !context || !context->engine())
        return source;
    return context->engine()->interceptUrl(context->resolvedUrl(source), QQmlAbstractUrlInterceptor::UrlString);
}

} // namespace pirouette
