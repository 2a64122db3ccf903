// The format that reads an input and checks it. Every fault throws InputError.
#pragma once

#include <map>
#include <utility>

#include "core/reader.hpp"
#include "kit/format.hpp"
#include "kit/key_set.hpp"

namespace banrye::kit {

class ReadingFormat final : public Format {
 public:
  explicit ReadingFormat(Reader& reader) : Format(true, false, false), reader_(reader) {}

  bool extended() const override { return reader_.extended(); }
  // Moves the reader past the numbers that have been taken. Call it at the end.
  void catch_up();

 private:
  std::int64_t number(Name name, const Range& range, std::int64_t value) override;
  void letters(Name name, const Range& length, std::string_view alphabet, std::string& value) override;
  void reject(const Message& why, Values values, bool too_large) override;
  bool is_new(const Message& kind, int loop, int key, int second_key) override;

  Reader& reader_;
  const std::int64_t* first_ahead_ = ahead_;
  std::map<std::pair<const Message*, int>, KeySet> seen_;
};

}  // namespace banrye::kit
