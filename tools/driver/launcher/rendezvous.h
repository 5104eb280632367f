// Where resident services listen. A socket is named HOME-BUILD-SETTINGS.SERVICE, by three hashes.
#ifndef JFLANG_LAUNCHER_RENDEZVOUS_H
#define JFLANG_LAUNCHER_RENDEZVOUS_H

#include <stdbool.h>

#include "service.h"

// The directory of sockets, made if need be; NULL unless only this user can enter it.
char *socket_directory(void);

char *socket_name(const Service *service);

bool belongs_to(const char *name, const char *home);

// Whether a socket is of the same installation as the current one, but of another build.
bool is_outdated(const char *name, const char *current);

#endif
