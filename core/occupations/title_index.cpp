#include "core/occupations/title_index.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/base/text.h"
#include "core/table/load.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

// These are the costs of reading a typed word as a word of a title.
constexpr int kSameWord = 0;
constexpr int kUnfinished = 1;
constexpr int kPerTypo = 2;
constexpr int kOtherWord = 100;

const std::initializer_list<std::string_view> kTitleHeadings = {"title", "2018 SOC Direct Match Title",
                                                                "2010 SOC Direct Match Title"};

bool isWordByte(unsigned char byte) {
  return byte >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '+' || byte == '#';
}

std::string singular(std::string word) {
  const auto replaceEnd = [&word](std::string_view plural, std::string_view ending) {
    if (word.size() <= plural.size() + 1 || !word.ends_with(plural)) return false;
    word.replace(word.size() - plural.size(), plural.size(), ending);
    return true;
  };
  if (word.ends_with("ss") || word.ends_with("us")) return word;
  std::ignore = replaceEnd("ies", "y") || replaceEnd("sses", "ss") || replaceEnd("ches", "ch") ||
                replaceEnd("shes", "sh") || replaceEnd("xes", "x") || replaceEnd("wives", "wife") ||
                replaceEnd("people", "person") || replaceEnd("men", "man") || replaceEnd("s", "");
  return word;
}

// Returns the words that say what a job is: "Architects, except naval" is not about anything naval.
std::vector<std::string> wordsOf(std::string_view text) {
  std::string lower = nameKey(text);
  std::erase_if(lower, [](char c) { return c == '.' || c == '\''; });
  std::vector<std::string> words;
  for (auto next = lower.begin(); next != lower.end();) {
    const auto first = std::find_if(next, lower.end(), isWordByte);
    next = std::find_if_not(first, lower.end(), isWordByte);
    const std::string word(first, next);
    if (word == "except") break;
    if (!word.empty() && word != "and" && word != "of" && word != "or") words.push_back(singular(word));
  }
  return words;
}

int costOfReading(const std::string& typed, const std::string& word) {
  if (typed == word) return kSameWord;
  if (word.starts_with(typed)) return kUnfinished;
  const std::size_t allowed = typed.size() < 4 ? 0 : typed.size() < 8 ? 1 : 2;
  if (allowed == 0 || typed.size() > word.size() + allowed) return kOtherWord;
  if (word.size() <= typed.size() + allowed) {
    if (const std::size_t typos = editDistance(typed, word); typos <= allowed)
      return kPerTypo * static_cast<int>(typos);
  }
  const bool unfinishedWithTypo = typed.size() > 5 && editDistance(typed, word.substr(0, typed.size())) == 1;
  return unfinishedWithTypo ? kPerTypo + kUnfinished : kOtherWord;
}

bool isSeniority(std::string_view word) {
  static constexpr std::array kWords{"senior",  "sr",     "junior", "jr", "lead", "principal", "staff",
                                     "trainee", "intern", "i",      "ii", "iii",  "iv"};
  return std::ranges::find(kWords, word) != kWords.end();
}

// 15-1251, 151251 and O*NET's 15-1251.00 are one code.
std::string bareCode(std::string_view text) {
  std::string code = folded(text);
  if (code.ends_with(".00")) code.resize(code.size() - 3);
  std::erase(code, '-');
  return code;
}

}  // namespace

struct TitleIndex::Hit {
  int cost;
  std::size_t wordsLeftOut;
  Kind kind;
  const std::string* text;
  const std::vector<int>* occupations;

  auto quality() const { return std::tuple(cost, wordsLeftOut, kind); }
};

TitleIndex::TitleIndex(const Hierarchy& hierarchy, const Workforce& workforce) {
  for (const Occupation& occupation : workforce.occupations()) {
    add(occupation.name, Kind::Occupation, {static_cast<int>(workers_.size())});
    workers_.push_back(occupation.workers.value_or(0));
  }
  for (int entry = Hierarchy::kRoot + 1; entry < hierarchy.size(); ++entry) {
    add(hierarchy[entry].title, hierarchy.isLeaf(entry) ? Kind::Leaf : Kind::Group, workforce.under(entry));
    codes_.emplace_back(hierarchy[entry].code, workforce.under(entry));
  }
}

void TitleIndex::addCommonTitles(const Hierarchy& hierarchy, const Workforce& workforce) {
  addTitles(loadTable({.sample = "common_job_titles.csv"}), hierarchy, workforce);
}

std::size_t TitleIndex::addTitles(const Table& table, const Hierarchy& hierarchy, const Workforce& workforce) {
  const std::size_t codes = columnCalled(table, {"soc_code", "2018 SOC Code", "2010 SOC Code", "code"});
  const std::size_t titles = columnCalled(table, kTitleHeadings);
  std::size_t passedOver = 0;
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    if (const auto entry = hierarchy.find(table.cell(row, codes))) {
      add(std::string(trimmed(table.cell(row, titles))), Kind::Common, workforce.under(*entry));
    } else {
      ++passedOver;
    }
  }
  return passedOver;
}

