# What every target of the project shares.

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    find_program(PIROUETTE_CCACHE ccache)
    if(PIROUETTE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        # The sloppiness is what ccache needs to cache files that use a precompiled header.
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
            CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${PIROUETTE_CCACHE})
    endif()
endif()

function(pirouette_enable_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${PIROUETTE_WERROR}>:/WX>)
    else()
        # Designated initialisers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                               $<$<BOOL:${PIROUETTE_WERROR}>:-Werror>)
    endif()
endfunction()

function(pirouette_precompile_qt target)
    target_precompile_headers(${target} PRIVATE
        <QColor> <QJSValue> <QJsonObject> <QPointer> <QQmlEngine> <QQuickItem> <QVariant> <cmath> <memory> ${ARGN})
endfunction()

# Lists the C++ files in and below the folders given.
function(pirouette_glob_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Qt's generated type registration includes each header by its bare name.
function(pirouette_include_header_folders target)
    list(FILTER ARGN INCLUDE REGEX "\\.h$")
    list(TRANSFORM ARGN REPLACE "/[^/]+$" "")
    list(REMOVE_DUPLICATES ARGN)
    target_include_directories(${target} PRIVATE ${ARGN})
endfunction()

# Puts files at the top of their QML module, whatever folder they are kept in.
function(pirouette_flatten_resources)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
        if(name MATCHES "\\.qml$")
            file(STRINGS ${file} singleton REGEX "^pragma Singleton")
            if(singleton)
                set_source_files_properties(${file} PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
            endif()
        endif()
    endforeach()
endfunction()
