# Run as a script, this writes OUTPUT, a C++ file that holds every file in the folder INPUT.
file(GLOB files "${INPUT}/*")
set(arrays "")
set(lookups "")
set(index 0)
foreach(path IN LISTS files)
  get_filename_component(name "${path}" NAME)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "const unsigned char kFile${index}[] = {${bytes}};\n")
  string(APPEND lookups "  if (name == \"${name}\") return {reinterpret_cast<const char*>(kFile${index}), sizeof kFile${index}};\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/base/builtin.h\"
#include \"core/base/error.h\"
namespace greenline {
namespace {
${arrays}}
std::string_view builtinFile(std::string_view name) {
${lookups}  throw DataError(\"There is no built-in file called \" + std::string(name) + \".\");
}
}
")
