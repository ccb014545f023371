# The core is a target of its own, so that it cannot reach Qt.
pirouette_glob_sources(core_sources core)
add_library(PirouetteCore OBJECT ${core_sources})
set_target_properties(PirouetteCore PROPERTIES AUTOMOC OFF)

pirouette_glob_sources(sources format engine api)
list(APPEND sources package/qt_version_check.cpp)
pirouette_glob_sources(type_sources types visuals scene)
file(GLOB controls CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
file(GLOB internal_controls CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/internal/*.qml)
pirouette_flatten_resources(${controls})
# Qt 6.4 exports even the types that are marked internal, which would hide users' files of the same names.
foreach(file IN LISTS internal_controls)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS internal/${name} QT_QML_SKIP_QMLDIR_ENTRY TRUE)
endforeach()

# The module Pirouette.Scene has only QML files, so it lives in this one's resources and needs no library of its own.
file(GLOB scene_types CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/scene/*.qml)
set(scene_qmldir ${PIROUETTE_IMPORTS}/Pirouette/Scene/qmldir)
set(scene_entries "module Pirouette.Scene\ndepends Pirouette\n")
foreach(file IN LISTS scene_types)
    cmake_path(GET file STEM type)
    string(APPEND scene_entries "${type} 1.0 ${type}.qml\n")
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS Scene/${type}.qml QT_QML_SKIP_QMLDIR_ENTRY TRUE)
endforeach()
file(CONFIGURE OUTPUT ${scene_qmldir} CONTENT "${scene_entries}")
set_source_files_properties(${scene_qmldir} PROPERTIES QT_RESOURCE_ALIAS Scene/qmldir)

if(BUILD_SHARED_LIBS)
    qt_add_library(Pirouette SHARED)
else()
    qt_add_library(Pirouette STATIC)
endif()
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    set(no_extra_qmldirs NO_GENERATE_EXTRA_QMLDIRS)
endif()
# Elsewhere, deployment moves plugins out of their modules' folders, so the checking plugin would not find the library.
if(BUILD_SHARED_LIBS AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(own_plugin NO_CREATE_PLUGIN_TARGET PLUGIN_TARGET Pirouetteplugin)
    set(library_module Pirouette.Library)
endif()
qt_add_qml_module(Pirouette
    URI Pirouette
    VERSION 1.0
    DEPENDENCIES QtQuick QtQuick.Shapes ${library_module}
    RESOURCE_PREFIX /qt-project.org/imports
    OUTPUT_DIRECTORY ${PIROUETTE_IMPORTS}/Pirouette
    OUTPUT_TARGETS resource_targets
    NO_CACHEGEN NO_LINT ${no_extra_qmldirs} ${own_plugin}
    SOURCES ${sources} ${type_sources}
    QML_FILES ${controls} ${internal_controls} ${scene_types}
    RESOURCES ${scene_qmldir})
target_sources(Pirouette PRIVATE $<TARGET_OBJECTS:PirouetteCore>)
target_link_libraries(Pirouette PUBLIC Qt6::Quick
                      PRIVATE $<BUILD_INTERFACE:Qt6::QmlPrivate> $<BUILD_INTERFACE:Qt6::QuickPrivate>)
target_include_directories(Pirouette PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api/include>)
if(NOT BUILD_SHARED_LIBS)
    target_compile_definitions(Pirouette INTERFACE PIROUETTE_STATIC)
endif()
pirouette_include_header_folders(Pirouette ${type_sources})
pirouette_precompile_qt(Pirouette)
pirouette_link_encodings(Pirouette)
pirouette_link_archives(Pirouette)

# What the designer and the tests need to use the module's private C++.
add_library(PirouetteHeaders INTERFACE)
target_include_directories(PirouetteHeaders INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(PirouetteHeaders INTERFACE glm::glm)
target_compile_definitions(PirouetteHeaders INTERFACE
    PIROUETTE_VERSION="${PROJECT_VERSION}" $<$<NOT:$<BOOL:${BUILD_SHARED_LIBS}>>:PIROUETTE_STATIC>)

foreach(target IN ITEMS PirouetteCore Pirouette)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:PirouetteHeaders>)
    target_compile_definitions(${target} PRIVATE PIROUETTE_BUILDING)
    pirouette_enable_warnings(${target})
endforeach()

# What applications link. It alone makes `import Pirouette` work, with no import path.
add_library(PirouetteLink INTERFACE)
add_library(Pirouette::Pirouette ALIAS PirouetteLink)
set_target_properties(PirouetteLink PROPERTIES EXPORT_NAME Pirouette)
target_sources(PirouetteLink INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/package/pirouette_link.cpp>)
target_link_libraries(PirouetteLink INTERFACE Pirouette)
if(NOT BUILD_SHARED_LIBS)
    target_link_libraries(PirouetteLink INTERFACE Pirouetteplugin)
endif()

# The module's plugin checks Qt's version, and then loads the library through the plugin of Pirouette.Library. That
# module has no types. Deployment tools follow `depends` to it, and its link to the library.
if(own_plugin)
    file(CONFIGURE OUTPUT ${PIROUETTE_IMPORTS}/Pirouette/Library/qmldir
         CONTENT "module Pirouette.Library\noptional plugin PirouetteLibraryplugin\n")
    add_library(PirouetteLibraryplugin MODULE)
    target_link_libraries(PirouetteLibraryplugin PRIVATE Pirouette::Pirouette)
    set_target_properties(PirouetteLibraryplugin PROPERTIES AUTOMOC OFF
                          LIBRARY_OUTPUT_DIRECTORY $<1:${PIROUETTE_IMPORTS}/Pirouette/Library>)

    add_library(Pirouetteplugin MODULE package/checking_plugin.cpp)
    target_include_directories(Pirouetteplugin PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(Pirouetteplugin PRIVATE Qt6::Qml ${CMAKE_DL_LIBS})
    target_compile_definitions(Pirouetteplugin PRIVATE
        QT_PLUGIN PIROUETTE_LIBRARY_PLUGIN="Library/$<TARGET_FILE_NAME:PirouetteLibraryplugin>")
    set_target_properties(Pirouetteplugin PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:${PIROUETTE_IMPORTS}/Pirouette>)
    pirouette_enable_warnings(Pirouetteplugin)
    add_dependencies(Pirouetteplugin PirouetteLibraryplugin)
endif()

if(PIROUETTE_INSTALL)
    pirouette_install_module(RESOURCE_TARGETS ${resource_targets} QML_FILES ${controls}
                             SCENE_FILES ${scene_types} ${scene_qmldir})
endif()
