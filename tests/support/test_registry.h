#pragma once

#include <QObject>

namespace pirouette::test {

using Factory = QObject *(*)();

/// Makes a test class runnable under the base name of `file`.
bool registerTest(const char *file, Factory factory) noexcept;

} // namespace pirouette::test

/// Stands once in each tst_*.cpp, in place of QTEST_MAIN: the files of a suite share one program.
#define PIROUETTE_TEST(Class)                                                                                          \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        pirouette::test::registerTest(__FILE__, []() -> QObject * { return new (Class); });
