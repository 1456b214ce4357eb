cmake_minimum_required(VERSION 3.21)
project(springwater VERSION 0.1.0 LANGUAGES CXX)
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

set(inner_loops
  cpp/src/pool/points.cpp
  cpp/src/tank/chain.cpp
  cpp/src/tank/columns.cpp
  cpp/src/flow/kernel.cpp
  cpp/src/tank/springs.cpp)
set(body_loops
  cpp/src/bodies/immersion.cpp
  cpp/src/pool/queries.cpp
  cpp/src/pool/displacement.cpp)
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

if(EMSCRIPTEN)
  target_compile_options(springwater_core PUBLIC -msimd128 PRIVATE -fno-rtti $<$<CONFIG:MinSizeRel>:-flto> $<$<CONFIG:MinSizeRel>:-Oz>)
  # The module is built for size, but for the loops where a frame's time goes.
  set_source_files_properties(${inner_loops} PROPERTIES COMPILE_OPTIONS -O3)
  set_source_files_properties(${body_loops} PROPERTIES COMPILE_OPTIONS -Os)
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
