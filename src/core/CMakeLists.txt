find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc data)
banrye_package(utf8proc libutf8proc)

banrye_module(core USES banrye::banrye)
target_link_libraries(banrye_core PRIVATE fmt::fmt-header-only nlohmann_json::nlohmann_json ICU::uc ICU::data packages::utf8proc)
