#include "format/variable_text.h"

#include "format/interaction_links.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace pirouette::format {

QString fillVariables(const QString &text, const VariableFiller &fill)
{
    static const QRegularExpression braces(QStringLiteral(R"(\{([^{}:\s]{1,200})(?::([0-9]))?\})"));
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : braces.globalMatch(text)) {
        if (const auto value = fill(match.captured(1), match.hasCaptured(2) ? match.captured(2).toInt() : -1)) {
            filled += text.mid(done, match.capturedStart() - done) + *value;
            done = match.capturedEnd();
        }
    }
    return filled + text.mid(done);
}

QString variableText(const QVariant &value, int decimals)
{
    if (value.typeId() == QMetaType::QColor)
        return colorText(value.value<QColor>());
    if (value.typeId() != QMetaType::Double)
        return value.toString();
    // Fifteen digits hide the noise of sums such as 0.1 + 0.2.
    const double number = QString::number(value.toDouble(), 'g', 15).toDouble();
    const double unit = std::pow(10.0, decimals < 0 ? 9 : decimals);
    const double rounded = std::abs(number) < 1e6 ? std::round(number * unit) / unit + 0.0 : number;
    return QString::number(rounded, 'f', decimals < 0 ? int{QLocale::FloatingPointShortest} : decimals);
}

namespace {

/// Calls `visit` with the id of an item and that of a variable, wherever the one's text or a key of it names the other.
void forEachShownVariable(const Scene &scene, const std::function<void(const QString &, const QString &)> &visit)
{
    if (scene.variables.isEmpty())
        return;
    QHash<QString, QString> ids;
    for (const Variable &variable : scene.variables)
        ids.insert(variable.name, variable.id);
    QSet<QString> texts;
    const auto search = [&](const QString &id, const QVariant &text) {
        fillVariables(text.toString(), [&](const QString &name, int) {
            if (ids.contains(name))
                visit(id, ids.value(name));
            return std::nullopt;
        });
    };
    for (const Item &item : scene.items) {
        if (kindOf(item).firstOf(Field::Type::Paragraph)) {
            texts.insert(item.id);
            search(item.id, item.properties.value(QStringLiteral("text")));
        }
    }
    for (const Timeline &timeline : scene.timelines) {
        for (const Track &track : timeline.tracks) {
            if (track.property != u"text" || !texts.contains(track.target.item))
                continue;
            for (const Key &key : track.keys)
                search(track.target.item, key.value.value);
        }
    }
}

} // namespace

QSet<QString> itemsShowingVariables(const Scene &scene)
{
    QSet<QString> showing;
    forEachShownVariable(scene, [&](const QString &item, const QString &) { showing.insert(item); });
    return showing;
}

QSet<QString> variablesUsedBy(const Scene &scene)
{
    QSet<QString> named;
    forEachShownVariable(scene, [&](const QString &, const QString &variable) { named.insert(variable); });
    forEachCondition(scene, [&](const Condition &condition) { named.insert(condition.source); });
    for (const Trigger &trigger : scene.triggers)
        named << trigger.source << trigger.target;
    for (const Machine &machine : scene.machines) {
        for (const Transition &transition : machine.transitions)
            named.insert(transition.source);
    }
    QSet<QString> used;
    for (const Variable &variable : scene.variables) {
        if (named.contains(variable.id))
            used.insert(variable.id);
    }
    return used;
}

} // namespace pirouette::format
