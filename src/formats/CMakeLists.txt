banrye_package(cmark libcmark-gfm)
banrye_package(md libmd)
banrye_package(minizip minizip)
# libyaml rather than yaml-cpp, whose static initialisers every command would pay for.
banrye_package(yaml yaml-0.1)

banrye_module(formats ONE_UNIT USES banrye_grade)
target_link_libraries(banrye_formats PRIVATE packages::cmark packages::md packages::minizip packages::yaml)

# What a problem's input.hpp may include, and the files that make a validator or a checker of it.
set(root "${PROJECT_SOURCE_DIR}")
file(GLOB standalone CONFIGURE_DEPENDS export/standalone/*.in)
file(GLOB public_headers CONFIGURE_DEPENDS "${root}/include/banrye/*.hpp")
set(kit_headers core/name.hpp core/range.hpp kit/cell.hpp kit/format.hpp kit/grid.hpp kit/output.hpp kit/search.hpp kit/sentence.hpp)
list(TRANSFORM kit_headers PREPEND "${root}/src/")
banrye_embed(banrye_formats banrye::formats ${public_headers} ${kit_headers} ${standalone} BASE "${root}")
