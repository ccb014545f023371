find_package(Python3 3.9 COMPONENTS Interpreter)
if(Python3_FOUND)
    pirouette_add_test(layers/check ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/test_check_layers.py)
endif()
