include(FetchContent)
find_package(GTest QUIET)
if(NOT GTest_FOUND)
  FetchContent_Declare(googletest GIT_REPOSITORY https://github.com/google/googletest.git GIT_TAG v1.15.2)
  set(INSTALL_GTEST OFF CACHE BOOL "")
  FetchContent_MakeAvailable(googletest)
endif()

add_executable(springwater_tests
  allocation_test.cpp bodies_test.cpp cargo_test.cpp contact_test.cpp flow_test.cpp fuzz_test.cpp hollow_test.cpp
  laws_test.cpp breaking_test.cpp brush_laws_test.cpp liquids_test.cpp reaction_test.cpp thick_test.cpp
  ground_test.cpp source_test.cpp solid_bodies_test.cpp solid_water_test.cpp
  numerics_test.cpp resting_test.cpp snapshot_test.cpp stream_test.cpp surface_test.cpp tile_fuzz_test.cpp tile_test.cpp
  vessel_test.cpp water_test.cpp)
target_precompile_headers(springwater_tests PRIVATE <gtest/gtest.h> <algorithm> <cmath> <random>)
target_include_directories(springwater_tests PRIVATE ../src)
target_link_libraries(springwater_tests PRIVATE springwater::core springwater_warnings GTest::gtest_main)
if(SPRINGWATER_SANITIZE)
  target_compile_definitions(springwater_tests PRIVATE SPRINGWATER_SANITIZED)
endif()
add_test(NAME core COMMAND springwater_tests)

add_executable(springwater_scene scene.cpp)
target_link_libraries(springwater_scene PRIVATE springwater::core springwater_warnings)
