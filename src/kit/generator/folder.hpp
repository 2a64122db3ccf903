// A problem's folder, or one under common/ that several share, and the two files that the build makes from
// it.
#pragma once

#include <memory>
#include <string>

#include "kit/generator/source.hpp"

namespace banrye::generator {

struct Folder {
  explicit Folder(const Path& where);

  Path path;
  std::string name;
  bool is_problem;
  toml::table settings;
  // The folder that `shares` names, if any.
  std::unique_ptr<Folder> shared;

  std::string name_space() const { return "banrye::problems::" + identifier(name); }
  // As it stands in an #include.
  std::string include_path() const { return (is_problem ? "" : "common/") + name; }
};

// The tables that text.hpp is made from.
std::vector<std::string_view> section_keys();
// text.hpp: a constant for every sentence, mistake, condition, phase, layer and family.
std::string text_header(const Folder& folder);
// The little of it that input.hpp needs, for an exported validator.
std::string validator_text_header(const Folder& folder);

// files.cpp: the problem's Info, and its statements, examples and textbooks.
std::string files_source(const Folder& folder);

}  // namespace banrye::generator
