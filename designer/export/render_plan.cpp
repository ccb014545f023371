#include "export/render_plan.h"

#include "document/logic/machine_edits.h"
#include "document/logic/named_parts.h"
#include "document/scene_lookup.h"
#include "export/qml_names.h"
#include "format/item_values.h"
#include "format/kinds/value_kinds.h"
#include "format/scene_links.h"
#include "format/timeline_parts.h"

#include <QSet>

namespace pirouette::designer {

namespace {

/// Keeps the first thing that is wrong with a request.
class RenderPlanner
{
public:
    RenderPlanner(const format::Scene &scene, const QUrl &sceneUrl, const RenderRequest &request)
        : m_scene(scene), m_sceneUrl(sceneUrl), m_request(request)
    {
    }

    RenderPlan plan()
    {
        QList<format::Item> wheels = m_scene.items;
        wheels.removeIf([](const format::Item &item) { return !format::kindOf(item).hasEntries; });
        const bool wheelAsked = !m_request.wheel.isEmpty() || m_request.land;
        const bool timelineAsked = !m_request.timeline.isEmpty() || !m_request.references.isEmpty();
        const bool hasCues = m_request.isWhole || std::ranges::any_of(m_request.cues, [](const RenderCue &cue) {
                                 return cue.time.has_value();
                             });
        std::optional<format::Timeline> timeline;
        // A new scene has an empty timeline, which is not worth playing.
        if (timelineAsked || (!wheelAsked && !hasCues && firstMoving()))
            timeline = m_request.timeline.isEmpty() && firstMoving()
                           ? *firstMoving()
                           : named(m_scene.timelines, m_request.timeline, "timeline");
        std::optional<format::Item> wheel;
        if (wheelAsked || (!timeline && !hasCues && !wheels.isEmpty()))
            wheel = named(wheels, m_request.wheel, "wheel");
        if (wheel && m_request.land && *m_request.land >= wheel->entries.size())
            refuse(QStringLiteral("the wheel %1 has %2 entries, counted from 0, so it cannot land on %3")
                       .arg(qmlString(wheel->name), QString::number(wheel->entries.size()),
                            QString::number(*m_request.land)));

        const bool isInteractive = hasCues || (!timeline && !wheel);
        RenderPlan plan{.scene = played(timeline, isInteractive),
                        .timeline = timeline ? timeline->id : QString(),
                        .wheel = wheel ? wheel->id : QString(),
                        .land = m_request.land,
                        .seed = m_request.seed,
                        .fps = frameRate(timeline ? timeline->frameRate : format::Timeline().frameRate),
                        .size = size(),
                        .background = background(),
                        .duration = m_request.duration,
                        .isInteractive = isInteractive,
                        .allowsQml = m_request.allowsQml,
                        .hold = m_request.hold};
        for (const RenderCue &cue : m_request.cues)
            addCue(plan, cue);
        if (!plan.duration && !wheel && !hasCues && timeline && timeline->loops < 0)
            plan.duration = periodOf(*timeline);
        if (isInteractive && m_request.cues.isEmpty())
            plan.leastDuration = longestOpeningPeriod();
        return plan;
    }

    QString error;

private:
    /// A state's timeline is its machine's to play, and a nested one its clip's.
    const format::Timeline *firstMoving() const
    {
        QSet<QString> nested;
        for (const format::Timeline &timeline : m_scene.timelines) {
            for (const format::NestedClip &clip : format::nestedClipsOf(timeline))
                nested.insert(clip.timeline);
        }
        const auto found = std::ranges::find_if(m_scene.timelines, [&](const format::Timeline &each) {
            return format::lengthOf(each) > 0 && !isPlayedByState(m_scene, each.id) && !nested.contains(each.id) &&
                   !format::isOnlySound(each);
        });
        return found == m_scene.timelines.end() ? nullptr : &*found;
    }

    /// In one loop, with those of the timelines that it plays.
    double pausesIn(const format::Timeline &timeline) const
    {
        auto pauses = static_cast<double>(std::ranges::count(timeline.markers, true, &format::Marker::pauses));
        for (const format::NestedClip &clip : format::nestedClipsOf(timeline)) {
            if (const format::Timeline *inner = findById(m_scene.timelines, clip.timeline))
                pauses += clip.loops * pausesIn(*inner);
        }
        return pauses;
    }

    void addCue(RenderPlan &plan, RenderCue cue)
    {
        if (cue.kind == RenderCue::Click)
            cue.path = pathTo(cue.name, m_scene, m_sceneUrl);
        if (const auto variable =
                cue.kind == RenderCue::Set ? named(m_scene.variables, cue.name, "variable") : std::nullopt)
            cue.value = valueFor(*variable, cue.value.toString());
        if (cue.time)
            plan.cues.append(cue);
        else
            plan.initialVariables.insert(cue.name, cue.value);
    }

    double periodOf(const format::Timeline &timeline) const
    {
        return (format::lengthOf(timeline) + m_request.hold * pausesIn(timeline)) * (timeline.pingPong ? 2 : 1);
    }

    /// Of the endless timelines that start with the scene. Music does not count.
    double longestOpeningPeriod() const
    {
        double longest = 0;
        for (const format::Trigger &trigger : m_scene.triggers) {
            const format::Timeline *timeline = findById(m_scene.timelines, trigger.target);
            if (trigger.event == u"sceneStarted" && timeline && timeline->loops < 0 && !format::isOnlySound(*timeline))
                longest = std::max(longest, periodOf(*timeline));
        }
        return longest;
    }

