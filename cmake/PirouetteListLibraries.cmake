# The libraries that the reader of entry lists needs.
include(CheckCXXSourceCompiles)

# Qt 6.4 decodes Unicode and Latin-1 only. Entry lists also come in Windows-1252, GBK, Big5 and Shift-JIS, which iconv
# reads. It is part of the C library on Linux and of the system on macOS; on Windows, install libiconv.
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

# A workbook is a zip archive. Qt's own reader of those is private, and unpacks without a limit.
function(pirouette_link_archives target)
    # Not libzip's CMake package: Debian's fails unless its command-line tools are installed too.
    find_path(PIROUETTE_LIBZIP_INCLUDE_DIR zip.h)
    find_library(PIROUETTE_LIBZIP zip)
    if(NOT PIROUETTE_LIBZIP_INCLUDE_DIR OR NOT PIROUETTE_LIBZIP)
        message(WARNING "libzip was not found, so this Pirouette will not read .xlsx files")
        return()
    endif()
    target_compile_definitions(${target} PRIVATE PIROUETTE_HAS_LIBZIP)
    target_include_directories(${target} SYSTEM PRIVATE ${PIROUETTE_LIBZIP_INCLUDE_DIR})
    target_link_libraries(${target} PRIVATE ${PIROUETTE_LIBZIP})
endfunction()
