#include "core/input.hpp"

#include <algorithm>

#include "core/messages.hpp"
#include "core/strings.hpp"

namespace banrye {
namespace {

using Each = std::function<void(std::unique_ptr<Instance>)>;

[[noreturn]] void rethrow_with(const InputError& error, const Text& why) {
  InputError::Detail detail = error.detail();
  detail.why = why;
  throw InputError(std::move(detail));
}

void read_cases(const Problem& problem, Reader& reader, bool several, const Each& each) {
  const std::int64_t count = several ? reader.integer(messages::case_count, {1, 100'000}) : 1;
  for (int number = 1; number <= count; ++number) {
    std::unique_ptr<Instance> instance;
    try {
      instance = problem.rules().read(reader);
    } catch (const InputError& error) {
      if (!several) throw;
      rethrow_with(error, messages::in_case(error.detail().why, number, count));
    }
    if (number == count) reader.expect_end();
    each(std::move(instance));
  }
}

// Judged by the head alone, since the rest may be endless.
bool reads_in_other_form(const Problem& problem, const Reader& failed, const InputForm& form) {
  const auto lines = lines_of(trimmed(failed.head()));
  if (lines.empty() || (!form.cases && words_of(lines[0]).size() != 1)) return false;
  Reader reader(source_of(failed.head()), form.options);
  try {
    read_cases(problem, reader, !form.cases, [](std::unique_ptr<Instance>) {});
    return true;
  } catch (const InputError& error) {
    return error.detail().ran_out && failed.head_is_partial();
  }
}

Text described(std::string_view text, std::size_t at) {
  if (at >= text.size()) return messages::end_of_input;
  const auto byte = static_cast<unsigned char>(text[at]);
  if (byte == ' ') return messages::a_space;
  if (byte == '\t') return messages::a_tab;
  if (byte == '\n') return messages::a_newline;
  if (byte == '\r') return messages::a_carriage_return;
  if (byte > ' ' && byte < 0x7F) return messages::quoted(text.substr(at, 1));
  constexpr std::string_view hex = "0123456789ABCDEF";
  return messages::a_byte(std::string{'0', 'x', hex[byte / 16], hex[byte % 16]});
}

// Writing is the inverse of reading, so the exact layout is whatever the writer gives.
void require_layout(std::string_view found, std::string_view exact) {
  if (found == exact) return;
  const auto at = std::mismatch(found.begin(), found.end(), exact.begin(), exact.end()).first - found.begin();
  const std::string_view before = found.substr(0, at);
  const TextPosition place{std::ranges::count(before, '\n') + 1,
                           at - static_cast<std::int64_t>(before.rfind('\n') + 1) + 1};
  Reader::reject_at(place, messages::layout(described(found, at), described(exact, at)));
}

void read_leniently(const Problem& problem, ByteSource source, const InputForm& form, const Each& each) {
  Reader reader(std::move(source), form.options);
  try {
    read_cases(problem, reader, form.cases, each);
  } catch (const InputError& error) {
    if (!reads_in_other_form(problem, reader, form)) throw;
    const Text advice = form.cases ? messages::try_without_cases : messages::try_cases;
    rethrow_with(error, messages::two_sentences(error.detail().why, advice));
  }
}

}  // namespace

void read_input(const Problem& problem, ByteSource source, const InputForm& form, const Each& each) {
  if (!form.strict) return read_leniently(problem, std::move(source), form, each);
  std::string found;
  const auto recorded = [&](char* buffer, std::size_t size) {
    const std::size_t count = source(buffer, size);
    found.append(buffer, count);
    return count;
  };
  std::vector<std::string> texts;
  read_leniently(problem, recorded, form, [&](std::unique_ptr<Instance> instance) {
    texts.push_back(instance->text());
    each(std::move(instance));
  });
  require_layout(found, form.cases ? as_cases(texts) : texts[0]);
}

std::string as_cases(const std::vector<std::string>& inputs) {
  std::string text = std::to_string(inputs.size()) + "\n";
  for (const auto& input : inputs) text += input;
  return text;
}

std::string as_numbered_answers(const std::vector<std::string>& answers) {
  std::string text;
  for (std::size_t i = 0; i < answers.size(); ++i)
    text += "#" + std::to_string(i + 1) + " " + answers[i] + "\n";
  return text;
}

}  // namespace banrye
