#pragma once

#include <exception>
#include <string>

#include "check/certificate.hpp"

namespace minpaint::check {

/// Why `check` rejects its evidence; empty if it does not.
template <class Check>
std::string rejection_by(const Check& check) {
  try {
    check();
    return "";
  } catch (const std::exception& error) {
    return error.what();
  }
}

/// The count that `line` proves the fewest, what else it proves, or why it is rejected.
inline std::string verdict_on(const std::string& line, const std::vector<std::string>* records = nullptr) {
  const Verdict verdict = verify(line, 0, records);
  if (verdict["verified"] == false) return verdict["error"];
  if (verdict.contains("solvable")) return "no solution";
  if (verdict["optimal"] == true) return verdict["count"].dump();
  return verdict.contains("count") ? verdict["lower_bound"].dump() + " to " + verdict["count"].dump()
                                   : "at least " + verdict["lower_bound"].dump();
}

/// `certificate` with the keys of `changes` in place of its own; `null` drops one.
inline std::string with(const std::string& certificate, const std::string& changes) {
  Verdict json = Verdict::parse(certificate);
  json.merge_patch(Verdict::parse(changes));
  return json.dump();
}

}  // namespace minpaint::check
