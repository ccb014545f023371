# Everything but main() is a static library, so that the tests start the application that users start.
pirouette_glob_sources(sources app commands controls document editor export panels)
file(GLOB_RECURSE views CONFIGURE_DEPENDS *.qml)
pirouette_flatten_resources(${views})

qt_add_library(PirouetteDesigner STATIC)
qt_add_qml_module(PirouetteDesigner
    URI Pirouette.Designer
    VERSION 1.0
    DEPENDENCIES QtQuick
    RESOURCE_PREFIX /qt-project.org/imports
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/designer-imports/Pirouette/Designer
    IMPORT_PATH ${PIROUETTE_IMPORTS}
    NO_CACHEGEN NO_LINT
    SOURCES ${sources}
    QML_FILES ${views})
file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} templates/*)
if(templates)
    qt_add_resources(PirouetteDesigner designer_templates PREFIX / FILES ${templates})
endif()
target_include_directories(PirouetteDesigner PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(PirouetteDesigner PUBLIC Pirouette PirouetteHeaders Qt6::Quick)
pirouette_include_header_folders(PirouetteDesigner ${sources})
pirouette_precompile_qt(PirouetteDesigner <QUndoStack> <QQuickWindow>)
pirouette_enable_warnings(PirouetteDesigner)

add_executable(pirouette main.cpp)
target_link_libraries(pirouette PRIVATE Pirouette::Pirouette PirouetteDesigner PirouetteDesignerplugin)
pirouette_enable_warnings(pirouette)
# The designer does not load the plugin, but the qml tool and an install need it straight after `./dev run`.
if(TARGET Pirouetteplugin)
    add_dependencies(pirouette Pirouetteplugin)
endif()
