#include "core/occupations/titles/word_lists.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace greenline {
namespace {

// A slash divides the reading before another word from the reading at the end.
constexpr std::string_view kShortForms =
    "acct=account/accountant,acctg=accounting,admin=administrative/administrator,adviser=advisor,"
    "ai=artificial intelligence,app=application,assoc=associate,asst=assistant,assist=assistant,"
    "atty=attorney,auto=automotive,automobile=automotive,avp=vice president,bi=business intelligence,biz=business,"
    "bldg=building,cert=certified,clk=clerk,cna=certified nursing assistant,comm=communication,coord=coordinator,"
    "counsellor=counselor,csr=customer service representative,cust=customer,db=database,dept=department,"
    "dev=development/developer,dietician=dietitian,dir=director,dist=district,ed=education,"
    "elec=electrical/electrician,elem=elementary,eng=engineering/engineer,engr=engineer,equip=equipment,"
    "er=emergency room,evp=vice president,exec=executive,gen=general,gm=general manager,govt=government,"
    "hr=human resource,hs=high school,icu=intensive care unit,insp=inspector,instr=instructor,jr=junior,"
    "lab=laboratory,labourer=laborer,lpn=licensed practical nurse,lvn=licensed vocational nurse,mach=machine,"
    "maint=maintenance,mech=mechanical/mechanic,med=medical,mfg=manufacturing,mgmt=management,mgr=manager,"
    "mktg=marketing,ml=machine learning,mngr=manager,np=nurse practitioner,ofc=office/officer,op=operation/operator,"
    "oper=operation/operator,ops=operation,opr=operator,ped=pediatric,pr=public relation,prod=production,"
    "prof=professional/professor,qa=quality assurance,qc=quality control,rep=representative,rn=registered nurse,"
    "spec=special/specialist,sped=special education,spvr=supervisor,sr=senior,supt=superintendent,supv=supervisor,"
    "surg=surgical,svc=service,svp=vice president,sw=software,sys=system,tech=technical/technician,"
    "telecom=telecommunication,theatre=theater,vet=veterinary/veterinarian,vp=vice president,whse=warehouse,"
    "wkr=worker,"
    "backend=back end,childcare=child care,cybersecurity=cyber security,daycare=day care,foodservice=food service,"
    "frontend=front end,fullstack=full stack,healthcare=health care,helpdesk=help desk,homecare=home care";

constexpr std::string_view kNoisePhrases =
    "part time,full time,parttime,fulltime,full or part time,full and part time,entry level,mid level,senior level,"
    "sign on bonus,signing bonus,sign on,work from home,work at home,per diem,on call,on site,in office,in person,"
    "now hiring,hiring now,urgently hiring,hiring immediately,immediate start,immediate opening,new grad,new graduate,"
    "recent graduate,early career,no experience,will train,paid training,training provided,temp to hire,temp to perm,"
    "contract to hire,fixed term,per hour,per week,per year,an hour,up to,weekly pay,home daily,home weekly,"
    "1st shift,2nd shift,3rd shift,first shift,second shift,third shift,day shift,night shift,evening shift,"
    "weekend shift,swing shift,overnight shift,morning shift,all shift,school year,in training,co op,"
    "security clearance,top secret,ts sci,united state,new york,new jersey,new mexico,new hampshire,north carolina,"
    "south carolina,north dakota,south dakota,west virginia,rhode island,los angele,san francisco,san diego,"
    "san antonio,san jose,la vega,bay area,full benefit,great benefit,all level,multiple location";

constexpr std::string_view kClutterWords =
    "senior junior lead principal staff associate assistant deputy apprentice journeyman journeyperson master trainee "
    "intern internship graduate experienced entry intermediate mid level tier grade i ii iii iv v vi certified "
    "licensed registered qualified skilled interim acting founding distinguished "
    "shift day night overnight evening morning afternoon weekend weekday nightly am pm noc 1st 2nd 3rd monday friday "
    "saturday sunday mon fri ft pt prn flexible flex hour hourly weekly week month year seasonal summer winter fall "
    "spring holiday temporary temp permanent contract freelance casual relief float travel traveling "
    "remote hybrid onsite virtual wfh local regional national global international corporate downtown north south "
    "east west northeast northwest southeast southwest midwest us usa emea apac nyc "
    "bilingual spanish speaking bonus pay paid salary salaried exempt needed wanted hiring urgent immediate required "
    "preferred available opening opportunity position job role new experience only relocation "
    "alabama alaska arizona arkansa california colorado connecticut delaware florida georgia hawaii idaho illinoi "
    "indiana iowa kansa kentucky louisiana maine maryland massachusett michigan minnesota mississippi missouri montana "
    "nebraska nevada ohio oklahoma oregon pennsylvania tennessee texa utah vermont virginia washington wisconsin "
    "wyoming atlanta austin boston charlotte chicago dalla denver detroit houston miami nashville orlando "
    "philadelphia phoenix portland seattle tampa";

constexpr std::string_view kStateCodes =
    "al ak az ar ca co ct dc de fl ga hi id il in ia ks ky la me md ma mi mn ms mo mt ne nv nh nj nm ny nc nd oh ok or "
    "pa ri sc sd tn tx ut vt va wa wv wi wy";

constexpr std::string_view kSimilarRoles =
    "manager director head president administrator,manager supervisor superintendent,supervisor lead leader foreman,"
    "specialist coordinator associate representative,specialist analyst consultant,specialist officer,"
    "clerk assistant associate coordinator,clerk specialist,representative agent,consultant advisor,advisor counselor,"
    "technician technologist,technician mechanic repairer installer,developer engineer programmer,"
    "teacher instructor educator,professor instructor lecturer faculty,aide assistant helper,"
    "worker laborer attendant associate helper member hand,operator tender,attorney lawyer counsel,"
    "physician doctor,scientist researcher";

std::vector<std::string_view> piecesOf(std::string_view list, char separator) {
  std::vector<std::string_view> pieces;
  while (!list.empty()) {
    pieces.push_back(list.substr(0, list.find(separator)));
    list.remove_prefix(std::min(pieces.back().size() + 1, list.size()));
  }
  return pieces;
}

std::unordered_set<std::string_view> setOfWords(std::string_view list) {
  const std::vector<std::string_view> words = piecesOf(list, ' ');
  return {words.begin(), words.end()};
}

}  // namespace

