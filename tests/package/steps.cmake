# What the package tests share. They run in the folder that has settings.cmake.
include(${CMAKE_CURRENT_BINARY_DIR}/settings.cmake)
set(APPLICATION_DIR ${CMAKE_CURRENT_LIST_DIR}/application)

# Fails unless the command succeeds. Leaves what it printed in `output`.
function(run)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE text ERROR_VARIABLE text)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN}\ngave ${status}:\n${text}")
    endif()
    set(output "${text}" PARENT_SCOPE)
endfunction()

function(expect_match text pattern)
    if(NOT text MATCHES "${pattern}")
        message(FATAL_ERROR "Expected \"${pattern}\" in:\n${text}")
    endif()
endfunction()

# Fails unless the command fails, with words that match `pattern`.
function(expect_refusal pattern)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE text ERROR_VARIABLE text)
    if(status EQUAL 0)
        message(FATAL_ERROR "${ARGN}\nshould have failed:\n${text}")
    endif()
    string(REGEX REPLACE "[ \n]+" " " text "${text}")
    expect_match("${text}" "${pattern}")
endfunction()

function(expect_spin)
    run(${ARGN})
    expect_match("${output}" "Landed on Cake")
    if(output MATCHES "\\.qml:[0-9]+")
        message(FATAL_ERROR "The application printed a QML warning:\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

# Fails unless the command refuses a Qt that gives another version. It needs Linux, and does nothing elsewhere.
function(expect_other_qt_refused)
    if(OTHER_QT)
        expect_refusal("built for Qt ${QT_VERSION}, not Qt 6.99.1: build it again"
                       ${CMAKE_COMMAND} -E env LD_PRELOAD=${OTHER_QT} ${ARGN})
    endif()
endfunction()

# Fails if the program or library links what only sound needs. It needs Linux, and does nothing elsewhere.
function(expect_no_sound_libraries file)
    if(CMAKE_HOST_SYSTEM_NAME STREQUAL Linux)
        run(ldd ${file})
        expect_match("${output}" "libQt6Quick")
        if(output MATCHES "libsndfile|libQt6Multimedia|libPirouetteAudio")
            message(FATAL_ERROR "${file} links ${CMAKE_MATCH_0}:\n${output}")
        endif()
    endif()
endfunction()

# The sample lasts half a second.
function(expect_chime)
    run(${ARGN} ${SOURCE_DIR}/tests/audio/sounds/tone.ogg)
    expect_match("${output}" "Chimed for 500 ms")
endfunction()

set(CONFIGURE ${CMAKE_COMMAND} -G ${GENERATOR} -C ${WORK_DIR}/cache.cmake -S ${APPLICATION_DIR})

# Builds and runs the application, and lints it against the module's type information.
function(try_application build)
    run(${CONFIGURE} -B ${build} -DWITH_SOUND=${AUDIO} ${ARGN})
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    run(${CMAKE_COMMAND} --build ${build} --parallel ${cores})
    expect_spin(${build}/raffle)
    expect_match("${output}" "Widened to 340")
    expect_other_qt_refused(${build}/raffle)
    expect_no_sound_libraries(${build}/raffle)
    if(AUDIO)
        set(chime_qml ${APPLICATION_DIR}/Chime.qml)
        expect_chime(${build}/chime ${chime_qml})
    endif()

    file(READ ${build}/import_path.txt import_path)
    run(${QT_BIN}/qmllint -I ${import_path} ${APPLICATION_DIR}/Main.qml ${chime_qml})
    if(output MATCHES "Warning")
        message(FATAL_ERROR "qmllint does not know the module:\n${output}")
    endif()
    set(import_path ${import_path} PARENT_SCOPE)
endfunction()
