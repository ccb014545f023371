#pragma once

#include "document/logic/named_parts.h"

/// Triggers, transitions, conditions and bindings in plain words.
namespace pirouette::designer {

/// "coins is at least 5"
QString conditionSentence(const NamedParts &parts, const format::Condition &condition);
/// "knob is clicked". `source` and `name` may be empty.
QString eventSentence(const NamedParts &parts, const QString &event, const QString &source, const QString &name);
/// "knob is clicked and coins is at least 5"
QString causeSentence(const NamedParts &parts, const format::Trigger &trigger);
/// "toggle on"
QString actionSentence(const NamedParts &parts, const format::Trigger &trigger);
/// "off → on"
QString transitionWay(const format::Machine &machine, const format::Transition &transition);
/// "500 ms have passed and on is off"
QString transitionSentence(const NamedParts &parts, const format::Transition &transition);
/// "coins × 2"
QString bindingSentence(const NamedParts &parts, const format::Binding &binding);
/// As a sentence has it: text is in quotes, and a flag is on or off.
QString valuePhrase(const QVariant &value);

} // namespace pirouette::designer
