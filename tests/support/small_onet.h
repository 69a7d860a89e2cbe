#pragma once

#include <string>

#include "tests/support/scratch.h"
#include "tests/support/workbook_writer.h"

// These tables have the layout that O*NET and the BLS publish, around software developers. Every figure is made up.
namespace greenline {

// Maps each file's name to its text.
ZipParts smallOnet();
// Returns the folder's path.
std::string writeFolder(const Scratch& scratch, const std::string& folder, const ZipParts& files);

inline constexpr std::string_view kSmallWages =
    "AREA_TITLE,OCC_CODE,OCC_TITLE,TOT_EMP,A_MEDIAN\n"
    "U.S.,15-1252,Software Developers,1000,130000\n"
    "U.S.,15-1211,Computer Systems Analysts,500,100000\n"
    "U.S.,15-1255,Web and Digital Interface Designers,**,*\n"
    "U.S.,15-1242,Database Administrators,100,90000\n"
    "U.S.,15-1243,Database Architects,300,150000\n"
    "U.S.,11-1011,Chief Executives,200,#\n";

}  // namespace greenline
