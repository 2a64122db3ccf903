find_package(nlohmann_json REQUIRED)
banrye_package(cmark libcmark-gfm)
banrye_package(event libevent)

banrye_module(web ONE_UNIT USES banrye_examine banrye_formats banrye_replay banrye_store banrye_problems)
target_link_libraries(banrye_web PRIVATE nlohmann_json::nlohmann_json packages::cmark packages::event)
# pkg-config lists cmark's extensions after the library that they need, and a static link goes in order.
target_link_libraries(packages::cmark INTERFACE cmark-gfm)
if(BANRYE_STATIC)
  # libevent's client side looks up names, which banrye never does and a static program should not link.
  foreach(unused IN ITEMS getaddrinfo getprotobynumber getservbyname)
    target_link_options(banrye_web INTERFACE "LINKER:--wrap=${unused},--defsym=__wrap_${unused}=0")
  endforeach()
endif()

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
     page/*.html page/*.css page/*.js page/*.svg)
banrye_embed(banrye_web banrye::web ${page_files})

# The editor is CodeMirror 5. Its files are served as one script, in this order.
find_path(BANRYE_CODEMIRROR lib/codemirror.js PATHS /usr/share/javascript/codemirror REQUIRED)
set(editor_files
    lib/codemirror.css lib/codemirror.js addon/dialog/dialog.css addon/dialog/dialog.js addon/comment/comment.js
    addon/edit/closebrackets.js addon/edit/matchbrackets.js addon/mode/simple.js addon/runmode/runmode.js
    addon/search/searchcursor.js addon/search/search.js addon/selection/active-line.js mode/clike/clike.js
    mode/go/go.js mode/javascript/javascript.js mode/python/python.js mode/rust/rust.js)
list(TRANSFORM editor_files PREPEND "${BANRYE_CODEMIRROR}/")
banrye_embed(banrye_web banrye::web::editor BASE "${BANRYE_CODEMIRROR}" ${editor_files})
