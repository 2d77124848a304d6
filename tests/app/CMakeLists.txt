korak_test(app_tests
  SOURCES command_line_test.cpp compare_test.cpp course_test.cpp limits_test.cpp locales_test.cpp mishaps_test.cpp
          outputs_test.cpp programs_test.cpp questions_test.cpp
  LIBRARIES korak_core Qt6::Gui)
target_compile_definitions(app_tests PRIVATE KORAK_PROGRAM="$<TARGET_FILE:korak$<$<PLATFORM_ID:Windows>:_console>>"
  KORAK_VERSION="${PROJECT_VERSION}"
  KORAK_COMPILER="${CMAKE_CXX_COMPILER}")
# Lint asks only for the precompiled header, which would wait for the whole program.
if(NOT KORAK_LINT_ONLY)
  add_dependencies(app_tests korak)
endif()
