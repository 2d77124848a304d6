# The options that every target of Korak shares.
add_library(korak_options INTERFACE)
target_compile_features(korak_options INTERFACE cxx_std_20)
target_include_directories(korak_options INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
set_target_properties(korak_options PROPERTIES EXPORT_NAME options)

if(MSVC)
  target_compile_options(korak_options INTERFACE /W4 /utf-8 /fp:precise /permissive-)
  target_compile_definitions(korak_options INTERFACE NOMINMAX _CRT_SECURE_NO_WARNINGS)
else()
  # Fused multiply-add is used only where the compiler sees fit, so two routes to one result could differ.
  target_compile_options(korak_options INTERFACE -ffp-contract=off)
  # Designated initializers leave out fields on purpose.
  target_compile_options(korak_options INTERFACE
    "$<BUILD_INTERFACE:-Wall;-Wextra;-Wpedantic;-Wno-missing-field-initializers>")
  # GCC takes each file of a folder that is compiled as one for a header.
  target_compile_options(korak_options INTERFACE "$<BUILD_INTERFACE:$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>>")
endif()

# Most of the compiler's time goes into the same headers and templates, so the files of a folder are compiled as one.
# Those that match a further argument stay apart, since they have local names in common with a neighbour.
function(korak_join_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${KORAK_JOIN_FOLDERS} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  # A fast path is tuned as it is compiled by itself.
  foreach(apart IN LISTS ARGN ITEMS "/fast_[^/]*$")
    list(FILTER sources EXCLUDE REGEX ${apart})
  endforeach()
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE relative)
    cmake_path(GET relative PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# korak_hurry_folders(TARGET FOLDER...) optimises joined folders less, for a quicker build.
# It is for code that spends its time waiting for the user or for a solver.
function(korak_hurry_folders target)
  foreach(folder IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
      PROPERTY COMPILE_OPTIONS "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>")
  endforeach()
endfunction()

# korak_library(NAME [SOURCES ...] [FOLDERS ...] [APART ...] [PUBLIC ...] [PRIVATE ...]) makes the static library korak_NAME.
function(korak_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;FOLDERS;APART;PUBLIC;PRIVATE")
  foreach(folder IN LISTS arg_FOLDERS)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(APPEND arg_SOURCES ${found})
  endforeach()
  add_library(korak_${name} STATIC ${arg_SOURCES})
  target_link_libraries(korak_${name} PUBLIC korak_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  set_target_properties(korak_${name} PROPERTIES EXPORT_NAME ${name})
  korak_join_folders(korak_${name} ${arg_APART})
endfunction()
