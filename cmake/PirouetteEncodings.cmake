# Qt 6.4 decodes Unicode and Latin-1 only. Entry lists also come in Windows-1252, GBK, Big5 and Shift-JIS, which iconv
# reads. It is part of the C library on Linux and of the system on macOS; on Windows, install libiconv.
find_package(Iconv REQUIRED)

function(pirouette_link_encodings target)
    if(NOT Iconv_IS_BUILT_IN)
        target_include_directories(${target} PRIVATE ${Iconv_INCLUDE_DIRS})
        target_link_libraries(${target} PRIVATE ${Iconv_LIBRARIES})
    endif()
endfunction()
