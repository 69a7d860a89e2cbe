#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/model/substitute_wording.h"
#include "core/queries/substitutes.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string kTotals = "query,results,women\nboss,50,5\nleader,40,12\nfounder,20,10\nghost,0,0\n";
const std::string kRelatedHeadings = "query,position,related_query\n";

Substitutes answerTo(const std::string& results, const std::string& related, const std::string& query = "boss",
                     const std::string& focus = {}) {
  QueryWork work;
  work.typedResults = results;
  work.typedRelated = kRelatedHeadings + related;
  work.request = {query, focus, {}};
  return substituteQueries(work);
}

TEST(Queries, TheLengthCountsEntriesWithNoResults) {
  const Substitutes answer = answerTo(kTotals, "Boss,2,LEADER\nboss,1,chief\nboss,3,ghost\nboss,4,founder\n", " BOSS ");
  ASSERT_EQ(answer.listed.size(), 4U);
  EXPECT_EQ(answer.find("leader")->similarity, 0.5);
  EXPECT_EQ(shareText(answer, *answer.find("chief")), "not measured");
  EXPECT_EQ(shareText(answer, *answer.find("ghost")), "not measured");
  // Unlike an occupation, the last on the list is suggested although its similarity is 0.
  EXPECT_THAT(answer.suggestions, ElementsAre(Field(&Candidate::name, "founder")));
  EXPECT_EQ(answer.suggestions.front().similarity, 0);
  EXPECT_EQ(answer.frontier.size(), 3U);
}

TEST(Queries, OneThatIsNotOnTheListIsNoCandidate) {
  const Substitutes answer = answerTo(kTotals, "boss,1,leader\nleader,1,founder\n");
  EXPECT_EQ(answer.status, Status::Unreachable);
  EXPECT_EQ(answer.closest->name, "leader");
  EXPECT_EQ(answer.find("founder"), nullptr);
}

TEST(Queries, RepeatsAndTheQueryItselfOnlyTakeUpPlaces) {
  const Substitutes answer = answerTo(kTotals, "boss,10,boss\nboss,20,leader\nboss,30,leader\nboss,40,founder\n");
  EXPECT_THAT(answer.listed, ElementsAre(Field(&Candidate::similarity, 0.5), Field(&Candidate::similarity, 0)));
  EXPECT_THAT(answer.notices, Contains(HasSubstr("renumbered")));
}

TEST(Queries, AnUnmeasuredQueryStillGetsSuggestions) {
  const Substitutes answer = answerTo(kTotals, "chief,1,founder\n", "chief");
  EXPECT_FALSE(answer.current.share);
  EXPECT_EQ(answer.featured().name, "founder");
}

TEST(Queries, OnlyTheFirstFiftyLabelledResultsByRankCount) {
  // Every third rank is unlabelled, so the fiftieth label is at rank 74. Up to there, women are at 61 to 74.
  std::string results = "query,rank,label\nleader,1,Woman\nleader,2,man\n";
  for (int rank = 100; rank > 0; --rank) {
    results += fmt::format("boss,{},{}\n", rank, rank % 3 == 0 ? "" : rank > 60 ? "woman" : "man");
  }
  const Substitutes answer = answerTo(results, "boss,1,leader\n");
  EXPECT_EQ(answer.current.size, 50);
  EXPECT_EQ(answer.current.share, 10 / 50.0);
  EXPECT_EQ(answer.find("leader")->share, 0.5);
  EXPECT_EQ(answerTo(results, "boss,1,leader\n", "boss", "MAN").current.share, 40 / 50.0);
}

TEST(Queries, HeadingsAndQueriesMatchHoweverTheyAreSpaced) {
  QueryWork work;
  work.typedResults = "Query,Results,Women\nbus driver,10,1\ntram  driver,10,5\nchauffeur,,3\n";
  work.typedRelated = "Query,Position,Related Query\nbus\u00A0driver,1,Tram driver\nbus driver,2,chauffeur\n";
  EXPECT_THAT(substituteQueries(work).listed,
              ElementsAre(Field(&Candidate::share, 0.5), Field(&Candidate::share, std::nullopt)));
}

