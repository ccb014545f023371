# Finds what Pirouette.Audio needs, and sets the option that builds it.

find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
# Not libsndfile's CMake package, which Debian does not ship.
find_path(PIROUETTE_SNDFILE_INCLUDE_DIR sndfile.h)
find_library(PIROUETTE_SNDFILE sndfile)
set(audio_needs "Qt Multimedia ${Qt6_VERSION} and libsndfile 1.1 or newer")
set(audio_found OFF)
if(TARGET Qt6::Multimedia AND PIROUETTE_SNDFILE AND PIROUETTE_SNDFILE_INCLUDE_DIR)
    file(STRINGS ${PIROUETTE_SNDFILE_INCLUDE_DIR}/sndfile.h reads_mp3 REGEX SF_FORMAT_MPEG)
    if(reads_mp3)
        set(audio_found ON)
    endif()
endif()

# Until they are found the option is not cached, so that installing them later turns it on.
if(audio_found)
    option(PIROUETTE_BUILD_AUDIO "Build the module Pirouette.Audio" ON)
elseif(PIROUETTE_BUILD_AUDIO)
    message(FATAL_ERROR "PIROUETTE_BUILD_AUDIO needs ${audio_needs}")
else()
    message(STATUS "Pirouette.Audio is left out: it needs ${audio_needs}")
endif()
