#include "kit/reading.hpp"

namespace banrye::kit {

void ReadingFormat::catch_up() {
  reader_.skip_integers(ahead_ - first_ahead_);
  first_ahead_ = ahead_ = &nothing_ahead;
}

std::int64_t ReadingFormat::number(Name name, const Range& range, std::int64_t /*value*/) {
  // Under --extended every number may come here, and would throw away what was converted after it.
  if (extended() && range.step == 1 && *ahead_ >= range.extended_min && *ahead_ <= range.extended_max)
    return *ahead_++;
  catch_up();
  const std::int64_t value = reader_.integer(name, range);
  first_ahead_ = ahead_ = reader_.peek_integers();
  return value;
}

void ReadingFormat::letters(Name name, const Range& length, std::string_view alphabet, std::string& value) {
  catch_up();
  value = reader_.word(name, length, alphabet);
}

void ReadingFormat::reject(const Message& why, Values values, bool too_large) {
  catch_up();
  if (too_large) reader_.reject_as_too_large(filled(why, values));
  reader_.reject(filled(why, values));
}

bool ReadingFormat::is_new(const Message& kind, int loop, int key, int second_key) {
  return seen_[{&kind, loop}].insert(key, second_key);
}

}  // namespace banrye::kit
