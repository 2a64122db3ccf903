#include "core/problem.hpp"

#include "core/messages.hpp"
#include "core/reader.hpp"

namespace banrye {

std::unique_ptr<Instance> Problem::parse(std::string_view text) const {
  Reader reader(source_of(text));
  auto instance = rules_->read(reader);
  reader.expect_end();
  return instance;
}

std::unique_ptr<Instance> Problem::parse_if_valid(std::string_view text) const {
  try {
    return parse(text);
  } catch (const InputError&) {
    return nullptr;
  }
}

std::size_t Problem::family_named(std::string_view name) const {
  std::vector<Text> names;
  for (const auto& family : rules_->families) {
    if (family.name == name) return names.size();
    names.emplace_back(family.name);
  }
  throw UsageError("unknown-family", messages::unknown_family(name, joined(names)));
}

std::string_view Problem::statement(Locale locale) const {
  return embedded_content(files_, locale == Locale::ko ? "statement.ko.md" : "statement.en.md");
}

std::string_view Problem::editorial(Locale locale) const {
  return embedded_content(files_, locale == Locale::ko ? "editorial.ko.md" : "editorial.en.md");
}

std::vector<EmbeddedFile> Problem::textbook_solutions() const {
  std::vector<EmbeddedFile> solutions;
  for (const auto& file : files_) {
    if (file.name == "textbook.cpp") solutions.insert(solutions.begin(), file);
    if (file.name.starts_with("textbook-")) solutions.push_back(file);
  }
  return solutions;
}

}  // namespace banrye