    /// "card/plus" is the item "plus" in the component "card", unless an item has that whole name.
    QStringList pathTo(const QString &name, const format::Scene &scene, const QUrl &url)
    {
        const format::Item *holder =
            format::findByName(scene.items, name) ? nullptr : format::findByName(scene.items, name.section(u'/', 0, 0));
        const format::ComponentScenes components =
            holder ? format::readComponents(scene, url).scenes : format::ComponentScenes();
        if (const format::Scene *inner = holder ? componentOf(*holder, components, url) : nullptr)
            return QStringList{holder->id} + pathTo(name.section(u'/', 1), *inner, componentUrlOf(*holder, url));
        return {named(scene.items, name, "item").value_or(format::Item()).id};
    }

    QVariant valueFor(const format::Variable &variable, const QString &text)
    {
        const format::Field &field = format::variableKindOf(variable.value)->field;
        QVariant typed = text;
        bool isNumber = false;
        if (const double number = text.toDouble(&isNumber); isNumber && field.type == format::Field::Type::Number)
            typed = number;
        else if (field.type == format::Field::Type::Bool && (text == u"true" || text == u"false"))
            typed = text == u"true";
        const auto accepted = format::acceptValue(field, typed);
        if (!accepted)
            refuse("the variable " + qmlString(variable.name) + " cannot be " + qmlString(text) + ": it must be " +
                   format::allowedValues(field));
        return accepted.value_or(QVariant());
    }

    /// The empty name stands for the first part.
    template <typename Part>
    std::optional<Part> named(const QList<Part> &parts, const QString &name, const char *what)
    {
        QStringList names;
        for (const Part &part : parts) {
            if (name.isEmpty() || part.name == name)
                return part;
            names.append(part.name);
        }
        refuseUnknown("the scene", what, name, names);
        return {};
    }

    format::Scene played(const std::optional<format::Timeline> &chosen, bool isInteractive)
    {
        format::Scene scene = m_scene;
        QSet<QString> accompanying;
        for (format::Timeline &timeline : scene.timelines) {
            for (format::Marker &marker : timeline.markers)
                marker.pauses = marker.pauses && (m_request.hold > 0 || (!m_request.cues.isEmpty() && isInteractive));
            if (timeline.loops < 0 || format::isOnlySound(timeline))
                accompanying.insert(timeline.id);
        }
        scene.triggers.removeIf([&](const format::Trigger &trigger) {
            return !isInteractive && trigger.event == u"sceneStarted" &&
                   format::actionOf(trigger).target != u"variable" &&
                   format::actionOf(trigger).value != format::ActionKind::Value::Sound && trigger.action != u"burst" &&
                   !accompanying.contains(trigger.target);
        });
        if (chosen)
            scene.triggers.append({.target = chosen->id, .references = references(*chosen)});
        return scene;
    }

    QMap<QString, QString> references(const format::Timeline &timeline)
    {
        const QStringList keys = format::standInsByKey(timeline).keys();
        QMap<QString, QString> ids;
        for (auto given = m_request.references.begin(); given != m_request.references.end(); ++given) {
            if (!keys.contains(given.key()))
                refuseUnknown("the timeline " + qmlString(timeline.name), "key", given.key(), keys);
            else if (const auto item = named(m_scene.items, given.value(), "item"))
                ids.insert(given.key(), item->id);
        }
        return ids;
    }

    int frameRate(int natural)
    {
        if (!m_request.output.endsWith(u".gif", Qt::CaseInsensitive))
            return m_request.fps.value_or(natural);
        // A GIF counts time in hundredths of a second, and players slow down frames that last only one.
        if (m_request.fps > 50)
            refuse(QStringLiteral("a GIF can show at most 50 frames a second"));
        return m_request.fps.value_or(std::min(natural, 25));
    }

    /// An MP4 has no transparency.
    QColor background() const
    {
        QColor color = m_request.background;
        if (!m_request.output.endsWith(u".mp4", Qt::CaseInsensitive))
            return color.isValid() ? color : Qt::transparent;
        color.setAlpha(255);
        return m_request.background.isValid() ? color : Qt::black;
    }

    QSize size()
    {
        constexpr int longestSide = 16384;
        const double scale = m_request.width ? *m_request.width / m_scene.size.width() : 1;
        const QSize size = (m_scene.size * scale).toSize().expandedTo({1, 1});
        if (size.height() > longestSide)
            refuse(QStringLiteral("a picture can be at most %1 pixels high").arg(longestSide));
        return size;
    }

    void refuseUnknown(const QString &owner, const char *what, const QString &name, const QStringList &known)
    {
        constexpr int shown = 30;
        QStringList quoted;
        for (const QString &each : known.mid(0, shown))
            quoted.append(qmlString(each));
        refuse(owner + " has no " + what + (name.isEmpty() ? name : " named " + qmlString(name)) +
               (known.isEmpty() ? QString() : "; it has " + quoted.join(u", ") + (known.size() > shown ? ", …" : "")));
    }

    void refuse(const QString &cause) { error = error.isEmpty() ? cause : error; }

    const format::Scene &m_scene;
    const QUrl &m_sceneUrl;
    const RenderRequest &m_request;
};

} // namespace

std::optional<RenderPlan> planRender(const format::Scene &scene, const QUrl &sceneUrl, const RenderRequest &request,
                                     QString *error)
{
    RenderPlanner planner(scene, sceneUrl, request);
    const RenderPlan plan = planner.plan();
    *error = planner.error;
    return error->isEmpty() ? std::optional(plan) : std::nullopt;
}

} // namespace pirouette::designer
