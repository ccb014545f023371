# The install tree. Its parts find each other by relative paths, so it can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Qt's own layout, so that installing beside Qt needs no import path.
if(QT6_INSTALL_QML AND NOT IS_ABSOLUTE "${QT6_INSTALL_QML}" AND NOT QT6_INSTALL_QML MATCHES "^\\.\\.")
    set(default_qml_dir ${QT6_INSTALL_QML})
else()
    set(default_qml_dir ${CMAKE_INSTALL_LIBDIR}/qt6/qml)
endif()
set(PIROUETTE_INSTALL_QMLDIR ${default_qml_dir} CACHE STRING "Where QML modules go, relative to the prefix")
set(PIROUETTE_INSTALL_CMAKEDIR ${CMAKE_INSTALL_LIBDIR}/cmake/Pirouette)
# Sound is a component of its own, `audio`.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)

# Lets a target that is installed in `folder` find the library, and a Qt outside the system's folders.
function(pirouette_set_install_rpath target folder)
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
    file(RELATIVE_PATH path ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
    if(APPLE)
        set(origin @loader_path)
    else()
        set(origin $ORIGIN)
    endif()
    set_target_properties(${target} PROPERTIES INSTALL_RPATH ${origin}/${path} INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()

function(pirouette_install_module)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "RESOURCE_TARGETS;QML_FILES;SCENE_FILES")
    set(module_dir ${PIROUETTE_INSTALL_QMLDIR}/Pirouette)

    set_target_properties(Pirouette PROPERTIES EXPORT_NAME Module INSTALL_RPATH_USE_LINK_PATH ON)
    target_sources(PirouetteLink INTERFACE $<INSTALL_INTERFACE:${PIROUETTE_INSTALL_CMAKEDIR}/pirouette_link.cpp>)
    install(TARGETS Pirouette PirouetteLink EXPORT PirouetteTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/plugin/api/include/ TYPE INCLUDE)
    if(BUILD_SHARED_LIBS)
        set_target_properties(Pirouette PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
        pirouette_set_install_rpath(Pirouetteplugin ${module_dir})
        install(TARGETS Pirouetteplugin DESTINATION ${module_dir})
        if(TARGET PirouetteLibraryplugin)
            pirouette_set_install_rpath(PirouetteLibraryplugin ${module_dir}/Library)
            install(TARGETS PirouetteLibraryplugin DESTINATION ${module_dir}/Library)
            install(FILES ${PIROUETTE_IMPORTS}/Pirouette/Library/qmldir DESTINATION ${module_dir}/Library)
        endif()
    else()
        # Qt keeps a static module's resources and its plugin's registration in object libraries.
        install(TARGETS Pirouetteplugin ${arg_RESOURCE_TARGETS} EXPORT PirouetteTargets
                ARCHIVE DESTINATION ${module_dir} OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/pirouette)
    endif()
    install(FILES ${PIROUETTE_IMPORTS}/Pirouette/qmldir ${PIROUETTE_IMPORTS}/Pirouette/Pirouette.qmltypes
                  ${arg_QML_FILES}
            DESTINATION ${module_dir})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/qml/internal DESTINATION ${module_dir})
    install(FILES ${arg_SCENE_FILES} DESTINATION ${module_dir}/Scene)

    set(config ${PROJECT_BINARY_DIR}/package-config/PirouetteConfig)
    configure_package_config_file(${PROJECT_SOURCE_DIR}/cmake/PirouetteConfig.cmake.in ${config}.cmake
        INSTALL_DESTINATION ${PIROUETTE_INSTALL_CMAKEDIR} PATH_VARS PIROUETTE_INSTALL_QMLDIR)
    write_basic_package_version_file(${config}Version.cmake COMPATIBILITY SameMajorVersion)
    install(FILES ${config}.cmake ${config}Version.cmake ${PROJECT_SOURCE_DIR}/plugin/package/pirouette_link.cpp
            DESTINATION ${PIROUETTE_INSTALL_CMAKEDIR})
    install(EXPORT PirouetteTargets NAMESPACE Pirouette:: DESTINATION ${PIROUETTE_INSTALL_CMAKEDIR})
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pirouette RENAME copyright)
endfunction()

function(pirouette_install_audio)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" RESOURCE_TARGETS)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME audio)
    set(module_dir ${PIROUETTE_INSTALL_QMLDIR}/Pirouette/Audio)

    set_target_properties(PirouetteAudio PROPERTIES EXPORT_NAME AudioModule)
    target_sources(PirouetteAudioLink INTERFACE
                   $<INSTALL_INTERFACE:${PIROUETTE_INSTALL_CMAKEDIR}/pirouette_audio_link.cpp>)
    install(TARGETS PirouetteAudio PirouetteAudioLink EXPORT PirouetteAudioTargets)
    if(BUILD_SHARED_LIBS)
        pirouette_set_install_rpath(PirouetteAudio ${CMAKE_INSTALL_LIBDIR})
        pirouette_set_install_rpath(PirouetteAudioplugin ${module_dir})
        install(TARGETS PirouetteAudioplugin DESTINATION ${module_dir})
    else()
        install(TARGETS PirouetteAudioplugin ${arg_RESOURCE_TARGETS} EXPORT PirouetteAudioTargets
                ARCHIVE DESTINATION ${module_dir} OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/pirouette)
    endif()
    install(FILES ${PIROUETTE_IMPORTS}/Pirouette/Audio/qmldir
                  ${PIROUETTE_IMPORTS}/Pirouette/Audio/PirouetteAudio.qmltypes
            DESTINATION ${module_dir})
    install(FILES pirouette_audio_link.cpp DESTINATION ${PIROUETTE_INSTALL_CMAKEDIR})
    install(EXPORT PirouetteAudioTargets NAMESPACE Pirouette:: DESTINATION ${PIROUETTE_INSTALL_CMAKEDIR})
    set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/pirouette-audio)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_dir} RENAME copyright)
    install(FILES ${PROJECT_SOURCE_DIR}/cmake/audio-readme.txt DESTINATION ${doc_dir} RENAME README)
endfunction()

function(pirouette_install_designer)
    pirouette_set_install_rpath(PirouetteProgram ${CMAKE_INSTALL_BINDIR})
    install(TARGETS PirouetteProgram BUNDLE DESTINATION .)
    install(DIRECTORY docs qml/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pirouette)
    if(UNIX AND NOT APPLE)
        install(FILES packaging/pirouette.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
        install(FILES packaging/pirouette.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
        install(FILES packaging/pirouette.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    endif()
endfunction()
