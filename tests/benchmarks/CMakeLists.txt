pirouette_glob_sources(sources .)
add_executable(pirouette_bench ${sources})
target_link_libraries(pirouette_bench PRIVATE Pirouette PirouetteHeaders)
target_compile_definitions(pirouette_bench PRIVATE PIROUETTE_IMPORTS="${PIROUETTE_IMPORTS}")
pirouette_enable_warnings(pirouette_bench)
# An unoptimised benchmark measures nothing.
set_target_properties(pirouette_bench PROPERTIES EXCLUDE_FROM_ALL $<CONFIG:Debug>)
