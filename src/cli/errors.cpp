// How an error reaches the user.
#include <new>

#include "cli/console.hpp"
#include "cli/messages.hpp"
#include "cli/problems.hpp"
#include "replay/json_parts.hpp"
#include "run/system.hpp"
#include "run/terminal.hpp"

namespace banrye::cli {
namespace {

void report_error(Console& console, std::string_view code, const Text& text,
                  JsonValue fields = JsonValue::object()) {
  console.tell(joined({"banrye", text}, ": "));
  fields["code"] = code;
  fields["message"] = text.in(console.locale());
  try {
    console.print({{"error", fields}});
  } catch (const Failure&) {
    // Standard output itself is the trouble, and that has been said.
    return;
  }
}

JsonValue fields_of(const InputError::Detail& detail, Locale locale) {
  return JsonValue{{"line", detail.place.line},
                   {"column", detail.place.column},
                   {"name", or_null(detail.name.in(locale))},
                   {"found", or_null(detail.found)},
                   {"allowed", or_null(detail.allowed.in(locale))}};
}

}  // namespace

Exit reporting_errors(Console& console, const std::function<Exit()>& work) {
  try {
    return work();
  } catch (const run::Interrupted&) {
    throw;
  } catch (const run::OutputClosed&) {
    throw;
  } catch (const InputFileError& error) {
    report_error(console, error.code(), messages::in_file(error.file(), error.text()),
                 fields_of(error.detail(), console.locale()));
    return Exit::usage;
  } catch (const UsageError& error) {
    report_error(console, error.code(), error.text());
    return Exit::usage;
  } catch (const Failure& error) {
    report_error(console, error.code(), error.text());
  } catch (const std::bad_alloc&) {
    report_error(console, "out-of-memory", messages::out_of_memory);
  } catch (const std::exception& error) {
    report_error(console, "internal", messages::internal_error(error.what()));
  }
  return Exit::failure;
}

}  // namespace banrye::cli
