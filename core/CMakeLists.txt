# Everything that computes, in plain C++20 with no Qt. Each library links only those below it.

# The thread sanitizer's tests link a parallelFor of their own in place of this one.
korak_library(base
  FOLDERS base
  APART /parallel.cpp
  PRIVATE Iconv::Iconv TBB::tbb $<BUILD_INTERFACE:FastFloat::fast_float>)

korak_library(parameters
  FOLDERS parameters syntax
  APART /parameters/ /syntax/
  PUBLIC korak_base)

korak_library(simulation
  FOLDERS simulation
  PUBLIC korak_parameters)

korak_library(methods
  FOLDERS ode code methods
  APART /methods/ "/code/(compiler|machine|shape).cpp"
  PUBLIC korak_simulation
  PRIVATE Eigen3::Eigen)

korak_library(models
  FOLDERS models
  APART "/(force|slinky|spring|dam_mpm|flip|double_pendulum|impulses|soft_step|xpbd).cpp" "/equations/(solving|statements).cpp"
  PUBLIC korak_methods
  PRIVATE Eigen3::Eigen hwy::hwy)

korak_library(run
  FOLDERS run plan errors studies timeline editing
  PUBLIC korak_simulation)

korak_library(io
  FOLDERS io
  PUBLIC korak_run
  PRIVATE tomlplusplus::tomlplusplus)

korak_library(course
  FOLDERS lessons programs tables homework fitting worksheets marking
  APART /number_groups.cpp
  PUBLIC korak_io korak_methods
  PRIVATE Eigen3::Eigen LibArchive::LibArchive pugixml::pugixml PkgConfig::uchardet)

korak_library(core
  SOURCES catalog.cpp laboratory.cpp
  PUBLIC korak_models korak_io korak_course
  PRIVATE Eigen3::Eigen)

korak_hurry_folders(korak_models core/models/sandbox/board)
korak_hurry_folders(korak_run core/editing)
korak_hurry_folders(korak_course core/fitting core/lessons core/programs core/worksheets)

# Reading the standard headers again and again would take a third of the build.
target_precompile_headers(korak_base PRIVATE
  <algorithm> <array> <atomic> <chrono> <cmath> <complex> <deque> <functional> <map> <memory> <numeric> <optional> <span>
  <string> <variant> <vector>)
foreach(name IN ITEMS parameters simulation run course)
  target_precompile_headers(korak_${name} REUSE_FROM korak_base)
endforeach()
target_precompile_headers(korak_methods PRIVATE ode/families.h)
target_precompile_headers(korak_models PRIVATE <complex> <numeric> simulation/catalog.h)

target_include_directories(korak_core INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
