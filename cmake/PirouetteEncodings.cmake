# Qt 6.4 decodes Unicode and Latin-1 only. Entry lists also come in Windows-1252, GBK, Big5 and Shift-JIS, which iconv
# reads. It is part of the C library on Linux and of the system on macOS; on Windows, install libiconv.
include(CheckCXXSourceCompiles)

function(pirouette_link_encodings target)
    # Qt's include folders may hold GNU libiconv's header, as conda's do, and that hides the C library's.
    set(CMAKE_REQUIRED_LIBRARIES Qt6::Gui)
    check_cxx_source_compiles("#include <iconv.h>\nint main() { return iconv_close(iconv_open(\"\", \"\")); }"
                              PIROUETTE_ICONV_IS_BUILT_IN)
    if(PIROUETTE_ICONV_IS_BUILT_IN)
        return()
    endif()
    set(Iconv_IS_BUILT_IN FALSE)
    list(APPEND CMAKE_PREFIX_PATH ${QT6_INSTALL_PREFIX})
    find_package(Iconv REQUIRED)
    target_include_directories(${target} PRIVATE ${Iconv_INCLUDE_DIRS})
    target_link_libraries(${target} PRIVATE ${Iconv_LIBRARIES})
endfunction()
