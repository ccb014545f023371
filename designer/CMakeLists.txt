# Everything but main() is a static library, so that the tests start the application that users start.
pirouette_glob_sources(sources app commands controls document editor export panels)
file(GLOB_RECURSE views CONFIGURE_DEPENDS *.qml)
pirouette_flatten_resources(${views})

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

qt_add_library(PirouetteDesigner STATIC)
# Byte code spares the first start the parsing. Compiling the QML to C++ as well would lengthen every build.
set_target_properties(PirouetteDesigner PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(PirouetteDesigner
    URI Pirouette.Designer
    VERSION 1.0
    DEPENDENCIES QtQuick Pirouette
    RESOURCE_PREFIX /qt-project.org/imports
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/designer-imports/Pirouette/Designer
    IMPORT_PATH ${PIROUETTE_IMPORTS}
    NO_LINT
    SOURCES ${sources}
    QML_FILES ${views})
file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} templates/*)
if(templates)
    qt_add_resources(PirouetteDesigner designer_templates PREFIX / FILES ${templates})
endif()
# Help shows the manual. The README's animation is large, and could not play there.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
list(FILTER manual INCLUDE REGEX "\\.(md|png|jpg|svg|gif)$")
list(FILTER manual EXCLUDE REGEX "/hero\\.gif$")
qt_add_resources(PirouetteDesigner designer_manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
                 FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})
target_include_directories(PirouetteDesigner PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(PirouetteDesigner PUBLIC Pirouette PirouetteHeaders Qt6::Quick PRIVATE Qt6::GuiPrivate)
pirouette_include_header_folders(PirouetteDesigner ${sources})
pirouette_precompile_qt(PirouetteDesigner <QUndoStack> <QQuickWindow>)
pirouette_enable_warnings(PirouetteDesigner)

# The target cannot have the program's name: where case is ignored, its build files would be those of Pirouette.
add_executable(PirouetteProgram main.cpp)
add_executable(pirouette ALIAS PirouetteProgram)
set_target_properties(PirouetteProgram PROPERTIES OUTPUT_NAME pirouette)
target_link_libraries(PirouetteProgram PRIVATE Pirouette::Pirouette PirouetteDesigner PirouetteDesignerplugin)
pirouette_enable_warnings(PirouetteProgram)
# The designer does not load the plugin, but the qml tool and an install need it straight after `./dev run`.
if(TARGET Pirouetteplugin)
    add_dependencies(PirouetteProgram Pirouetteplugin)
endif()
# A shared designer loads sound if it is installed, so that its package does not depend on Qt Multimedia.
if(PIROUETTE_BUILD_AUDIO AND BUILD_SHARED_LIBS)
    add_dependencies(PirouetteProgram PirouetteAudioplugin)
elseif(PIROUETTE_BUILD_AUDIO)
    target_link_libraries(PirouetteProgram PRIVATE Pirouette::Audio)
endif()
