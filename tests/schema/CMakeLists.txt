function(pirouette_has_jsonschema result python)
    execute_process(COMMAND ${python} -c "from jsonschema import Draft202012Validator"
                    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

# The first Python on the PATH may be a private one, without the system's packages.
if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.25)
    set(validator VALIDATOR pirouette_has_jsonschema)
endif()
find_program(PIROUETTE_SCHEMA_PYTHON NAMES python3 python HINTS /usr/bin ${validator})

if(PIROUETTE_SCHEMA_PYTHON)
    pirouette_add_test(schema/scenes ${PIROUETTE_SCHEMA_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/test_schema.py)
else()
    message(WARNING "No Python has the jsonschema package, so the scenes will not be tested against their schema")
endif()
