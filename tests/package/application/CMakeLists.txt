# Someone else's application. It gets Pirouette as docs/installing.md says.
cmake_minimum_required(VERSION 3.22)
project(Raffle LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Quick)
set(CMAKE_AUTOMOC ON)

if(PIROUETTE_URL)
    include(FetchContent)
    FetchContent_Declare(Pirouette GIT_REPOSITORY ${PIROUETTE_URL} GIT_TAG main)
    FetchContent_MakeAvailable(Pirouette)
    if(TARGET PirouetteProgram OR TARGET module_tests)
        message(FATAL_ERROR "As a subproject, Pirouette must build no designer and no tests.")
    endif()
elseif(WITH_SOUND)
    find_package(Pirouette 0.1 REQUIRED COMPONENTS Audio)
else()
    find_package(Pirouette 0.1 REQUIRED)
endif()

qt_add_executable(raffle raffle_main.cpp)
qt_add_qml_module(raffle URI Raffle VERSION 1.0 RESOURCE_PREFIX / QML_FILES Main.qml NO_CACHEGEN
                  IMPORT_PATH ${Pirouette_QML_IMPORT_PATH})
target_link_libraries(raffle PRIVATE Pirouette::Pirouette)

if(WITH_SOUND)
    qt_add_executable(chime chime_main.cpp)
    target_link_libraries(chime PRIVATE Pirouette::Audio)
endif()

file(GENERATE OUTPUT import_path.txt CONTENT ${Pirouette_QML_IMPORT_PATH})
