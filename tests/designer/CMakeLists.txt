if(NOT PIROUETTE_BUILD_DESIGNER)
    return()
endif()

pirouette_add_test_program(designer_tests ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(designer_tests PRIVATE PirouetteDesigner PirouetteDesignerplugin)
# QML_DISABLE_DISK_CACHE would also turn off the precompiled QML that users run.
get_directory_property(tests TESTS)
list(TRANSFORM PIROUETTE_TEST_ENVIRONMENT REPLACE "QML_DISABLE_DISK_CACHE=1"
     "QML_DISK_CACHE_PATH=${CMAKE_CURRENT_BINARY_DIR}/qmlcache")
set_tests_properties(${tests} PROPERTIES ENVIRONMENT "${PIROUETTE_TEST_ENVIRONMENT}")
# The longest test starts first, so that it does not run alone at the end.
set_tests_properties(designer/random_edits PROPERTIES COST 100 TIMEOUT 900)

# The benchmark prints figures, and is not a test.
get_target_property(test_sources designer_tests SOURCES)
list(FILTER test_sources EXCLUDE REGEX "/designer_bench\\.cpp$")
set_target_properties(designer_tests PROPERTIES SOURCES "${test_sources}")
add_executable(designer_bench EXCLUDE_FROM_ALL bench/designer_bench.cpp)
target_link_libraries(designer_bench PRIVATE Pirouette::Pirouette PirouetteDesigner PirouetteDesignerplugin Qt6::Test)
pirouette_enable_warnings(designer_bench)
add_dependencies(benchmarks designer_bench)
