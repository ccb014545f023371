if(NOT PIROUETTE_BUILD_DESIGNER)
    return()
endif()

pirouette_add_test_program(designer_tests ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(designer_tests PRIVATE PirouetteDesigner PirouetteDesignerplugin)
