// One line on standard error that tells how far a long command has come.
#ifndef JFLANG_LAUNCHER_PROGRESS_H
#define JFLANG_LAUNCHER_PROGRESS_H

// Replaces the line. Nothing appears in the first second, nor on anything but a terminal.
void show_progress(const char *text);

void clear_progress(void);

#endif
