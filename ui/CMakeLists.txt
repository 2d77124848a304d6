# The worker's thread and the saving of files need Qt Core alone.
korak_library(worker
  SOURCES worker/job.cpp worker/player.cpp worker/solver.cpp
  PUBLIC korak_run Qt6::Core)

korak_library(saving SOURCES document/saving.cpp PUBLIC korak_io Qt6::Core)

korak_library(ui
  SOURCES application.cpp startup.cpp
          authoring/lesson_editor.cpp authoring/lesson_saving.cpp authoring/page_form.cpp authoring/rows_editor.cpp
          board/board_editor.cpp board/board_gestures.cpp board/thing_panel.cpp board/tool_strip.cpp
          charts/chart_content.cpp charts/chart_geometry.cpp charts/chart_frame.cpp charts/chart_painter.cpp charts/chart_panel.cpp
          charts/chart_menu.cpp charts/chart_panel_content.cpp charts/chart_rulers.cpp charts/chart_widget.cpp charts/still_charts.cpp
          charts/curve_layer_painter.cpp charts/curve_layer_qt_charts.cpp
          code/code_panel.cpp code/code_text.cpp code/listing_dialog.cpp
          course/course_dialogs.cpp course/homework_panel.cpp course/lesson_panel.cpp course/lessons.cpp
          course/marks_dialog.cpp course/course_window.cpp course/glossary.cpp course/page_view.cpp course/progress.cpp
          course/prose_view.cpp help/help_pages.cpp help/help_window.cpp
          lecture/class_screen.cpp lecture/enlarging.cpp lecture/lecture_panel.cpp lecture/presenter.cpp
          lecture/projector_parts.cpp lecture/run_legend.cpp
          document/document.cpp document/examples.cpp document/overwriting.cpp document/recovery.cpp
          document/shelf.cpp document/typing.cpp document/unsaved_work.cpp
          export/animation.cpp export/feedback.cpp export/handout.cpp export/pdf_text.cpp export/sheets.cpp
          export/exporter.cpp export/gif_writer.cpp export/lesson_handout.cpp export/picture_file.cpp
          forms/editor.cpp forms/field.cpp forms/form.cpp forms/number_field.cpp forms/parameters_panel.cpp
          forms/runs_panel.cpp forms/table_editor.cpp forms/value_slider.cpp
          forms/form_dialog.cpp forms/frames_panel.cpp forms/lines_editor.cpp forms/method_grid.cpp forms/run_list.cpp
          inspector/step_panel.cpp inspector/table_panel.cpp
          language/language.cpp language/scaled_units.cpp language/serbian_latin.cpp
          look/clipping.cpp look/hints.cpp look/job_strip.cpp look/file_dialogs.cpp look/theme.cpp look/ticks.cpp look/widgets.cpp
          look/focus_ring.cpp look/formula_layout.cpp look/layouts.cpp look/question.cpp look/sections_view.cpp
          playback/playback_bar.cpp playback/real_time_bar.cpp playback/scrubber.cpp
          questions/fit_panel.cpp questions/question_dialogs.cpp questions/scoreboard.cpp
          viewport/flat_stage.cpp viewport/matter.cpp viewport/renderer.cpp viewport/stage_hand.cpp
          viewport/diagram.cpp viewport/figures.cpp viewport/free_body.cpp viewport/backdrop.cpp viewport/composition.cpp viewport/canvas.cpp
          viewport/occupancy.cpp viewport/pen.cpp viewport/pen_words.cpp viewport/run_names.cpp
          viewport/projection.cpp viewport/sketch.cpp viewport/viewport.cpp
          viewport/body_artist.cpp viewport/body_marks.cpp viewport/body_tile.cpp
          viewport/construction.cpp viewport/flow.cpp viewport/strain.cpp viewport/swarm.cpp
          viewport/camera_controls.cpp viewport/colour_scale.cpp viewport/swarm_artist.cpp viewport/viewport_mouse.cpp
          window/classroom.cpp window/header.cpp window/projecting.cpp
          window/file_commands.cpp window/help_dialogs.cpp window/library_dialog.cpp window/main_window.cpp
          window/thumbnails.cpp window/menus.cpp window/notice_bar.cpp window/viewport_card.cpp window/workspace.cpp
  APART startup.cpp
  PUBLIC korak_core korak_saving korak_worker Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg
  PRIVATE GIF::GIF)
korak_hurry_folders(korak_ui ui/authoring ui/board ui/code ui/course ui/document ui/forms ui/help ui/lecture ui/questions ui/window)
if(KORAK_QT_CHARTS)
  target_link_libraries(korak_ui PUBLIC Qt6::Charts)
endif()
target_compile_definitions(korak_ui PUBLIC KORAK_QT_CHARTS=$<BOOL:${KORAK_QT_CHARTS}>)

set_target_properties(korak_worker korak_ui PROPERTIES AUTOMOC ON)
set_source_files_properties(startup.cpp PROPERTIES COMPILE_DEFINITIONS KORAK_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(korak_ui PRIVATE
  <algorithm> <chrono> <deque> <filesystem> <functional> <memory> <optional> <span>
  <QAction> <QBoxLayout> <QComboBox> <QLabel> <QPainter> <QToolButton> <QUndoStack> <QWidget> document/document.h)