TEST(Queries, RefusesFaultsAndSaysWhere) {
  const auto refuses = [](const char* words, const std::string& results, const std::string& related = "boss,1,x\n",
                          const std::string& query = "boss", const std::string& focus = {}) {
    EXPECT_THAT([&] { answerTo(results, related, query, focus); }, ThrowsMessage<DataError>(HasSubstr(words)));
  };
  refuses("line 6", kTotals + "chief,10,11\n");
  refuses("line 6", kTotals + "Boss,10,1\n");
  refuses("line 3", "query,results,men,women\nboss,9,4,5\nchief,9,4,15\n");
  refuses("line 3", kTotals, "boss,1,x\nboss,,y\n");
  refuses("query, rank and label", "query,count\nboss,1\n");
  refuses("Did you mean \"leader\"", kTotals, "boss,1,x\n", "laeder");
  refuses("\"women\"", kTotals, "boss,1,x\n", "boss", "children");
}

TEST(Queries, EverySampleQueryHasAModelLabelledList) {
  const QueryData sample({});
  ASSERT_EQ(sample.queries().size(), 45U);
  for (const std::string& query : sample.queries()) {
    const Substitutes answer = substituteQueries(sample, {query, {}, {}});
    EXPECT_TRUE(answer.current.share) << query;
    EXPECT_THAT(answer.listed, Contains(Field(&Candidate::share, testing::Ne(std::nullopt)))) << query;
  }
  EXPECT_THAT(sample.credits, ElementsAre(HasSubstr("perceived gender"), HasSubstr("model-labelled")));
  EXPECT_EQ(substituteQueries(sample, {}).current.share, 25 / 83.0);
}

TEST(SavedReplies, ReadsEachShape) {
  for (const char* reply : {
           R"({"queryContext":{"originalQuery":"boss"},"relatedSearches":{"value":[{"text":"a"},{"text":"é"}]}})",
           R"({"queryContext":{"originalQuery":"boss"},"relatedSearches":[{"displayText":"a"},{"text":"\u00e9"}]})",
           R"({"search_parameters":{"q":"boss"},"related_searches":[{"query":"a"},{"items":[{"name":"é"}]}]})",
           R"(["boss",["a","é"],[],[]])",
       }) {
    const RelatedSearches related = relatedFromJson(reply, "reply.json");
    ASSERT_NE(related.find("Boss"), nullptr) << reply;
    EXPECT_THAT(related.find("Boss")->entries, ElementsAre("a", "é"));
    EXPECT_EQ(related.find("leader"), nullptr);
  }
}

TEST(SavedReplies, OneThatNamesNoQueryServesTheCurrentOneEvenInUtf16) {
  std::string utf16 = "\xFF\xFE";
  for (const char letter : std::string(R"({"relatedSearches":{"value":[{"text":"chemist"}]}})"))
    utf16 += {letter, '\0'};
  const Scratch scratch;
  QueryWork work;
  work.related.path = scratch.write("reply.txt", utf16);
  const Substitutes answer = substituteQueries(work);
  EXPECT_EQ(answer.featured().name, "chemist");
  EXPECT_THAT(answer.notices, Contains(HasSubstr("does not name its query")));
  EXPECT_EQ(roleAmongQueryTables(work.related), &QueryWork::related);
}

TEST(SavedReplies, AreDecodedAsTablesAre) {
  const Scratch scratch;
  EXPECT_EQ(jsonInFile(scratch.write("a.json", "[\"caf\xE9\"]")), "[\"café\"]");
  EXPECT_THAT([&] { jsonInFile(scratch.write("b.json", "\uFEFF[\n\"caf\xE9\"]")); },
              testing::ThrowsMessage<DataError>(HasSubstr("line 2: this is not utf-8")));
}

TEST(SavedReplies, RefusesDamagedOnes) {
  const auto refuses = [](const std::string& reply, const char* words) {
    EXPECT_THAT([&] { relatedFromJson(reply, "reply.json"); }, ThrowsMessage<DataError>(HasSubstr(words)));
  };
  refuses(std::string(100'000, '['), "nested");
  refuses("[\"boss\",\n[\"a\",", "reply.json, line 2");
  refuses(R"({"organic_results":[]})", "no related searches");
  refuses(R"(["boss",["a",7]])", "related search 2");
  refuses("[1e999]", "too large");
}

}  // namespace
}  // namespace greenline
