#include "store/fingerprint.hpp"

#include <xxhash.h>

#include "core/text.hpp"

namespace banrye::store {

std::string fingerprint(std::string_view bytes) { return in_hex(XXH64(bytes.data(), bytes.size(), 0), 16); }

}  // namespace banrye::store
