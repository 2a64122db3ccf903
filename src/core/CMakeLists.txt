find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
banrye_package(utf8proc libutf8proc)

banrye_module(core USES banrye::banrye)
target_link_libraries(banrye_core PRIVATE fmt::fmt-header-only nlohmann_json::nlohmann_json packages::utf8proc)
