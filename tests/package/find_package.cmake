# find_package, on an install tree that has been moved. Unless it is the main one, its build is gone too.
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

set(work ${WORK_DIR}/installed-${KIND})
set(prefix "${work}/moved here")
file(REMOVE_RECURSE ${work})
set(build ${WORK_DIR}/fetched-${KIND}/build)
if(KIND STREQUAL main)
    set(build ${BUILD_DIR})
endif()
run(${CMAKE_COMMAND} --install ${build} --prefix ${work}/first)
file(RENAME ${work}/first ${prefix})
file(REMOVE_RECURSE ${WORK_DIR}/fetched-${KIND})

try_application(${work}/build -DPirouette_ROOT=${prefix})

# Without the component, nothing looks for Qt Multimedia. With it, what is missing is named.
set(no_multimedia -DPirouette_ROOT=${prefix} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Multimedia=ON)
run(${CONFIGURE} -B ${work}/silent ${no_multimedia})
expect_refusal("Audio needs Pirouette.Audio to be installed, and Qt Multimedia"
               ${CONFIGURE} -B ${work}/silent ${no_multimedia} -DWITH_SOUND=ON)

# qmllint knows every type that the manual has a heading for, and refuses what is not there.
file(GLOB pages ${SOURCE_DIR}/docs/reference/*.md)
set(properties "")
foreach(page IN LISTS pages)
    file(STRINGS ${page} types REGEX "^## [A-Z][A-Za-z]+$")
    list(TRANSFORM types REPLACE "^## " "")
    foreach(type IN LISTS types)
        file(STRINGS ${import_path}/Pirouette/Pirouette.qmltypes exported REGEX "\"Pirouette/${type} ")
        if(exported OR EXISTS ${SOURCE_DIR}/qml/${type}.qml)
            # An inherited property shows that it knows the type's bases too.
            string(APPEND properties "    property ${type} a${type}\n"
                                     "    property string nameOf${type}: a${type}.objectName\n")
        endif()
    endforeach()
endforeach()
file(WRITE ${work}/Known.qml "import QtQuick\nimport Pirouette\nPoseItem {\n${properties}}\n")
run(${QT_BIN}/qmllint -I ${import_path} ${work}/Known.qml)
if(output MATCHES "Warning")
    message(FATAL_ERROR "qmllint does not know every type:\n${output}")
endif()
file(WRITE ${work}/Misspelt.qml "import Pirouette\nPoseItem { xScael: 2 }\n")
execute_process(COMMAND ${QT_BIN}/qmllint -I ${import_path} ${work}/Misspelt.qml OUTPUT_VARIABLE text ERROR_VARIABLE text)
expect_match("${text}" "Warning[^\n]*xScael")

# It knows a handle's type, although the methods that return one have a double for Python.
file(WRITE ${work}/Handles.qml "import Pirouette\nTimelineDirector {\n    id: root\n"
                               "    onStarted: root.play({}).stopp()\n"
                               "    onFinished: Procedures.to(root, {}, {}).pausse()\n}\n")
execute_process(COMMAND ${QT_BIN}/qmllint -I ${import_path} ${work}/Handles.qml OUTPUT_VARIABLE text ERROR_VARIABLE text)
expect_match("${text}" "stopp[^\n]*MotionHandle.*pausse[^\n]*MotionHandle")

if(KIND STREQUAL shared OR (KIND STREQUAL main AND SHARED))
    expect_spin(${QT_BIN}/qml -I ${import_path} ${APPLICATION_DIR}/Main.qml)
    expect_other_qt_refused(${QT_BIN}/qml -I ${import_path} ${APPLICATION_DIR}/Main.qml)
    if(AUDIO)
        expect_chime(${QT_BIN}/qml -I ${import_path} ${APPLICATION_DIR}/Chime.qml --)
    endif()

    # Deployment tools find the library as this does: from the imports to their plugins, and from those to their links.
    if(CMAKE_HOST_SYSTEM_NAME STREQUAL Linux)
        run(${QT_LIBEXEC}/qmlimportscanner -rootPath ${APPLICATION_DIR} -importPath ${import_path})
        expect_match("${output}" "\"plugin\": \"PirouetteLibraryplugin\"")
        run(ldd ${import_path}/Pirouette/Library/libPirouetteLibraryplugin.so)
        expect_match("${output}" "moved here/[^\n]*libPirouette")
    endif()

    # As if it had been built with another Qt.
    file(GLOB_RECURSE config ${prefix}/PirouetteConfig.cmake)
    file(READ ${config} text)
    string(REPLACE ${QT_VERSION} 6.3.9 text "${text}")
    file(WRITE ${config} "${text}")
    expect_refusal("built for Qt 6.3.9, not Qt ${QT_VERSION}" ${CONFIGURE} -B ${work}/build)
endif()
