#include "types/timeline/timeline_part.h"

#include "types/bad_input.h"
#include "types/curve.h"
#include "types/timeline/timeline_director.h"

namespace pirouette {

TimelinePart::~TimelinePart()
{
    tellDirector(true);
}

void TimelinePart::contentChanged()
{
    const QPointer alive(this);
    tellDirector(false);
    if (alive)
        emit changed();
}

void TimelinePart::tellDirector(bool quietly)
{
    if (auto *part = qobject_cast<TimelinePart *>(m_holder))
        part->tellDirector(quietly);
    else if (auto *director = qobject_cast<TimelineDirector *>(m_holder))
        director->timelineChanged(quietly);
}

void TimelinePart::assignTime(const char *name, double &field, double ms)
{
    if (checkTime(this, name, ms))
        assign(field, ms);
}

void TimelinePart::assignCurve(const char *name, CurveProperty &field, const QJSValue &curve)
{
    if (!field.assign(this, name, curve))
        return;
    if (const auto *object = qobject_cast<Curve *>(curve.toQObject()))
        connect(object, &Curve::shapeChanged, this, &TimelinePart::contentChanged, Qt::UniqueConnection);
    contentChanged();
}

} // namespace pirouette
