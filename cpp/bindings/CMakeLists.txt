set(here ${CMAKE_CURRENT_SOURCE_DIR})

add_executable(springwater_module module.cpp)
target_link_libraries(springwater_module PRIVATE springwater::core springwater_warnings)
target_compile_options(springwater_module PRIVATE -fno-exceptions -fno-rtti -Oz)
target_compile_definitions(springwater_module PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
set_target_properties(springwater_module PROPERTIES
  OUTPUT_NAME glue SUFFIX .mjs LINK_DEPENDS "${here}/memory.js;${here}/trim-embind.js")
target_link_options(springwater_module PRIVATE
  -Oz -lembind -fno-rtti --no-entry --closure=1
  # The minimal runtime takes the module as bytes: no URL, no fetch, nothing for a bundler to trip on.
  -sMINIMAL_RUNTIME -sMINIMAL_RUNTIME_STREAMING_WASM_INSTANTIATION=0
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sASSERTIONS=0 -sTEXTDECODER=2
  # No eval, for pages with a content security policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sINITIAL_HEAP=1048576
  "SHELL:--post-js \"${here}/memory.js\""
  "SHELL:--emit-tsd glue.d.mts"
  -Wno-version-check)
# These reach into embind, so any version but the pinned one gets the untrimmed, larger build.
if(EMSCRIPTEN_VERSION VERSION_EQUAL 4.0.9)
  target_sources(springwater_module PRIVATE trim-embind.cpp)
  target_link_options(springwater_module PRIVATE
    "SHELL:--js-library \"${here}/trim-embind.js\""
    # The tool that writes the glue ahead of time expects it.
    -sEXPORTED_FUNCTIONS=_free)
endif()

add_executable(springwater_rules rules.cpp)
target_link_libraries(springwater_rules PRIVATE springwater::core springwater_warnings)
set_target_properties(springwater_rules PROPERTIES OUTPUT_NAME rules SUFFIX .cjs)
target_link_options(springwater_rules PRIVATE -O0 -Wno-version-check)
