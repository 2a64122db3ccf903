find_package(nlohmann_json REQUIRED)
find_path(BANRYE_DTL dtl/dtl.hpp REQUIRED)

banrye_module(examine USES banrye_locate banrye_replay banrye_store)
target_link_libraries(banrye_examine PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(banrye_examine SYSTEM PRIVATE "${BANRYE_DTL}")
