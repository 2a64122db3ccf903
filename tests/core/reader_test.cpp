#include "core/reader.hpp"

#include <gtest/gtest.h>

#include "core/unicode.hpp"

namespace banrye {
namespace {

constexpr Range numbers{-5, 20'000'000, 1'000'000'000};
constexpr Range length{1, 100'000};

std::vector<int> read_all(ByteSource source, std::size_t count) {
  Reader reader(std::move(source));
  std::vector<int> values;
  while (values.size() < count) values.push_back(static_cast<int>(reader.integer("x", numbers)));
  reader.expect_end();
  return values;
}

InputError::Detail fault_in(ByteSource source, std::size_t count) {
  try {
    read_all(std::move(source), count);
  } catch (const InputError& error) {
    return error.detail();
  }
  ADD_FAILURE() << "the input was accepted";
  return {};
}

// As a pipe or a terminal may deliver it.
ByteSource in_pieces(std::string_view text, std::size_t piece) {
  return [whole = source_of(text), piece](char* buffer, std::size_t size) {
    return whole(buffer, std::min(size, piece));
  };
}

std::string as_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  for (const char32_t c : code_points(text)) {
    const std::string unit{static_cast<char>(c & 0xFF), static_cast<char>(c >> 8)};
    bytes += big_endian ? std::string(unit.rbegin(), unit.rend()) : unit;
  }
  return bytes;
}

TEST(Reader, ReadsInputsAsPeopleSaveThem) {
  const std::vector<std::string> forms{"12 -3\n4\n",
                                       "12 -3\r\n4\r\n",
                                       "\uFEFF12 -3\n4",
                                       "\n\n 12\t-3 \n\n\n4\n\n",
                                       "12\u00A0\u22123\u3000\u200B+4\n\x1A",
                                       "12\xA0-3\xA1\xA1\0604\r",
                                       as_utf16("\uFEFF12 -3\r\n4\r\n", false),
                                       as_utf16("\uFEFF12\u00A0-3\n4", true),
                                       as_utf16("12 -3\n4\n", false)};
  for (const auto& form : forms) {
    for (const std::size_t piece : {1, 2, 3, 1000}) {
      EXPECT_EQ(read_all(in_pieces(form, piece), 3), (std::vector{12, -3, 4})) << printable(form);
    }
  }
}

TEST(Reader, RefusesWhatOnlyLooksLikeANumber) {
  for (const std::string token :
       {"1.0", "1,000", "1e3", "--1", "+-1", "-", "0x1", "１", "12a", "99999999999999999999"}) {
    EXPECT_EQ(fault_in(source_of("1 " + token + std::string(40, ' ')), 2).found, token);
  }
}

TEST(Reader, NamesThePlaceTheValueAndTheRange) {
  const auto fault = fault_in(source_of("1\n\u00A02 -6\n"), 3);
  EXPECT_EQ(fault.place.line, 2);
  EXPECT_EQ(fault.place.column, 4);
  EXPECT_EQ(fault.why.in(Locale::en), "x must be a whole number from -5 to 20,000,000, but found '-6'.");
  EXPECT_TRUE(fault_in(source_of("1"), 2).ran_out);
  EXPECT_NE(fault_in(source_of("20000001"), 1).why.in(Locale::en).find("--extended"), std::string::npos);
  EXPECT_EQ(fault_in(source_of("1000000001"), 1).why.in(Locale::en).find("--extended"), std::string::npos);
}

TEST(Reader, RefusesAnEndlessStreamEarly) {
  for (const char filler : {'1', ' ', '\n', '\0'}) {
    std::size_t given = 0;
    fault_in([&](char* buffer,
                 std::size_t size) { return given += size, std::fill_n(buffer, size, filler), size; },
             1);
    EXPECT_LT(given, 2U << 20);
  }
}

TEST(Reader, ReadsAWordLongerThanItsBuffer) {
  const std::string word(100'000, 'Q');
  EXPECT_EQ(Reader(source_of(word)).word("s", length, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), word);
  EXPECT_THROW(Reader(source_of(word + "Q")).word("s", length, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), InputError);
  EXPECT_THROW(Reader(source_of("ABc")).word("s", length, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), InputError);
}

TEST(Parameters, AreCheckedByNameAndRange) {
  static constexpr Parameter known[] = {{"moves", {"m", "m"}, 1, 9}};
  EXPECT_EQ(Parameters({"moves=1, 3"}, known).integers(known[0]), (std::vector<std::int64_t>{1, 3}));
  EXPECT_THROW(Parameters({"moves=0"}, known).integer(known[0]), UsageError);
  EXPECT_THROW(Parameters({"move=1"}, known), UsageError);
  EXPECT_THROW(Parameters({"moves"}, known), UsageError);
}

}  // namespace
}  // namespace banrye
