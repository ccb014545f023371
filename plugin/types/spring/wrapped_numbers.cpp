#include "types/spring/wrapped_numbers.h"

namespace pirouette {
namespace {

/// It is withdrawn as the library is unloaded.
template <typename From, typename To>
class Conversion
{
public:
    Conversion()
    {
        const auto convert = [](const void *from, void *to) {
            const QVariant value(*static_cast<const From *>(from));
            *static_cast<To *>(to) = value.value<To>();
            return value.isValid();
        };
        m_isOwn = !QMetaType::hasRegisteredConverterFunction<From, To>() &&
                  QMetaType::registerConverterFunction(convert, QMetaType::fromType<From>(), QMetaType::fromType<To>());
    }

    ~Conversion()
    {
        if (m_isOwn)
            QMetaType::unregisterConverterFunction(QMetaType::fromType<From>(), QMetaType::fromType<To>());
    }

    Q_DISABLE_COPY_MOVE(Conversion)

private:
    bool m_isOwn;
};

} // namespace

void convertWrappedNumbers()
{
    static const Conversion<QVariant, double> toNumber;
    static const Conversion<double, QVariant> fromNumber;
    static const Conversion<int, QVariant> fromWholeNumber;
}

QVariant unwrapped(const QVariant &value)
{
    return value.metaType() == QMetaType::fromType<QVariant>() ? *static_cast<const QVariant *>(value.constData())
                                                               : value;
}

} // namespace pirouette
