find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

korak_library(test_support
  SOURCES support/limits.cpp support/registry.cpp
  PUBLIC Qt6::Test)

# korak_test(NAME SOURCES ... LIBRARIES ...) makes one Qt Test program and registers it with ctest.
# Its sources find the project's own files through KORAK_SOURCE_DIR.
function(korak_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE korak_test_support ${arg_LIBRARIES})
  target_compile_definitions(${name} PRIVATE KORAK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_precompile_headers(${name} PRIVATE <algorithm> <deque> <filesystem> <functional> <span> <QTest>)
  # A test's time goes into the libraries that it calls, so its own code is optimised less.
  target_compile_options(${name} PRIVATE "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>")
  set_target_properties(${name} PROPERTIES AUTOMOC ON)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

add_test(NAME package_test COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
  -DCONFIG=$<CONFIG> "-DGENERATOR=${CMAKE_GENERATOR}" -DCOMPILER=${CMAKE_CXX_COMPILER} "-DFLAGS=${CMAKE_CXX_FLAGS}"
  "-DPREFIXES=${CMAKE_PREFIX_PATH}" -P ${CMAKE_CURRENT_SOURCE_DIR}/package/own_method.cmake)

foreach(folder IN ITEMS core worker app ui bench hard)
  add_subdirectory(${folder})
endforeach()

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
set(terminal_program $<TARGET_FILE:korak$<$<PLATFORM_ID:Windows>:_console>>)
add_test(NAME the_reference_is_current
  COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/scripts/reference ${terminal_program} --check)
add_test(NAME the_manuals_commands_run
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/docs/commands.py ${terminal_program})
