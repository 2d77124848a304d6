#pragma once

#include "app/command.h"

namespace korak {

/// Translated, on standard error.
void printMessage(const Text& message);
/// Prints them, and returns the status that they call for.
ExitStatus report(const RunMessages& messages);
void printLine(const QString& line);

/// Progress on standard error, if that is a terminal. Ctrl+C stops the work by Cancelled, so that nothing is left half
/// written.
Progress terminalProgress();
void clearProgress();
/// Ends the program as the signal would have.
[[noreturn]] void dieOfInterrupt();

/// To the file of the option -o, whole or not at all, or else to standard output.
ExitStatus writeOutput(const Arguments& arguments,
                       const std::function<RunMessages(const ByteSink&, const Progress&)>& write);

} // namespace korak
