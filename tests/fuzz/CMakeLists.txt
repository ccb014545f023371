# scripts/fuzz builds this folder as a project of its own, with only the sources that the readers need.
# The main build only lists the targets, so that they are linted.
cmake_minimum_required(VERSION 3.22)
project(PirouetteFuzz LANGUAGES CXX)

file(GLOB targets CONFIGURE_DEPENDS fuzz_*.cpp)

if(NOT PROJECT_IS_TOP_LEVEL)
    add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${targets})
    set_target_properties(fuzz_targets PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(fuzz_targets PRIVATE PirouetteHeaders Qt6::Gui)
    pirouette_enable_warnings(fuzz_targets)
    return()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui)
find_package(glm REQUIRED)
include(../../cmake/PirouetteListLibraries.cmake)

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only -fno-omit-frame-pointer -fsanitize=fuzzer-no-link ${sanitizers})
add_link_options(-fsanitize=fuzzer ${sanitizers})

set(plugin ${PROJECT_SOURCE_DIR}/../../plugin)
include_directories(${plugin})
add_compile_definitions(PIROUETTE_STATIC PIROUETTE_VERSION="fuzz" _GLIBCXX_ASSERTIONS)

# Tracing the comparisons in the core's arithmetic loops would take nearly all of a run.
file(GLOB core CONFIGURE_DEPENDS ${plugin}/core/curves/*.cpp ${plugin}/core/spring/*.cpp ${plugin}/core/wheel/*.cpp)
add_library(core STATIC ${core} ${plugin}/core/spelling.cpp)
target_compile_options(core PRIVATE -fno-sanitize-coverage=trace-cmp)

file(GLOB_RECURSE format CONFIGURE_DEPENDS ${plugin}/format/*.cpp)
# It needs Qt Quick, and no reader calls it.
list(FILTER format EXCLUDE REGEX "/path_shape\\.cpp$")
add_library(readers STATIC ${format})
target_link_libraries(readers PUBLIC core Qt6::Gui glm::glm)
set_target_properties(core readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
pirouette_link_encodings(readers)
pirouette_link_archives(readers)

foreach(source IN LISTS targets)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE readers)
endforeach()
