#include "align/tokens.hpp"

#include <algorithm>
#include <functional>

#include "core/strings.hpp"

namespace banrye::align {
namespace {

using Kind = Token::Kind;

constexpr std::size_t most_tokens = 12'000'000;
constexpr std::size_t most_open_brackets = 64;
constexpr std::size_t longest_address = 80;

constexpr std::string_view absent_words[] = {"None", "null", "NULL", "nullptr", "nil", "undefined",
                                             "inf",  "x",    "X",    "_",       "·",   "□"};
constexpr std::string_view false_words[] = {"false", "False", "F"};
constexpr std::string_view true_words[] = {"true", "True", "T"};

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r'; }
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' || (c & 0x80) != 0;
}
constexpr bool is_one_of(char c, std::string_view choices) { return choices.find(c) != choices.npos; }

bool is_among(std::string_view word, const auto& words) {
  return std::ranges::find(words, word) != std::end(words);
}

class Lexer {
 public:
  Lexer(std::string_view text, std::vector<Token>& tokens) : text_(text), tokens_(tokens) {}

  void run() {
    const std::size_t limit = tokens_.size() + most_tokens;
    while (at_ < text_.size() && tokens_.size() < limit) read_token();
    while (!tokens_.empty() && tokens_.back().kind != Kind::line_end) {
      if (tokens_.back().kind == Kind::close) tokens_[tokens_.back().value].kind = Kind::ignored;
      tokens_.pop_back();
    }
  }

 private:
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n'; }
  char previous() const { return at_ > 0 ? text_[at_ - 1] : '\n'; }

  std::string_view take_while(auto wanted) {
    const std::size_t start = at_;
    while (at_ < text_.size() && wanted(text_[at_])) ++at_;
    return text_.substr(start, at_ - start);
  }

  void add(Kind kind, Value value = 0) {
    tokens_.push_back({kind, glued_, value});
    glued_ = kind != Kind::line_end;
  }

  void read_token() {
    const char c = peek();
    if (is_digit(c) || (c == '-' && is_digit(peek(1)) && previous() != '-')) return read_number();
    if (is_letter(c)) return read_word();
    if (c == '\x1b') return skip_colour();
    if (c == '<' && skip_python_object()) return add(Kind::value, 1);
    if (is_placeholder()) add(Kind::value, absent);
    ++at_;
    if (is_space(c) || (c == ',' && !open_.empty())) glued_ = false;
    if (c == '\n') add(Kind::line_end);
    if (is_one_of(c, "([{")) open_bracket();
    if (is_one_of(c, ")]}")) close_bracket();
  }

  bool is_placeholder() const {
    if (peek() == '\'') return peek(1) == '\'' || (peek(1) == ' ' && peek(2) == '\'' && previous() != '\'');
    return is_one_of(peek(), ".-*#") && is_one_of(previous(), " \t\n[('\"|,/{}") &&
           is_one_of(peek(1), " \t\r\n])'\"|,/{}");
  }

  void read_number() {
    const bool negative = peek() == '-';
    if (negative) ++at_;
    const auto size = parse_integer(take_while(is_digit));
    Value value = absent;
    if (size && *size < std::numeric_limits<Value>::max())
      value = static_cast<Value>(negative ? -*size : *size);
    if (peek() == '.' && is_digit(peek(1))) {
      ++at_;
      if (take_while(is_digit).find_first_not_of('0') != std::string_view::npos) value = unreadable;
    }
    add(Kind::value, value);
  }

  void read_word() {
    const std::string_view word = take_while(is_letter);
    if (peek() == '@') return read_java_object(word);
    const bool names_a_field = is_one_of(peek(), "=:") || (peek() == ' ' && is_one_of(peek(1), "=:"));
    if (!names_a_field) {
      if (is_among(word, absent_words)) return add(Kind::value, absent);
      if (is_among(word, false_words)) return add(Kind::value, 0);
      if (is_among(word, true_words)) return add(Kind::value, 1);
      if (word.size() == 1 && word[0] <= 'Z' && !is_digit(peek())) return add(Kind::value, unreadable);
    }
    add(Kind::word, static_cast<Value>(std::hash<std::string_view>{}(word)));
  }

  // Objects that print their address say only that the cell is taken, as `true` does.
  void read_java_object(std::string_view type) {
    ++at_;
    take_while([](char c) { return is_digit(c) || (c >= 'a' && c <= 'f'); });
    // The bracket of an array's "[I@1b6d3586" opens nothing.
    if (type == "I" && !open_.empty() && open_.back() + 1 == tokens_.size()) open_.pop_back();
    add(Kind::value, 1);
  }

  bool skip_python_object() {
    const std::string_view rest = text_.substr(at_, longest_address);
    const std::size_t end = rest.find_first_of("<>\n", 1);
    if (end == rest.npos || rest[end] != '>' || rest.substr(0, end).find(" at 0x") == rest.npos) return false;
    at_ += end + 1;
    return true;
  }

  void skip_colour() {
    ++at_;
    take_while([](char c) { return c == '[' || c == ';' || is_digit(c); });
    if (is_letter(peek())) ++at_;
  }

  void open_bracket() {
    if (open_.size() == most_open_brackets) open_.clear();
    open_.push_back(tokens_.size());
    add(Kind::ignored);
  }

  void close_bracket() {
    if (open_.empty()) return;
    tokens_[open_.back()].kind = Kind::open;
    tokens_[open_.back()].value = static_cast<Value>(tokens_.size());
    add(Kind::close, static_cast<Value>(open_.back()));
    open_.pop_back();
  }

  std::string_view text_;
  std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  bool glued_ = false;
  std::vector<std::size_t> open_;
};

}  // namespace

void append_tokens(std::string_view text, std::vector<Token>& tokens) { Lexer(text, tokens).run(); }

}  // namespace banrye::align
