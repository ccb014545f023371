#include "types/layout/motion_presence.h"

#include "engine/engine.h"
#include "types/bad_input.h"
#include "types/layout/visible_hold.h"

#include <QTimer>

namespace pirouette {

MotionPresence::~MotionPresence()
{
    // The binding gets its say again, but not while objects are half destroyed.
    if (item() && m_stage > Stage::Shown && hasQmlBinding(*item(), "visible"))
        QTimer::singleShot(0, item(), [item = item()] { releaseVisible(*item); });
}

void MotionPresence::setShown(bool shown)
{
    if (m_shown == shown || (m_presence && !m_presence->engine().admitsCall(this)))
        return;
    m_shown = shown;
    if (m_presence)
        call([this] { steer(); }, [this] { emit shownChanged(); });
    else
        emit shownChanged();
}

void MotionPresence::setHidden(const QVariant &hidden)
{
    const QVariant plain = plainValue(hidden);
    if (plain.isValid() && plain.typeId() != QMetaType::QVariantMap) {
        refuse(this, "hidden", describe(plain),
               QStringLiteral("a map of property names to values, such as ({ opacity: 0 })"));
        return;
    }
    const QVariantMap map = plain.isValid() ? plain.toMap() : defaultHidden();
    if (map == m_hidden)
        return;
    if (m_presence && item()) {
        std::optional<HiddenValues> values = resolve(map);
        if (!values)
            return;
        m_hiddenValues = std::move(*values);
    }
    m_hidden = map;
    if (!m_presence || call([this] { m_presence->setHidden(m_hiddenValues, m_hiddenOffset); }))
        emit hiddenChanged();
}

void MotionPresence::setHiddenOffset(QPointF offset)
{
    constexpr double furthest = 1e9;
    if (!checkRange(this, "hiddenOffset.x", offset.x(), -furthest, furthest) ||
        !checkRange(this, "hiddenOffset.y", offset.y(), -furthest, furthest) ||
        std::exchange(m_hiddenOffset, offset) == offset)
        return;
    if (!m_presence || call([this] { m_presence->setHidden(m_hiddenValues, m_hiddenOffset); }))
        emit hiddenOffsetChanged();
}

void MotionPresence::setExitCurve(const QJSValue &curve)
{
    if (!curve.strictlyEquals(m_exitCurve.source()) && m_exitCurve.assign(this, "exitCurve", curve))
        emit exitCurveChanged();
}

void MotionPresence::setAppear(bool appear)
{
    if (std::exchange(m_appear, appear) != appear)
        emit appearChanged();
}

std::optional<MotionPresence::HiddenValues> MotionPresence::resolve(const QVariantMap &hidden) const
{
    HiddenValues values;
    for (const auto &[name, value] : hidden.asKeyValueRange()) {
        QString error;
        ChannelRef channel = m_presence->engine().channels().find(*item(), name, &error);
        const auto numbers = channel ? toNumbers(plainValue(value), channel->kind()) : std::nullopt;
        if (numbers) {
            values.push_back({std::move(channel), *numbers});
            continue;
        }
        if (!channel) {
            warn(this, QLatin1String("hidden: ") + error);
        } else if (channel->kind() == ValueKind::Other) {
            refuse(this, "a key of hidden", u'"' + name + u'"',
                   QStringLiteral("a real, int, color, point, size, rect, vector or quaternion property"));
        } else {
            refuse(this, qUtf8Printable(QLatin1String("hidden.") + name), describe(plainValue(value)),
                   describe(channel->kind()));
        }
        return std::nullopt;
    }
    return values;
}

void MotionPresence::begin(const std::shared_ptr<Engine> &engine, QQuickItem &item)
{
    m_presence = std::make_shared<PresenceRun>(engine, announcer(), item);
    setRun(m_presence);
    m_vanishing = std::make_shared<NextFrame>(engine, [](bool) {});
    connect(&item, &QQuickItem::visibleChanged, this, [this, &item] {
        if (m_stage == Stage::Shown && !item.isVisible() && item.parentItem() && item.parentItem()->isVisible() &&
            hasQmlBinding(item, "visible"))
            m_vanishing->request(item.window());
    });

    std::optional<HiddenValues> values = resolve(m_hidden);
    const bool refused = !values;
    if (refused) {
        m_hidden = defaultHidden();
        values = resolve(m_hidden);
    }
    m_hiddenValues = values.value_or(HiddenValues());
    const bool survived = call([this] {
        const QPointer alive(this);
        m_presence->setHidden(m_hiddenValues, m_hiddenOffset);
        if (!m_shown || m_appear)
            m_presence->hide();
        if (alive)
            steer();
    });
    if (survived && refused)
        emit hiddenChanged();
}

void MotionPresence::steer()
{
    const QPointer alive(this);
    // Bringing the values up to the present runs handlers, which may have their own say.
    while (alive && m_presence->isShown() != m_shown) {
        const bool usesCurve = m_shown || !m_exitCurve.isSet();
        m_presence->launch(m_shown, fromMs(duration()), usesCurve ? easing() : m_exitCurve.easing());
    }
}

MotionPresence::Stage MotionPresence::stage() const
{
    if (m_presence->isShown())
        return Stage::Shown;
    return running() ? Stage::Leaving : Stage::Gone;
}

void MotionPresence::updateVisible()
{
    if (std::exchange(m_stage, stage()) == stage() || !item())
        return;
    if (m_stage == Stage::Shown)
        releaseVisible(*item());
    else if (m_stage == Stage::Gone)
        holdVisible(*item(), false);
    // With `visible: open` and `shown: open`, either binding may be the first to hear.
    else if (m_vanishing->isRequested())
        holdVisible(*item(), true);
    else
        holdVisible(*item());
}

void MotionPresence::announce()
{
    const QPointer alive(this);
    // The item is present for all the time that it is visible.
    if (stage() != Stage::Gone && !std::exchange(m_present, true))
        emit presentChanged();
    if (alive)
        updateVisible();
    if (alive && stage() == Stage::Gone && std::exchange(m_present, false))
        emit presentChanged();
    if (alive)
        ItemMotion::announce();
}

} // namespace pirouette
