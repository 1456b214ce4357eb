set(here ${CMAKE_CURRENT_SOURCE_DIR})

# Closure Compiler saves 1 kB. It has no build of its own for ARM, where it needs Java.
find_program(JAVA java)
execute_process(COMMAND ${JAVA} -version RESULT_VARIABLE java_fails OUTPUT_QUIET ERROR_QUIET)
if(NOT CMAKE_HOST_SYSTEM_PROCESSOR MATCHES "arm64|aarch64|ARM64" OR NOT java_fails)
  set(closure --closure=1)
endif()

function(add_bindings target)
  add_library(${target} OBJECT ${ARGN})
  target_include_directories(${target} PRIVATE ../src)
  target_link_libraries(${target} PRIVATE springwater::core springwater_warnings)
  target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti ${smallest})
  # Embind then tells types apart with no run-time type information.
  target_compile_definitions(${target} PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endfunction()

# A module has its own source, the shared bindings and those that follow. It links only the core that they call.
function(add_module name source)
  set(target springwater_${name}_module)
  add_bindings(${name}_module_bindings ${source})
  add_executable(${target})
  target_link_libraries(${target} PRIVATE ${name}_module_bindings shared_bindings ${ARGN} springwater::core)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name}-glue SUFFIX .mjs LINK_DEPENDS ${here}/memory.js)
  target_link_options(${target} PRIVATE
    -Oz -flto -fno-rtti -lembind --no-entry ${closure}
    # The minimal runtime takes the module as bytes: no URL, no fetch, nothing for a bundler to trip on.
    -sMINIMAL_RUNTIME -sMINIMAL_RUNTIME_STREAMING_WASM_INSTANTIATION=0
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sASSERTIONS=0 -sTEXTDECODER=2
    # No eval, for pages with a content security policy.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sINITIAL_HEAP=1048576 -sSTACK_SIZE=131072
    "SHELL:--post-js \"${here}/memory.js\""
    "SHELL:--emit-tsd ${name}-glue.d.mts"
    -Wno-version-check)
endfunction()

file(GLOB shared CONFIGURE_DEPENDS shared/*.cpp)
file(GLOB full CONFIGURE_DEPENDS full/*.cpp)
add_bindings(shared_bindings ${shared})
add_bindings(full_bindings ${full})
add_bindings(pool_bindings pool/water.cpp)
add_module(lite pool/lite.cpp pool_bindings)
add_module(pool pool/full.cpp pool_bindings full_bindings)
add_bindings(liquid_bindings map/liquids.cpp)
add_module(map map/tile_water.cpp full_bindings liquid_bindings)

add_executable(springwater_rules rules.cpp)
target_include_directories(springwater_rules PRIVATE ../src)
target_link_libraries(springwater_rules PRIVATE springwater::core springwater_warnings)
set_target_properties(springwater_rules PROPERTIES OUTPUT_NAME rules SUFFIX .cjs)
target_link_options(springwater_rules PRIVATE -O0 -Wno-version-check)
