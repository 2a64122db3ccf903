#include "kit/generator/source.hpp"

#include <algorithm>
#include <cctype>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace banrye::generator {
namespace {

const toml::array& array_of(const toml::node& node) {
  if (!node.is_array()) fail(node, "a list is expected");
  return *node.as_array();
}

unsigned placeholders(std::string_view pattern) {
  unsigned used = 0;
  for (std::size_t i = 0; i + 1 < pattern.size(); ++i) {
    if (pattern[i] == '{' && pattern[++i] != '{')
      used |= 1U << (static_cast<unsigned>(pattern[i] - '0') % 32);
  }
  return used;
}

bool has_a_word(std::string_view text) {
  const auto is_small = [](char c, bool) { return c >= 'a' && c <= 'z'; };
  return std::search_n(text.begin(), text.end(), 4, true, is_small) != text.end();
}

// A character stands for its code.
std::string number_of(const toml::node& node) {
  if (node.is_string() && string_of(node).size() == 1) return std::to_string(string_of(node)[0]);
  if (!node.is_number()) fail(node, "a number is expected");
  return node.is_integer() ? std::to_string(**node.as_integer()) : std::to_string(**node.as_floating_point());
}

std::string array_named(const std::string& name, std::string_view type, const std::vector<std::string>& items,
                        std::string& arrays) {
  std::string list;
  for (const std::string& item : items) list += item + ", ";
  arrays += "inline constexpr " + std::string(type) + " " + name + "[] = {" + list + "};\n";
  return name;
}

std::string list_of(const Member& entry, Kind kind, const toml::node& node, std::string& arrays) {
  const std::string name = identifier(entry.key);
  std::vector<std::string> items;
  if (kind == Kind::legend) {
    const bool by_letter = (*entry.node->as_table())["look"] == "letter";
    for (const Member& item : members_of(&node)) {
      const std::size_t value = by_letter ? item.key[0] : std::stoul(item.key);
      items.resize(std::max(items.size(), value + 1), "no_message");
      items[value] = message_of(*item.node);
    }
    return array_named(name + "_legend", "Message", items, arrays);
  }
  if (kind == Kind::limits) {
    constexpr Field fields[] = {
        {"language", Kind::id}, {"seconds", Kind::number}, {"megabytes", Kind::number}};
    for (const Member& item : members_of(&node)) items.push_back(initialiser_of(item, fields, {}, arrays));
    return array_named(name + "_limits", "LanguageLimit", items, arrays);
  }
  for (const toml::node& item : array_of(node))
    items.push_back(kind == Kind::fields ? message_of(item) : literal(string_of(item)));
  return kind == Kind::fields ? array_named(name + "_fields", "Message", items, arrays)
                              : array_named(name + "_inputs", "std::string_view", items, arrays);
}

std::string value_of(const Member& entry, Kind kind, const toml::node& node, std::string& arrays) {
  switch (kind) {
    case Kind::id:
    case Kind::string:
      return literal(string_of(node));
    case Kind::words: {
      std::string words;
      for (const std::string& word : strings_of(node)) words += (words.empty() ? "" : " ") + word;
      return literal(words);
    }
    case Kind::number:
      return number_of(node);
    case Kind::flag:
      if (!node.is_boolean()) fail(node, "true or false is expected");
      return **node.as_boolean() ? "true" : "false";
    case Kind::rule:
      return node.is_string() ? "rule::" + identifier(string_of(node)) : message_of(node);
    case Kind::sentence:
    case Kind::name:
      if (values_taken_by(node) > 0) fail(node, "only a sentence under [text] takes values");
      return message_of(node, kind == Kind::name);
    case Kind::view:
      return "&view::" + identifier(string_of(node));
    case Kind::look:
      return "Look::" + string_of(node);
    case Kind::shape:
      return "View::Shape::" + string_of(node);
    case Kind::arrows:
      return "U\"" + string_of(node) + "\"";
    default:
      return list_of(entry, kind, node, arrays);
  }
}

}  // namespace

