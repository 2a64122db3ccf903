// Where the code comes from: drafts, or a file that the user linked.
#include "core/error.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "run/desktop.hpp"
#include "run/files.hpp"
#include "store/desks.hpp"
#include "web/calls/calls.hpp"
#include "web/messages.hpp"

namespace banrye::web {

judge::SourceFile typed_source(std::string_view text, std::string_view language, bool cases) {
  const judge::Language& known = judge::language_named(language);
  const std::string_view extension =
      known.family == judge::LanguageFamily::python ? ".py" : before(known.extensions, " ");
  return judge::source_from_text((cases ? "Solution" : "Main") + std::string(extension), text, language);
}

// Only a source file is ever read, also where a symbolic link has taken its place.
judge::SourceFile linked_source(const std::filesystem::path& file) {
  if (file.empty()) throw UsageError("not-linked", messages::not_linked);
  if (!run::is_file(file)) throw UsageError("cannot-read", messages::not_a_file(clipped(file.string(), 300)));
  std::error_code missing;
  return judge::read_source(file, judge::language_of(std::filesystem::canonical(file, missing)).id);
}

JsonValue open_desk(Call& call) {
  const auto draft_json = [](const store::Draft& draft) {
    return JsonValue{
        {"id", draft.id}, {"language", draft.language}, {"text", draft.text}, {"time", draft.time}};
  };
  const auto job = call.room.jobs.running_in("judge " + call.text("problem"));
  return {{"drafts", list_of(store::drafts_on(call.database(), call.desk()), draft_json)},
          {"link", store::linked_file(call.database(), call.desk())},
          {"job", or_null(job)}};
}

JsonValue save_draft(Call& call) {
  const std::string text = call.text("text");
  if (text.size() > judge::max_source_bytes)
    throw UsageError("file-too-large", messages::draft_too_large(judge::max_source_bytes >> 20));
  const std::string_view language = judge::language_named(call.text("language")).id;
  return {{"id", store::save_draft(call.database(), call.desk(), language, text, call.number("base"))}};
}

JsonValue link_file(Call& call) {
  const std::filesystem::path pasted = run::pasted_path(call.text("path"));
  const std::string path =
      pasted.empty() ? "" : linked_source(std::filesystem::absolute(pasted)).path.string();
  store::link_file(call.database(), call.desk(), path);
  return {{"link", path}};
}

JsonValue read_linked_file(Call& call) {
  const judge::SourceFile source = linked_source(store::linked_file(call.database(), call.desk()));
  return {{"path", source.path.string()}, {"language", source.language->id}, {"text", source.text}};
}

}  // namespace banrye::web
