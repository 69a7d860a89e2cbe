#pragma once

#include <string>

namespace greenline {

bool hasDisplay();

// Makes Qt ready to draw charts and reports with no display, unless it already is. Call it on the main thread, which
// becomes the GUI thread.
void prepareOffscreenDrawing();

// Opens the window on a table or a project, or on the sample if `file` is empty, and returns the exit status.
int runWindow(const std::string& file);

}  // namespace greenline
