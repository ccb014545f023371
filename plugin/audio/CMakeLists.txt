# The module Pirouette.Audio. It alone links libsndfile and Qt Multimedia.
pirouette_glob_sources(audio_sources ${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER audio_sources EXCLUDE REGEX "/pirouette_audio_link\\.cpp$")

if(BUILD_SHARED_LIBS)
    qt_add_library(PirouetteAudio SHARED)
    # loadSoundModule() looks for it beside the library, by this version.
    set_target_properties(PirouetteAudio PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                          LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/plugin)
else()
    qt_add_library(PirouetteAudio STATIC)
endif()
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    set(no_extra_qmldirs NO_GENERATE_EXTRA_QMLDIRS)
endif()
qt_add_qml_module(PirouetteAudio
    URI Pirouette.Audio
    VERSION 1.0
    DEPENDENCIES QtQuick Pirouette
    RESOURCE_PREFIX /qt-project.org/imports
    OUTPUT_DIRECTORY ${PIROUETTE_IMPORTS}/Pirouette/Audio
    OUTPUT_TARGETS resource_targets
    NO_CACHEGEN NO_LINT ${no_extra_qmldirs}
    SOURCES ${audio_sources})
# Qt looks up each plain name in the application's directory, which under FetchContent may not know Qt Multimedia.
target_link_libraries(PirouetteAudio PUBLIC Pirouette
                      PRIVATE $<BUILD_INTERFACE:PirouetteHeaders> $<BUILD_INTERFACE:Qt6::Multimedia>
                              $<INSTALL_INTERFACE:Qt6::Multimedia> ${PIROUETTE_SNDFILE})
target_include_directories(PirouetteAudio SYSTEM PRIVATE ${PIROUETTE_SNDFILE_INCLUDE_DIR})
pirouette_include_header_folders(PirouetteAudio ${audio_sources})
pirouette_enable_warnings(PirouetteAudio)

# What applications link. It alone makes `import Pirouette.Audio` work, with no import path.
add_library(PirouetteAudioLink INTERFACE)
add_library(Pirouette::Audio ALIAS PirouetteAudioLink)
set_target_properties(PirouetteAudioLink PROPERTIES EXPORT_NAME Audio)
target_sources(PirouetteAudioLink INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/pirouette_audio_link.cpp>)
target_link_libraries(PirouetteAudioLink INTERFACE PirouetteAudio PirouetteLink)
if(NOT BUILD_SHARED_LIBS)
    target_link_libraries(PirouetteAudioLink INTERFACE PirouetteAudioplugin)
endif()

if(PIROUETTE_INSTALL)
    pirouette_install_audio(RESOURCE_TARGETS ${resource_targets})
endif()
