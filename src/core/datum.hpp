// Builds a JsonValue out of line, because the library's header costs seconds in every file that has it.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/json_value.hpp"

namespace banrye {

class Datum {
 public:
  Datum();
  Datum(bool value);
  template <std::integral Number>
  Datum(Number value) : Datum(number(value)) {}
  Datum(const std::string& value);
  Datum(const char* value) : Datum(std::string(value)) {}
  template <class Item>
  Datum(const std::vector<Item>& items) : Datum(list()) {
    for (const Item& item : items) push(item);
  }

  static Datum list();
  static Datum object(std::initializer_list<std::pair<const char*, Datum>> members);
  void push(const Datum& item);
  std::string text() const;

 private:
  static Datum number(std::int64_t value);

  std::shared_ptr<JsonValue> value_;
};

}  // namespace banrye
