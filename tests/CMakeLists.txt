find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

# No test is heard on the machine's own speakers.
set(PIROUETTE_NO_SPEAKERS QT_AUDIO_BACKEND=pulseaudio PULSE_SERVER=unix:${CMAKE_CURRENT_BINARY_DIR}/no-sound-server)
set(PIROUETTE_TEST_ENVIRONMENT QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software QML_DISABLE_DISK_CACHE=1
    QML_IMPORT_PATH=${PIROUETTE_IMPORTS} ${PIROUETTE_NO_SPEAKERS})

function(pirouette_add_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${PIROUETTE_TEST_ENVIRONMENT}" TIMEOUT 300)
endfunction()

# Builds the folders into one program, and makes each tst_*.cpp in them a test named folder/file.
function(pirouette_add_test_program target)
    pirouette_glob_sources(sources ${ARGN})
    add_executable(${target} ${sources} ${PROJECT_SOURCE_DIR}/tests/support/test_main.cpp)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${target} PRIVATE Pirouette::Pirouette PirouetteHeaders Qt6::Test)
    target_compile_definitions(${target} PRIVATE PIROUETTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    pirouette_link_archives(${target})
    pirouette_enable_warnings(${target})
    # The tests' own code runs once, so optimising it costs more than it saves.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    # The programs share one precompiled header, which must see the same definitions in each.
    target_compile_options(${target} PRIVATE -UQT_TESTCASE_BUILDDIR -UQT_TESTCASE_SOURCEDIR)
    if(target STREQUAL module_tests)
        pirouette_precompile_qt(${target} <QTest> <QSignalSpy>)
    else()
        target_precompile_headers(${target} REUSE_FROM module_tests)
    endif()
    foreach(source IN LISTS sources)
        if(source MATCHES "/([^/]+)/(tst_([^/]+))\\.cpp$")
            pirouette_add_test(${CMAKE_MATCH_1}/${CMAKE_MATCH_3} ${target} ${CMAKE_MATCH_2})
        endif()
    endforeach()
endfunction()

pirouette_add_test_program(module_tests core format engine scene docs)
add_executable(raffle_process support/raffle_process.cpp)
target_link_libraries(raffle_process PRIVATE Pirouette::Pirouette)
pirouette_enable_warnings(raffle_process)
add_dependencies(module_tests raffle_process)
# A process chooses its render loop once.
pirouette_add_test(engine/layout_frames_threaded module_tests tst_layout_frames)
set_property(TEST engine/layout_frames APPEND PROPERTY ENVIRONMENT QSG_RENDER_LOOP=basic)
set_property(TEST engine/layout_frames_threaded APPEND PROPERTY ENVIRONMENT QSG_RENDER_LOOP=threaded)
add_custom_target(benchmarks)

add_executable(qml_tests qml/main.cpp)
target_link_libraries(qml_tests PRIVATE Qt6::QuickTest Qt6::Qml)
pirouette_enable_warnings(qml_tests)
file(GLOB qml_tests CONFIGURE_DEPENDS qml/tst_*.qml)
foreach(file IN LISTS qml_tests)
    string(REGEX REPLACE ".*/tst_(.+)\\.qml" "qml/\\1" name ${file})
    pirouette_add_test(${name} qml_tests -input ${file})
endforeach()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
