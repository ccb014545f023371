#pragma once

#include "engine/engine.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlExpression>

namespace pirouette::test {

/// An Item with `body` inside, in a QML engine of its own.
class QmlStage
{
public:
    explicit QmlStage(const QByteArray &body, Engine::Mode mode = Engine::Mode::Manual, const QByteArray &imports = {})
        : m_engine(Engine::of(qml))
    {
        m_engine->setMode(mode);
        QQmlComponent component(&qml);
        component.setData(imports + "import QtQuick; import Pirouette; Item { id: root\n" + body + "\n}",
                          QUrl(QStringLiteral("stage.qml")));
        root.reset(component.create());
        if (!root)
            qFatal("%s", qPrintable(component.errorString()));
    }

    Engine &engine() const { return *m_engine; }
    void advance(double ms) const { m_engine->advance(fromMs(ms)); }

    /// Runs JavaScript that can see the ids.
    QVariant eval(const QString &code) const
    {
        QQmlExpression expression(qmlContext(root.get()), root.get(), code);
        QVariant result = expression.evaluate();
        if (expression.hasError())
            qFatal("%s", qPrintable(expression.error().toString()));
        return result;
    }
    double number(const QString &code) const { return eval(code).toDouble(); }

    QQmlEngine qml;
    std::unique_ptr<QObject> root;

private:
    std::shared_ptr<Engine> m_engine;
};

} // namespace pirouette::test