bool TitleIndex::holdsTitles(const Table& table) {
  return findColumnCalled(table, kTitleHeadings).has_value();
}

void TitleIndex::add(const std::string& text, Kind kind, std::vector<int> occupations) {
  Title& title = titles_.emplace_back(Title{text, kind, {}, std::move(occupations)});
  for (const std::string& word : wordsOf(text)) {
    title.words.push_back(vocabulary_.emplace(word, static_cast<int>(vocabulary_.size())).first->second);
  }
}

std::vector<TitleIndex::Hit> TitleIndex::codeHits(std::string_view text) const {
  std::vector<Hit> hits;
  const std::string typedCode = bareCode(text);
  if (typedCode.empty()) return hits;
  const bool looksLikeCode = typedCode.find_first_of("0123456789") != std::string::npos;
  for (const auto& [code, occupations] : codes_) {
    const std::string bare = bareCode(code);
    if (bare == typedCode) {
      hits.push_back({kSameWord, 0, sameName(code, text) ? Kind::Leaf : Kind::Common, &code, &occupations});
    } else if (looksLikeCode && occupations.size() == 1 && bare.starts_with(typedCode)) {
      hits.push_back({kUnfinished, 1, Kind::Leaf, &code, &occupations});
    }
  }
  return hits;
}

std::vector<TitleIndex::Hit> TitleIndex::titleHits(const std::vector<std::string>& words) const {
  std::vector<Hit> hits;
  std::vector<std::vector<int>> costs;
  for (const std::string& typed : words) {
    std::vector<int>& cost = costs.emplace_back(vocabulary_.size());
    for (const auto& [word, index] : vocabulary_) cost[index] = costOfReading(typed, word);
    // A word that exists is not taken for a slip of the finger: "baker" does not find "banker".
    if (vocabulary_.contains(typed))
      std::ranges::replace_if(
          cost, [](int c) { return c > kUnfinished; }, kOtherWord);
  }
  for (const Title& title : titles_) {
    if (costs.empty() || title.words.size() < costs.size()) continue;
    int total = 0;
    for (const std::vector<int>& cost : costs) {
      total += cost[*std::ranges::min_element(title.words, {}, [&](int word) { return cost[word]; })];
    }
    const std::size_t leftOut = title.words.size() - costs.size();
    // One word of a group's title would otherwise bring in every job under it.
    if (total < kOtherWord && (title.kind != Kind::Group || leftOut == 0)) {
      hits.push_back({total, leftOut, title.kind, &title.text, &title.occupations});
    }
  }
  return hits;
}

std::vector<TitleIndex::Hit> TitleIndex::hits(std::string_view text) const {
  std::vector<std::string> words = wordsOf(text);
  std::vector<Hit> hits = titleHits(words);
  // These second tries catch "Senior software engineer II" and "brick layer".
  if (hits.empty() && std::erase_if(words, isSeniority) > 0) hits = titleHits(words);
  if (hits.empty() && words.size() == 2) hits = titleHits({words[0] + words[1]});
  std::ranges::copy(codeHits(text), std::back_inserter(hits));

  // Among titles that merely hold the words, official ones come first, and then those of larger occupations.
  std::ranges::stable_sort(hits, {}, [this](const Hit& hit) {
    return std::tuple(hit.cost, hit.wordsLeftOut > 0, hit.kind, -workers_[hit.occupations->front()]);
  });
  return hits;
}

std::vector<TitleMatch> TitleIndex::matchesOf(const std::vector<Hit>& hits) const {
  std::vector<TitleMatch> matches;
  std::vector<bool> seen(workers_.size());
  for (const Hit& hit : hits) {
    for (const int occupation : *hit.occupations) {
      if (!seen[occupation]) matches.push_back({occupation, *hit.text});
      seen[occupation] = true;
    }
  }
  return matches;
}

std::vector<TitleMatch> TitleIndex::search(std::string_view text) const {
  return matchesOf(hits(text));
}

std::vector<TitleMatch> TitleIndex::meanings(std::string_view text) const {
  // A title typed in full outranks the same words in another order, or with another exception.
  for (const Kind kind : {Kind::Occupation, Kind::Leaf}) {
    std::vector<Hit> literal;
    for (const Title& title : titles_) {
      if (title.kind == kind && sameName(title.text, text)) {
        literal.push_back({kSameWord, 0, kind, &title.text, &title.occupations});
      }
    }
    if (!literal.empty()) return matchesOf(literal);
  }
  std::vector<Hit> found = hits(text);
  if (!found.empty() && found.front().wordsLeftOut == 0) {
    std::erase_if(found, [best = found.front().quality()](const Hit& hit) { return hit.quality() != best; });
  }
  return matchesOf(found);
}

}  // namespace greenline
