#pragma once

#include "engine/timeline/references.h"
#include "types/curve_property.h"

#include <QObject>
#include <qqmlregistration.h>

namespace pirouette {

/// A track, clip, key or marker declared in QML. It only holds a piece of a timeline's plain value, and tells its
/// director when that changes.
class PIROUETTE_EXPORT TimelinePart : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    using QObject::QObject;
    ~TimelinePart() override;

    /// The track or director that it stands in.
    void setHolder(QObject *holder) { m_holder = holder; }
    void contentChanged();

signals:
    /// The notifier of all its properties.
    void changed();

protected:
    template <typename T>
    void assign(T &field, const T &value)
    {
        if (field == value)
            return;
        field = value;
        contentChanged();
    }
    void assignTime(const char *name, double &field, double ms);
    void assignCurve(const char *name, CurveProperty &field, const QJSValue &curve);

private:
    void tellDirector(bool quietly);

    QPointer<QObject> m_holder;
};

} // namespace pirouette
