# The .tar.gz and the .deb files that CPack makes.

set(CPACK_PACKAGE_NAME pirouette)
set(CPACK_PACKAGE_VENDOR Pirouette)
set(CPACK_PACKAGE_CONTACT "The Pirouette project")
set(CPACK_PACKAGE_DESCRIPTION
    "A QML module of curves, tweens, springs, prize wheels and reusable timelines,\nand a designer to make them in.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
string(TOLOWER "pirouette-${PROJECT_VERSION}-qt${Qt6_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR TGZ)

# A .deb can depend only on the system's Qt.
if(EXISTS /etc/debian_version AND Qt6_DIR MATCHES "^(/usr)?/lib/")
    list(APPEND CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION devel)
    # dpkg-shlibdeps finds the libraries. It sees neither what QML imports, nor that Qt's version must be exact.
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(modules qtqml qtqml-models qtqml-workerscript qtquick qtquick-window qtquick-shapes)
    if(PIROUETTE_BUILD_DESIGNER)
        list(APPEND modules qtquick-controls qtquick-templates qtquick-layouts qtquick-dialogs qt-labs-folderlistmodel)
    endif()
    list(TRANSFORM modules PREPEND qml6-module-)
    math(EXPR next_patch "${Qt6_VERSION_PATCH} + 1")
    string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS ${modules} qt6-qpa-plugins libqt6svg6 qt6-image-formats-plugins
           fonts-dejavu-core
           "libqt6qml6 (>= ${Qt6_VERSION})" "libqt6qml6 (<< ${Qt6_VERSION_MAJOR}.${Qt6_VERSION_MINOR}.${next_patch}~)")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-inter, fonts-noto-cjk, fonts-noto-color-emoji, libthai0, qml-qt6")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-declarative-dev, cmake")

    if(PIROUETTE_BUILD_AUDIO)
        set(CPACK_DEB_COMPONENT_INSTALL ON)
        set(CPACK_DEBIAN_MAIN_PACKAGE_NAME pirouette)
        set(CPACK_DEBIAN_MAIN_DESCRIPTION "${CPACK_PACKAGE_DESCRIPTION}")
        string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", pirouette-audio")
        set(CPACK_DEBIAN_AUDIO_PACKAGE_NAME pirouette-audio)
        set(CPACK_DEBIAN_AUDIO_DESCRIPTION
            "The QML module Pirouette.Audio, which plays WAV, Ogg, FLAC and MP3.\nPirouette works without it, in silence.")
        set(CPACK_DEBIAN_AUDIO_PACKAGE_DEPENDS "pirouette (= ${PROJECT_VERSION})")
        set(CPACK_DEBIAN_AUDIO_PACKAGE_RECOMMENDS "")
        set(CPACK_DEBIAN_AUDIO_PACKAGE_SUGGESTS qt6-multimedia-dev)
        set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/plugin)
    endif()
endif()

include(CPack)