std::span<const std::string> spelledOut(std::string_view word, WordPlace place) {
  using Words = std::vector<std::string>;
  static const auto forms = [] {
    std::unordered_map<std::string_view, std::pair<Words, Words>> all;
    for (const std::string_view entry : piecesOf(kShortForms, ',')) {
      const auto sides = piecesOf(entry, '=');
      const auto readings = piecesOf(sides.back(), '/');
      const auto before = piecesOf(readings.front(), ' ');
      const auto last = piecesOf(readings.back(), ' ');
      all[sides.front()] = {Words(before.begin(), before.end()), Words(last.begin(), last.end())};
    }
    return all;
  }();
  const auto found = forms.find(word);
  if (found == forms.end()) return {};
  return place == WordPlace::Last ? found->second.second : found->second.first;
}

std::size_t lengthOfNoise(std::span<const std::string> words) {
  static const auto phrasesByFirstWord = [] {
    std::unordered_map<std::string_view, std::vector<std::vector<std::string_view>>> all;
    for (const std::string_view phrase : piecesOf(kNoisePhrases, ',')) {
      all[phrase.substr(0, phrase.find(' '))].push_back(piecesOf(phrase, ' '));
    }
    return all;
  }();
  const auto found = phrasesByFirstWord.find(words.front());
  if (found == phrasesByFirstWord.end()) return 0;
  for (const auto& phrase : found->second) {
    if (phrase.size() <= words.size() && std::ranges::equal(phrase, words.first(phrase.size()))) return phrase.size();
  }
  return 0;
}

bool isClutter(std::string_view word) {
  static const auto clutter = setOfWords(kClutterWords);
  const auto digits = std::ranges::count_if(word, [](char c) { return c >= '0' && c <= '9'; });
  // Numbers are pay, hours or the like, as in "25k", "3x12" and "L4".
  return digits * 2 >= std::ssize(word) || clutter.contains(word);
}

bool namesJobWhenLast(std::string_view word) {
  return word == "lead" || word == "principal" || word == "associate" || word == "assistant" || word == "deputy" ||
         word == "master" || word == "staff";
}

bool isStateCode(std::string_view word) {
  static const auto codes = setOfWords(kStateCodes);
  return codes.contains(word);
}

bool soundsLikeRole(std::string_view word) {
  static const auto endings = piecesOf("er or ist ian ant man person clerk agent aide analyst mechanic", ' ');
  return std::ranges::any_of(endings, [word](std::string_view ending) { return word.ends_with(ending); });
}

std::vector<std::string_view> similarRoles(std::string_view word) {
  std::vector<std::string_view> similar;
  for (const std::string_view group : piecesOf(kSimilarRoles, ',')) {
    const auto roles = piecesOf(group, ' ');
    if (std::ranges::find(roles, word) != roles.end()) std::ranges::remove_copy(roles, back_inserter(similar), word);
  }
  return similar;
}

}  // namespace greenline
