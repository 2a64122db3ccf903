#include <algorithm>

#include "kit/generator/folder.hpp"

namespace banrye::generator {
namespace {

struct Section {
  std::string_view key;
  std::string_view type;
  // Its list in Contents, if it has one.
  std::string_view list;
  std::vector<Field> fields;
};

const std::vector<Section>& sections() {
  static const std::vector<Section> all{
      {"family",
       "FamilyText",
       "families",
       {{"id", Kind::id},
        {"shape", Kind::sentence, true},
        {"small", Kind::number},
        {"large", Kind::number},
        {"max", Kind::number},
        {"inputs", Kind::inputs}}},
      {"mistake",
       "Mistake",
       "mistakes",
       {{"id", Kind::id},
        {"title", Kind::sentence, true},
        {"rule", Kind::rule, true},
        {"instead", Kind::sentence, true}}},
      {"condition", "Condition", "conditions", {{"id", Kind::id}, {"phrase", Kind::sentence, true}}},
      {"parameter",
       "Parameter",
       "parameters",
       {{"name", Kind::id}, {"meaning", Kind::sentence, true}, {"min", Kind::number}, {"max", Kind::number}}},
      {"phase",
       "Phase",
       "",
       {{"name", Kind::id}, {"title", Kind::sentence, true}, {"rule", Kind::rule, true}}},
      {"view", "ViewText", "", {{"title", Kind::sentence, true}, {"shape", Kind::shape}}},
      {"layer",
       "Layer",
       "layers",
       {{"name", Kind::id},
        {"title", Kind::sentence, true},
        {"view", Kind::view},
        {"look", Kind::look},
        {"blank", Kind::number},
        {"full", Kind::number},
        {"legend", Kind::legend},
        {"arrows", Kind::arrows},
        {"fields", Kind::fields},
        {"on-edges", Kind::flag},
        {"fish", Kind::flag},
        {"compared", Kind::flag},
        {"renamed", Kind::flag},
        {"countdown", Kind::flag},
        {"may-be-stale", Kind::flag},
        {"or-else", Kind::string}}},
  };
  return all;
}

std::string in_namespace(std::string_view name, const std::string& code) {
  return "namespace " + std::string(name) + " {\n" + code + "}\n";
}

// A sentence, or a list of names.
std::string text_constant(const Member& entry) {
  const std::string name = identifier(entry.key);
  if (!entry.node->is_homogeneous(toml::node_type::array)) {
    const std::string message = message_of(*entry.node);
    return "inline constexpr Sentence<" + std::to_string(values_taken_by(*entry.node)) + "> " + name + "{" +
           message + "};\n";
  }
  std::string list;
  for (const toml::node& item : *entry.node->as_array()) list += message_of(item) + ", ";
  return "inline constexpr std::array " + name + "{" + list + "};\n";
}

std::string constants_of(const Folder& folder, const Section& section) {
  constexpr std::string_view ignored[] = {"only"};
  std::string code;
  for (const Member& entry : members_of(folder.settings.get(section.key))) {
    // A condition may be its phrase alone.
    const std::string value = section.key == "condition" && entry.node->is_array()
                                  ? "{" + literal(entry.key) + ", " + message_of(*entry.node) + "}"
                                  : initialiser_of(entry, section.fields, ignored, code);
    code += "inline constexpr " + std::string(section.type) + " " + identifier(entry.key) + value + ";\n";
  }
  return code;
}

// A shared entry with `only` serves just the problems that it names.
std::string entries_for(const Folder& problem, const Folder& from, const Section& section) {
  std::string list;
  for (const Member& entry : members_of(from.settings.get(section.key))) {
    const toml::node* only = entry.node->is_table() ? entry.node->as_table()->get("only") : nullptr;
    if (only == nullptr || std::ranges::count(strings_of(*only), problem.name) > 0)
      list += "&" + from.name_space() + "::" + std::string(section.key) + "::" + identifier(entry.key) + ", ";
  }
  return list;
}

std::string contents_constant(const Folder& folder) {
  std::string arrays;
  std::string members;
  for (const Section& section : sections()) {
    const std::string list = (folder.shared ? entries_for(folder, *folder.shared, section) : "") +
                             entries_for(folder, folder, section);
    if (section.list.empty() || list.empty()) continue;
    const std::string name = "all_" + std::string(section.list);
    arrays.append("inline constexpr const ")
        .append(section.type)
        .append("* " + name)
        .append("[] = {" + list)
        .append("};\n");
    members += "." + std::string(section.list) + " = " + name + ", ";
  }
  return arrays + "inline constexpr Contents contents{" + members +
         ".example = " + literal(contents_of(folder.path / "examples/1.in")) + "};\n";
}

void require_all_used(const Folder& folder, std::string code) {
  for (const Path& file : files_in(folder.path)) {
    if (file.extension() == ".cpp" || file.extension() == ".hpp") code += contents_of(file);
  }
  for (const std::string_view section : section_keys()) {
    for (const Member& entry : members_of(folder.settings.get(section))) {
      const bool needs_no_code = entry.node->is_table() && entry.node->as_table()->contains("inputs");
      const std::string name = std::string(section) + "::" + identifier(entry.key);
      if (!needs_no_code && !mentions(code, name)) fail(*entry.node, "nothing uses " + name);
    }
  }
}

std::string header_of(const Folder& folder, const std::string& kit_header, const std::string& code) {
  const std::string shared =
      folder.shared ? "#include \"" + folder.shared->include_path() + "/text.hpp\"\n" : "";
  return "#pragma once\n#include \"" + kit_header + "\"\n" + shared +
         in_namespace(folder.name_space(), "using namespace kit;\n" + code);
}

}  // namespace

std::vector<std::string_view> section_keys() {
  std::vector<std::string_view> keys{"text", "rule"};
  for (const Section& section : sections()) keys.push_back(section.key);
  return keys;
}

std::string text_header(const Folder& folder) {
  std::string texts;
  std::string rules;
  for (const Member& entry : members_of(folder.settings.get("text"))) texts += text_constant(entry);
  for (const Member& entry : members_of(folder.settings.get("rule"))) rules += text_constant(entry);
  std::string code = in_namespace("text", texts) + in_namespace("rule", rules);
  for (const Section& section : sections()) code += in_namespace(section.key, constants_of(folder, section));
  require_all_used(folder, code);
  return header_of(folder, "kit/contents.hpp", folder.is_problem ? code + contents_constant(folder) : code);
}

std::string validator_text_header(const Folder& folder) {
  const std::string format = contents_of(folder.path / "input.hpp");
  std::string texts;
  for (const Member& entry : members_of(folder.settings.get("text"))) {
    if (mentions(format, "text::" + identifier(entry.key))) texts += text_constant(entry);
  }
  return header_of(folder, "kit/sentence.hpp", in_namespace("text", texts));
}

}  // namespace banrye::generator
