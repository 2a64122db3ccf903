// All of a problem's Rules that does not depend on the type of its input, compiled once.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/problem.hpp"
#include "kit/contents.hpp"

namespace banrye::kit {

class Draw;
class Format;
class Run;

class KitRules;

// What an input does where its problem has no function of its own for that.
class KitInstance : public Instance {
 public:
  explicit KitInstance(const KitRules& rules) : rules_(rules) {}

  virtual void read(Format& format, const Parameters& parameters) = 0;
  virtual void describe(Format& format) const = 0;
  virtual Prediction run(Run& run, bool for_replay) const = 0;

  std::string text() const override;
  std::string solve(const Progress& progress) const override;
  Witness explain(const Progress& progress) const override;
  Prediction oracle(Quirks quirks, Observer& observer) const override;
  void trace(Trace& trace) const override;
  std::int64_t extent(std::size_t dimension) const override;
  std::string resized(std::size_t dimension, std::int64_t extent) const override;
  void smaller(const std::function<bool(std::string)>& accept) const override;

 protected:
  std::string_view symbol_of(std::size_t dimension) const;

  const KitRules& rules_;
};

class KitRules : public Rules {
 public:
  KitRules(const Contents& contents, bool checks);
  ~KitRules() override;

  std::unique_ptr<Instance> read(Reader& reader) const override;
  std::string generate(std::size_t family, std::uint64_t seed, Size size) const override;
  std::vector<Text> dimensions() const override;
  std::vector<std::string_view> symbols() const;

 private:
  // The caller owns what these return.
  virtual KitInstance* blank() const = 0;
  virtual KitInstance* drawn(const FamilyText& text, Draw& draw) const = 0;

  Contents contents_;
};

}  // namespace banrye::kit
