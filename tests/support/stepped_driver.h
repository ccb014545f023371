#pragma once

#include <QAnimationDriver>

namespace pirouette::test {

/// Once it is installed, Qt's own animations move only when told.
class SteppedDriver : public QAnimationDriver
{
public:
    qint64 elapsed() const override { return m_time; }

    void tick(int ms)
    {
        m_time += ms;
        advance();
    }

private:
    void start() override
    {
        m_time = 0;
        QAnimationDriver::start();
    }

    qint64 m_time = 0;
};

} // namespace pirouette::test
