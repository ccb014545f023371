#include "journey.h"

#include "format/item_values.h"

#include <QQmlComponent>
#include <QRegularExpression>
#include <QTest>

#include <stdexcept>

namespace pirouette::test {

namespace {

/// QtTest reports the exception as a failure, and nothing goes on to use what was not found.
[[noreturn]] void loseTheWay(const QString &reason)
{
    QTest::qFail(qPrintable(reason), __FILE__, __LINE__);
    throw std::runtime_error(reason.toStdString());
}

QQuickItem *findShown(QQuickItem *parent, const std::function<bool(QQuickItem *)> &wanted)
{
    for (QQuickItem *child : parent->childItems()) {
        if (!child->isVisible())
            continue;
        if (QQuickItem *found = wanted(child) ? child : findShown(child, wanted))
            return found;
    }
    return nullptr;
}

void scrollIntoView(QQuickItem *item)
{
    for (QQuickItem *view = item->parentItem(); view; view = view->parentItem()) {
        if (!view->inherits("QQuickFlickable") || item->height() > view->height())
            continue;
        const QRectF place = item->mapRectToItem(view, item->boundingRect());
        const double by = std::min(0.0, place.top()) + std::max(0.0, place.bottom() - view->height());
        view->setProperty("contentY", view->property("contentY").toDouble() + by);
    }
}

void runOnMotionEngine(QQuickWindow *window, const QByteArray &statement)
{
    QQmlComponent component(qmlEngine(window));
    component.setData("import QtQml; import Pirouette; QtObject { Component.onCompleted: " + statement + " }", {});
    const std::unique_ptr<QObject> object(component.create());
    if (!object)
        loseTheWay(component.errorString());
}

} // namespace

Journey::Journey(const QString &stateFolder)
{
    QTest::failOnWarning(QRegularExpression("^(?!QStandardPaths|This plugin does not support)"));
    m_app = std::make_unique<designer::DesignerApp>(stateFolder.isEmpty() ? path("state") : stateFolder);
    if (!window())
        loseTheWay("The window did not load.");
    runOnMotionEngine(window(), "MotionEngine.mode = MotionEngine.Manual");
    // On a small screen the designer opens maximised.
    window()->showNormal();
    QCoreApplication::processEvents();
    window()->resize(1280, 720);
    window()->requestActivate();
    if (!QTest::qWaitForWindowActive(window()))
        loseTheWay("The window did not become active.");
    settle();
}

Journey::~Journey() = default;

QQuickItem *Journey::lookFor(const QString &name) const
{
    QQuickItem *found = window()->contentItem();
    for (const QString &part : name.split(u'/')) {
        // The scene's live items carry names of the user's choosing.
        const auto named = [&](QQuickItem *item) {
            return item->objectName() == part && !editor().stage()->isAncestorOf(item);
        };
        found = found ? findShown(found, named) : nullptr;
    }
    return found;
}

QQuickItem *Journey::find(const QString &name) const
{
    QQuickItem *found = lookFor(name);
    if (!found)
        loseTheWay("No control on show is named " + name);
    scrollIntoView(found);
    return found;
}

format::Item Journey::item(const QString &name) const
{
    const auto found = std::ranges::find(scene().items, name, &format::Item::name);
    if (found == scene().items.end())
        loseTheWay("No item is named " + name);
    return *found;
}

QQuickItem *Journey::live(const QString &name) const
{
    return editor().stage()->itemById(item(name).id);
}

QVariant Journey::value(const QString &itemName, const QString &property) const
{
    return format::propertyValue(item(itemName), property);
}

QString Journey::message() const
{
    const QQuickItem *caption = lookFor("message");
    return caption ? caption->property("text").toString() : QString();
}

QPoint Journey::centreOf(const QString &control) const
{
    return centreOf(find(control));
}

QPoint Journey::centreOf(const QQuickItem *item)
{
    return item->mapToScene(QRectF({}, item->size()).center()).toPoint();
}

QPoint Journey::onStage(QPointF scenePoint) const
{
    return editor().stage()->canvas()->mapToScene(scenePoint).toPoint();
}

void Journey::click(const QString &control, Qt::KeyboardModifiers modifiers)
{
    click(centreOf(control), modifiers);
}

void Journey::click(QPoint point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    hover(point);
    sendMouse(QEvent::MouseButtonPress, point, modifiers, button);
    sendMouse(QEvent::MouseButtonRelease, point, modifiers, button);
}

void Journey::doubleClick(QPoint point)
{
    hover(point);
    QTest::mouseDClick(window(), Qt::LeftButton, {}, point);
    settle();
}

void Journey::hover(QPoint point)
{
    sendMouse(QEvent::MouseMove, point, {}, Qt::NoButton);
}

void Journey::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    hold(from, to, modifiers);
    release(to, modifiers);
}

void Journey::hold(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    constexpr int steps = 6;
    hover(from);
    sendMouse(QEvent::MouseButtonPress, from, modifiers, Qt::LeftButton);
    for (int step = 1; step <= steps; ++step)
        sendMouse(QEvent::MouseMove, from + (to - from) * step / steps, modifiers, Qt::NoButton);
}

void Journey::release(QPoint point, Qt::KeyboardModifiers modifiers)
{
    sendMouse(QEvent::MouseButtonRelease, point, modifiers, Qt::LeftButton);
}

void Journey::sendMouse(QEvent::Type type, QPoint point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    const auto action = type == QEvent::MouseMove          ? QTest::MouseMove
                        : type == QEvent::MouseButtonPress ? QTest::MousePress
                                                           : QTest::MouseRelease;
    QTest::mouseEvent(action, window(), button, modifiers, point);
    settle();
}

void Journey::press(const QString &keys)
{
    QTest::keySequence(window(), QKeySequence(keys));
    settle();
}

void Journey::type(const QString &text)
{
    for (const QChar letter : text) {
        const auto key = letter.unicode() < 128 ? Qt::Key(letter.toUpper().unicode()) : Qt::Key_unknown;
        QTest::sendKeyEvent(QTest::Click, window(), key, QString(letter), Qt::NoModifier);
    }
    settle();
}

void Journey::fill(const QString &field, const QString &text)
{
    click(field);
    press("Ctrl+A");
    type(text);
    press("Return");
}

void Journey::choose(const QString &field, const QString &text)
{
    click(field);
    QQuickItem *choice = findShown(window()->contentItem(), [&](QQuickItem *item) {
        return item->inherits("QQuickMenuItem") && item->property("text") == text;
    });
    if (!choice)
        loseTheWay(field + " does not offer " + text);
    scrollIntoView(choice);
    click(centreOf(choice));
}

void Journey::add(const QString &kind, const QString &name, QPoint position)
{
    click("add." + kind);
    fill("itemName", name);
    fill("field.x", QString::number(position.x()));
    fill("field.y", QString::number(position.y()));
}

void Journey::saveAs(const QString &filePath)
{
    press("Ctrl+Shift+S");
    type(filePath);
    press("Return");
}

void Journey::advance(double milliseconds)
{
    runOnMotionEngine(window(), "MotionEngine.advance(" + QByteArray::number(milliseconds) + ")");
    settle();
}

void Journey::settle() const
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // A frame lays out what has changed, and in software it repaints only that.
    QEvent frame(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(window(), &frame);
}

} // namespace pirouette::test
