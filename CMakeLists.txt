cmake_minimum_required(VERSION 3.21)
project(springwater VERSION 0.3.0 LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

option(SPRINGWATER_TESTS "Build the GoogleTest suite" OFF)
option(SPRINGWATER_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(SPRINGWATER_BENCH "Build the native side of the benchmark" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
if(SPRINGWATER_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

add_library(springwater_warnings INTERFACE)
target_compile_options(springwater_warnings INTERFACE -Wall -Wextra -Wshadow)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/src/*.cpp)
add_library(springwater_core STATIC ${sources})
add_library(springwater::core ALIAS springwater_core)
set_target_properties(springwater_core PROPERTIES EXPORT_NAME core)
target_compile_features(springwater_core PUBLIC cxx_std_20)
target_include_directories(springwater_core
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp/include> $<INSTALL_INTERFACE:include>
  PRIVATE cpp/src)
target_link_libraries(springwater_core PRIVATE $<BUILD_INTERFACE:springwater_warnings>)
# A fused multiply-add rounds differently, and would end "the same bits everywhere".
target_compile_options(springwater_core PRIVATE -ffp-contract=off -fno-math-errno -fno-exceptions)

if(EMSCRIPTEN OR SPRINGWATER_TESTS)
  # Most of the time of a build would go on reading these again for each file.
  target_precompile_headers(springwater_core PRIVATE <algorithm> <array> <cmath> <memory> <numbers> <optional> <span>)
endif()

if(EMSCRIPTEN)
  # The linker sees every virtual call, and drops the functions that a module never calls.
  set(smallest -Oz -flto -fvisibility=hidden -fwhole-program-vtables -fvirtual-function-elimination)
  target_compile_options(springwater_core PUBLIC -msimd128 PRIVATE -fno-rtti "$<$<CONFIG:MinSizeRel>:${smallest}>")
  # The modules are built for size, but for the loops where a frame's time goes.
  function(optimise level folder)
    list(TRANSFORM ARGN REPLACE ".+" "cpp/src/${folder}/\\0.cpp")
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS ${level} SKIP_PRECOMPILE_HEADERS ON)
  endfunction()
  optimise(-O3 bodies forces immersion integration wake)
  optimise(-O3 contact solver)
  optimise(-O3 liquid floor)
  optimise(-O3 map band_matrix casting cave currents fronts gap hydraulics lake layer_flow map_liquid network places
    pouring ripples slump strata surface transport)
  optimise(-O3 pool displacement points pool queries)
  optimise(-O3 pool/flow breakers flow kernel lakes occupancy queries shore slump)
  optimise(-Os bodies bodies built_in_body decks dynamic plough)
  optimise(-Os scene simulation)
  optimise(-Os contact pairs)
  optimise(-Os liquid substances)
  optimise(-Os map boundaries clipper columns faces grates map_ground touching)
  optimise(-Os pool/tank chain columns springs)
  optimise(-Os spray bubbles spray streams)
  optimise(-Os vessel interior slosh)
  if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(cpp/bindings)
  endif()
else()
  set_target_properties(springwater_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(SPRINGWATER_TESTS)
  enable_testing()
  add_subdirectory(cpp/tests)
endif()
if(SPRINGWATER_BENCH)
  add_subdirectory(cpp/bench)
endif()

include(GNUInstallDirs)
install(TARGETS springwater_core EXPORT springwater)
install(DIRECTORY cpp/include/ DESTINATION include)
install(EXPORT springwater NAMESPACE springwater:: FILE springwater-config.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/springwater)