void fail(const toml::node& node, const std::string& why) {
  const auto& place = node.source();
  throw std::runtime_error((place.path ? *place.path : "") + ":" + std::to_string(place.begin.line) +
                           ": error: " + why);
}

std::string contents_of(const Path& file) {
  const std::ifstream stream(file, std::ios::binary);
  if (!stream) throw std::runtime_error(file.string() + ": error: the file is missing");
  std::ostringstream text;
  text << stream.rdbuf();
  return text.str();
}

std::vector<Path> files_in(const Path& folder) {
  std::vector<Path> files{std::filesystem::directory_iterator(folder), {}};
  std::ranges::sort(files);
  return files;
}

std::vector<Member> members_of(const toml::node* table) {
  std::vector<Member> members;
  if (table == nullptr) return members;
  if (!table->is_table()) fail(*table, "a table is expected");
  for (const auto& [key, node] : *table->as_table()) members.push_back({std::string(key.str()), &node});
  std::ranges::stable_sort(members, {},
                           [](const Member& member) { return member.node->source().begin.line; });
  return members;
}

std::string identifier(std::string_view key) {
  std::string name = (std::isdigit(key.at(0)) != 0 ? "_" : "") + std::string(key);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string literal(std::string_view text) { return "R\"text(" + std::string(text) + ")text\""; }

std::string string_of(const toml::node& node) {
  if (!node.is_string()) fail(node, "a string is expected");
  return **node.as_string();
}

std::vector<std::string> strings_of(const toml::node& node) {
  std::vector<std::string> strings;
  for (const toml::node& item : array_of(node)) strings.push_back(string_of(item));
  return strings;
}

bool mentions(std::string_view code, const std::string& name) {
  for (auto at = code.find(name); at != std::string_view::npos; at = code.find(name, at + 1)) {
    const char next = at + name.size() < code.size() ? code[at + name.size()] : ' ';
    if (std::isalnum(static_cast<unsigned char>(next)) == 0 && next != '_') return true;
  }
  return false;
}

std::string message_of(const toml::node& node, bool is_a_name) {
  const auto both = strings_of(node);
  if (both.size() != 2 || both[0].empty() || both[1].empty())
    fail(node, R"(a sentence is ["English", "한국어"])");
  const bool is_ascii = std::ranges::all_of(both[1], [](unsigned char c) { return c < 0x80; });
  if (!is_a_name && is_ascii && has_a_word(both[1])) fail(node, "the second sentence is not Korean");
  if (placeholders(both[0]) != placeholders(both[1])) fail(node, "the two languages use different values");
  return "Message(" + literal(both[0]) + ", " + literal(both[1]) + ")";
}

int values_taken_by(const toml::node& sentence) {
  const auto both = strings_of(sentence);
  return both.empty() ? 0 : static_cast<int>(std::bit_width(placeholders(both[0])));
}

std::string initialiser_of(const Member& entry, std::span<const Field> fields,
                           std::span<const std::string_view> ignored, std::string& arrays) {
  for (const Member& member : members_of(entry.node)) {
    if (std::ranges::count(fields, member.key, &Field::key) + std::ranges::count(ignored, member.key) == 0)
      fail(*member.node, "unknown key '" + member.key + "'");
  }
  std::string list;
  for (const Field& field : fields) {
    const toml::node* node = entry.node->as_table()->get(field.key);
    if (node == nullptr && field.required)
      fail(*entry.node, "'" + entry.key + "' has no " + std::string(field.key));
    if (node == nullptr && field.kind != Kind::id) continue;
    list += "." + identifier(field.kind == Kind::view ? "shown-in" : field.key) + " = " +
            (node != nullptr ? value_of(entry, field.kind, *node, arrays) : literal(entry.key)) + ", ";
  }
  return "{" + list + "}";
}

}  // namespace banrye::generator
