#include "core/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace banrye {
namespace {

using Document = nlohmann::ordered_json;

Document to_document(const Json& value) {
  switch (value.kind()) {
    case Json::Kind::null:
      return nullptr;
    case Json::Kind::boolean:
      return value.boolean();
    case Json::Kind::integer:
      return value.integer();
    case Json::Kind::real:
      return value.real();
    case Json::Kind::string:
      return value.string();
    case Json::Kind::array: {
      auto array = Document::array();
      for (const auto& item : value.items()) array.push_back(to_document(item));
      return array;
    }
    case Json::Kind::object:
      break;
  }
  auto object = Document::object();
  for (std::size_t i = 0; i < value.keys().size(); ++i)
    object[value.keys()[i]] = to_document(value.items()[i]);
  return object;
}

Json from_document(const Document& document) {
  if (document.is_boolean()) return document.get<bool>();
  if (document.is_number_integer()) return document.get<std::int64_t>();
  if (document.is_number()) return document.get<double>();
  if (document.is_string()) return document.get<std::string>();
  Json result;
  if (document.is_array()) {
    result = Json::array();
    for (const auto& item : document) result.push(from_document(item));
  } else if (document.is_object()) {
    result = Json::object();
    for (const auto& member : document.items()) result.set(member.key(), from_document(member.value()));
  }
  return result;
}

}  // namespace

Json::Json() = default;
Json::Json(Kind kind, std::int64_t integer) : kind_(kind), integer_(integer) {}
Json::Json(bool value) : Json(Kind::boolean, value ? 1 : 0) {}
Json::Json(double value) : kind_(Kind::real), real_(value) {}
Json::Json(std::string value) : kind_(Kind::string), string_(std::move(value)) {}
Json::Json(std::string_view value) : Json(std::string(value)) {}
Json::Json(const char* value) : Json(std::string(value)) {}
Json::Json(const Json&) = default;
Json::Json(Json&&) noexcept = default;
Json& Json::operator=(const Json&) = default;
Json& Json::operator=(Json&&) noexcept = default;
Json::~Json() = default;

Json Json::array(std::initializer_list<Json> items) {
  Json result(Kind::array, 0);
  result.items_ = items;
  return result;
}

Json Json::object(std::initializer_list<Member> members) {
  Json result(Kind::object, 0);
  for (const auto& [key, value] : members) result.set(key, value);
  return result;
}

Json Json::parse(std::string_view text) {
  // Copying a document recurses, so one that is nested without end would overflow the stack.
  const auto within_depth = [](int depth, Document::parse_event_t, const Document&) {
    constexpr int deepest = 200;
    if (depth > deepest) throw std::invalid_argument("JSON that is nested too deeply");
    return true;
  };
  const auto document = Document::parse(text, within_depth, false);
  if (document.is_discarded()) throw std::invalid_argument("not JSON: " + std::string(text.substr(0, 200)));
  return from_document(document);
}

void Json::push(Json item) { items_.push_back(std::move(item)); }

void Json::set(std::string_view key, Json value) {
  const auto found = std::find(keys_.begin(), keys_.end(), key);
  if (found != keys_.end()) {
    items_[found - keys_.begin()] = std::move(value);
    return;
  }
  keys_.emplace_back(key);
  items_.push_back(std::move(value));
}

const Json& Json::operator[](std::string_view key) const {
  static const Json missing;
  const auto found = std::find(keys_.begin(), keys_.end(), key);
  return found == keys_.end() ? missing : items_[found - keys_.begin()];
}

std::string Json::dump() const {
  return to_document(*this).dump(-1, ' ', false, Document::error_handler_t::replace);
}

}  // namespace banrye
