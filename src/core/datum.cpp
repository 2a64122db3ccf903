#include "core/datum.hpp"

#include <nlohmann/json.hpp>

namespace banrye {

Datum::Datum() : value_(std::make_shared<JsonValue>()) {}
Datum::Datum(bool value) : Datum() { *value_ = value; }
Datum::Datum(const std::string& value) : Datum() { *value_ = value; }

Datum Datum::number(std::int64_t value) {
  Datum datum;
  *datum.value_ = value;
  return datum;
}

Datum Datum::list() {
  Datum datum;
  *datum.value_ = JsonValue::array();
  return datum;
}

Datum Datum::object(std::initializer_list<std::pair<const char*, Datum>> members) {
  Datum datum;
  *datum.value_ = JsonValue::object();
  for (const auto& [key, member] : members) (*datum.value_)[key] = *member.value_;
  return datum;
}

void Datum::push(const Datum& item) { value_->push_back(*item.value_); }
std::string Datum::text() const { return serialised(*value_); }

}  // namespace banrye
