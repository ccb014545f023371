if(NOT PIROUETTE_BUILD_AUDIO)
    return()
endif()

pirouette_add_test_program(audio_tests ${CMAKE_CURRENT_SOURCE_DIR})
qt_add_resources(audio_tests test_sounds PREFIX / FILES sounds/tone.ogg)
# A shared build finds the module as the designer does.
if(BUILD_SHARED_LIBS)
    add_dependencies(audio_tests PirouetteAudioplugin)
else()
    target_link_libraries(audio_tests PRIVATE Pirouette::Audio)
endif()
