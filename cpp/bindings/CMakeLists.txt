set(here ${CMAKE_CURRENT_SOURCE_DIR})

add_executable(springwater_module bodies.cpp bulk.cpp module.cpp values.cpp)
target_include_directories(springwater_module PRIVATE ../src)
target_link_libraries(springwater_module PRIVATE springwater::core springwater_warnings)
target_compile_options(springwater_module PRIVATE -fno-exceptions -Oz -flto)
set_target_properties(springwater_module PROPERTIES
  OUTPUT_NAME glue SUFFIX .mjs LINK_DEPENDS "${here}/memory.js")
target_link_options(springwater_module PRIVATE
  -Oz -flto -lembind --no-entry
  # The minimal runtime takes the module as bytes: no URL, no fetch, nothing for a bundler to trip on.
  -sMINIMAL_RUNTIME -sMINIMAL_RUNTIME_STREAMING_WASM_INSTANTIATION=0
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sASSERTIONS=0 -sTEXTDECODER=2
  # No eval, for pages with a content security policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sINITIAL_HEAP=1048576
  "SHELL:--post-js \"${here}/memory.js\""
  "SHELL:--emit-tsd glue.d.mts"
  -Wno-version-check)
# Closure Compiler saves 1 kB. It has no build of its own for ARM, where it needs Java.
find_program(JAVA java)
execute_process(COMMAND ${JAVA} -version RESULT_VARIABLE java_fails OUTPUT_QUIET ERROR_QUIET)
if(NOT CMAKE_HOST_SYSTEM_PROCESSOR MATCHES "arm64|aarch64|ARM64" OR NOT java_fails)
  target_link_options(springwater_module PRIVATE --closure=1)
endif()

add_executable(springwater_rules rules.cpp)
target_include_directories(springwater_rules PRIVATE ../src)
target_link_libraries(springwater_rules PRIVATE springwater::core springwater_warnings)
set_target_properties(springwater_rules PROPERTIES OUTPUT_NAME rules SUFFIX .cjs)
target_link_options(springwater_rules PRIVATE -O0 -Wno-version-check)
