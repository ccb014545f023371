# scripts/fuzz builds this folder as a project of its own, with only the sources that the readers need.
# Inside the main build the targets are only compiled, so that they keep up with the readers and are linted.
cmake_minimum_required(VERSION 3.22)
project(PirouetteFuzz LANGUAGES CXX)

file(GLOB targets CONFIGURE_DEPENDS fuzz_*.cpp)

if(NOT PROJECT_IS_TOP_LEVEL)
    add_library(fuzz_targets OBJECT ${targets})
    set_target_properties(fuzz_targets PROPERTIES AUTOMOC OFF)
    target_link_libraries(fuzz_targets PRIVATE PirouetteHeaders Qt6::Gui)
    pirouette_enable_warnings(fuzz_targets)
    return()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui)
find_package(glm REQUIRED)
include(../../cmake/PirouetteEncodings.cmake)

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only -fno-omit-frame-pointer ${sanitizers}
    -fsanitize=fuzzer-no-link -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/uncovered.txt)
add_link_options(-fsanitize=fuzzer ${sanitizers})

set(plugin ${PROJECT_SOURCE_DIR}/../../plugin)
file(GLOB_RECURSE core CONFIGURE_DEPENDS ${plugin}/core/curves/*.cpp ${plugin}/core/spring/*.cpp
    ${plugin}/core/wheel/*.cpp)
file(GLOB_RECURSE format CONFIGURE_DEPENDS ${plugin}/format/*.cpp)
file(GLOB_RECURSE entries CONFIGURE_DEPENDS ${plugin}/format/entries/*.cpp)
set_source_files_properties(${format} PROPERTIES UNITY_GROUP scenes)
set_source_files_properties(${core} ${entries} PROPERTIES UNITY_GROUP curves_and_entries)
add_library(readers STATIC ${core} ${format})
set_target_properties(readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_include_directories(readers PUBLIC ${plugin})
target_compile_definitions(readers PUBLIC PIROUETTE_STATIC PIROUETTE_VERSION="fuzz" _GLIBCXX_ASSERTIONS)
target_link_libraries(readers PUBLIC Qt6::Gui glm::glm)
pirouette_link_encodings(readers)

foreach(source IN LISTS targets)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE readers)
endforeach()
