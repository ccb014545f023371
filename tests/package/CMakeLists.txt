# Builds application/ against Pirouette in each way that the manual offers. The tests labelled "rebuild" compile the
# library twice more: each find_package test among them installs what the FetchContent test of its kind has built.
if(NOT PIROUETTE_INSTALL)
    return()
endif()
find_package(Git REQUIRED QUIET)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(other_qt MODULE other_qt.cpp)
    set_target_properties(other_qt PROPERTIES AUTOMOC OFF LIBRARY_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
    set(OTHER_QT ${CMAKE_CURRENT_BINARY_DIR}/libother_qt.so)
endif()
configure_file(settings.cmake.in settings.cmake @ONLY)
configure_file(cache.cmake.in cache.cmake @ONLY)

function(pirouette_add_package_test name script)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "KIND;NEEDS" "LABELS")
    add_test(NAME package/${name} COMMAND ${CMAKE_COMMAND} -DKIND=${arg_KIND} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    # Not the other tests' environment: linking alone has to find the module.
    set(environment QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software QML_DISABLE_DISK_CACHE=1 QML_IMPORT_PATH=
        ${PIROUETTE_NO_SPEAKERS})
    set_tests_properties(package/${name} PROPERTIES LABELS "package;${arg_LABELS}" TIMEOUT 1200
        FIXTURES_SETUP ${name} FIXTURES_REQUIRED "${arg_NEEDS}" ENVIRONMENT "${environment}")
endfunction()

pirouette_add_package_test(find_package find_package.cmake KIND main)
foreach(kind IN ITEMS shared static)
    pirouette_add_package_test(fetch_content_${kind} fetch_content.cmake KIND ${kind} LABELS rebuild)
    pirouette_add_package_test(find_package_${kind} find_package.cmake KIND ${kind} NEEDS fetch_content_${kind}
                               LABELS rebuild)
endforeach()
if(BUILD_SHARED_LIBS AND TARGET PirouetteProgram AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    pirouette_add_package_test(archives archives.cmake)
endif()
