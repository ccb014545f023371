#pragma once

#include "core/export.h"

class QObject;
class QString;

namespace pirouette {

class Channel;

/// Warns at the place in QML where `object` is declared. For one that is declared nowhere, such as `Procedures`, that
/// is the place of the call. For a part of one of the module's own QML types, such as a PrizeWheel's DampingWheel, it
/// is where the application declares that type.
PIROUETTE_EXPORT void warn(const QObject *object, const QString &message);

// These explain what is allowed but is probably a slip, once for each place in QML.

void adviseOfSeconds(const QObject *object, const char *name, double ms);
void adviseOfAnchors(const QObject *object, const Channel &channel);
/// For a curve whose number is also a value of Curve.Direction.
void adviseOfDirection(const QObject *object);

} // namespace pirouette
