#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// These say what particular English words do in a job title. All take words in lower case and in the singular.
namespace greenline {

// Returns the words that an abbreviation or a closed compound stands for, or none. Some read differently before
// another word: "tech support" is technical, and "lab tech" is a technician.
enum class WordPlace { BeforeAnother, Last };
std::span<const std::string> spelledOut(std::string_view word, WordPlace place);

// Counts the first words if they make a phrase that never tells one job from another, such as "part time".
std::size_t lengthOfNoise(std::span<const std::string> words);

// Says whether a word usually gives only a level, a shift, a place or the terms. It may still matter: "night auditor".
bool isClutter(std::string_view word);
// Says whether clutter names the job itself when it comes last: "shift lead", "sales associate".
bool namesJobWhenLast(std::string_view word);
bool isStateCode(std::string_view word);

// Says whether a word ends as names of jobs do: welder, actor, chemist.
bool soundsLikeRole(std::string_view word);
// Returns the nouns that employers use for much the same role: a director for a manager.
std::vector<std::string_view> similarRoles(std::string_view word);

}  // namespace greenline
