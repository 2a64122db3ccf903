// The two-byte characters of CP949, the Korean code page of Windows. The build makes the table.
#pragma once

namespace banrye::judge::cp949 {

inline constexpr int first_lead = 0x81;
inline constexpr int first_trail = 0x41;
inline constexpr int last_byte = 0xFE;

// By lead byte and trail byte, each counted from its first; 0 where there is no such character.
extern const char16_t table[last_byte - first_lead + 1][last_byte - first_trail + 1];

}  // namespace banrye::judge::cp949
