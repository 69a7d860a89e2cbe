#pragma once

#include <QString>

#include "core/project/project.h"

// O*NET and the wage table are opened once. From then on, every new piece of work starts with them.
namespace greenline {

enum class Download { Onet, Wages };

DataSource OccupationWork::*roleOf(Download download);
// Returns an empty path if none is remembered, or if it is no longer there.
QString rememberedPath(Download download);
// An empty path forgets it.
void rememberPath(Download download, const QString& path);

// Returns work that the user has not touched with what is remembered added, and any other work as it is.
OccupationWork withRememberedDownloads(OccupationWork work);
// The first edit writes what is remembered into the project, so that the project keeps giving the answer on screen.
OccupationWork& occupationsToEdit(Project& project);
// Sets the source, and the choices that depend on it.
void setDownload(OccupationWork& work, Download download, const DataSource& source);

}  // namespace greenline
