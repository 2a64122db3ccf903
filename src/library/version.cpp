#include <banrye/version.hpp>

namespace banrye {

std::string_view version() { return BANRYE_VERSION; }

}  // namespace banrye
