korak_test(ui_tests
  SOURCES board_test.cpp box_test.cpp charts_test.cpp classroom_test.cpp code_test.cpp driver.cpp export_test.cpp
          files_test.cpp fluids_test.cpp forms_test.cpp homework_panel_test.cpp inspector_test.cpp labels_test.cpp
          language_test.cpp lecture_test.cpp lesson_contents_test.cpp lessons_test.cpp main.cpp new_model_test.cpp
          overwriting_test.cpp own_problem_test.cpp playback_test.cpp questions_test.cpp recovery_test.cpp
          renderer_test.cpp studies_test.cpp unsaved_work_test.cpp viewport_test.cpp
  LIBRARIES korak_ui korak_resources)
target_precompile_headers(ui_tests PRIVATE <QApplication> <QComboBox> <QDialog> <QMainWindow> <QUndoStack> driver.h)

# The smallest screen that Korak promises to fit. The path of its description is relative, since a colon would end it.
korak_test(fit_tests SOURCES fit_test.cpp main.cpp LIBRARIES korak_ui korak_resources)
set_tests_properties(fit_tests PROPERTIES
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  ENVIRONMENT "QT_QPA_PLATFORM=offscreen:configfile=small_screen.json;QT_LOGGING_RULES=default.warning=false")

korak_test(application_tests SOURCES application_test.cpp LIBRARIES korak_ui)
set_tests_properties(application_tests PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)

# All of it again with the QPainter view, and the viewport once more on a display that has no OpenGL to offer.
add_test(NAME ui_tests_without_opengl COMMAND ui_tests)
add_test(NAME ui_tests_without_driver COMMAND ui_tests ViewportTest)
set_tests_properties(ui_tests_without_opengl PROPERTIES ENVIRONMENT KORAK_TEST_NO_OPENGL=1)
set_tests_properties(ui_tests_without_driver PROPERTIES ENVIRONMENT QT_XCB_GL_INTEGRATION=none)
# What Qt Charts keeps is freed only as the program ends, and later tests would replace it.
add_test(NAME the_program_ends_well_after_charts COMMAND ui_tests ChartsTest)
# A display has one keyboard focus and one clipboard, so they take turns.
set_tests_properties(ui_tests ui_tests_without_opengl ui_tests_without_driver the_program_ends_well_after_charts
  PROPERTIES RESOURCE_LOCK display TIMEOUT 800)
# Together they are the longest line of tests, so it starts first.
set_tests_properties(ui_tests ui_tests_without_opengl PROPERTIES COST 1000)

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_test(NAME every_word_is_translated
  COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/scripts/words --check --lupdate $<TARGET_FILE:Qt6::lupdate>)
