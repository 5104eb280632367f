// The commands flang, flang-classic, jflang, flang1 and flang2. The launcher hands its command line
// to the driver, which is Java, and carries out the steps that come back.
#include <dirent.h>
#include <err.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "cleanup.h"
#include "message.h"
#include "service.h"
#include "steps.h"
#include "ulimits.h"

enum { TIME_SIZE = 32, OTHER_JAVA_WORDS = 4 };

typedef struct {
  char **arguments;
  char *executable;
  char *home;
  char *directory;
  // The same, by a path that the driver can open.
  char *route;
  int status;
} Job;

static const char *const JAVA_OPTIONS =
    "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:MaxRAMPercentage=50 "
    "-XX:NewSize=48m -XX:OldSize=32m -XX:InitialRAMPercentage=0 "
    "-XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m -XX:-OmitStackTraceInFastThrow "
    "-Xlog:disable -XX:+SuppressFatalErrorMessage "
    // The interpreter is what a young server spends its time in: compile early, and quickly.
    "-XX:Tier0InvokeNotifyFreqLog=3 -XX:Tier3InvocationThreshold=16 "
    "-XX:Tier3MinInvocationThreshold=8 -XX:Tier3CompileThreshold=160 -XX:C1MaxInlineSize=16 "
    "-XX:Tier0BackedgeNotifyFreqLog=8 -XX:Tier3BackEdgeThreshold=1600 -XX:+UseTransparentHugePages "
    // Moving the archive of classes would touch all its pages.
    "-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 "
    "-Dpicocli.converters.excludes=.*";

static const char *variable(const char *name, const char *fallback) {
  const char *value = getenv(name);
  return value != NULL && *value != '\0' ? value : fallback;
}

static bool hold_conversation(int socket, void *context) {
  Job *job = context;
  char now[TIME_SIZE] = "";
  time_t seconds = time(NULL);
  (void)strftime(now, sizeof now, "%FT%T", localtime(&seconds));
  const char *header[] = {"jflang 2", job->executable, job->directory, job->route, now, NULL};
  return send_texts(socket, header) && send_texts(socket, (const char *const *)environ) &&
         send_texts(socket, (const char *const *)job->arguments) &&
         follow_steps(socket, job->home, &job->status);
}

// Java fixes its assertions at start-up, so commands with -fverify have a server of their own.
static const char *assertion_option(char **arguments) {
  for (char **word = arguments; *word != NULL; word++) {
    if (strcmp(*word, "-fverify") == 0) {
      return "-ea:org.jflang...";
    }
  }
  return "";
}

// The archive of classes that the build leaves, for a quick start. Java ignores a stale one.
static const char *archive_option(const char *home) {
  char *path = format("%s/classes.jsa", home);
  bool exists = access(path, R_OK) == 0;
  free(path);
  return exists ? "-XX:SharedArchiveFile=classes.jsa" : "";
}

static int is_jar(const struct dirent *entry) { return fnmatch("*.jar", entry->d_name, 0) == 0; }

// Relative and sorted, since the archive holds only for the very class path that it was made with.
static char *list_jars(const char *home) {
  struct dirent **jars = NULL;
  int count = scandir(home, &jars, is_jar, alphasort);
  if (count <= 0) {
    errx(EXIT_FAILURE, "error: the installation is incomplete: '%s' holds no jar", home);
  }
  char *list = format("%s", "");
  for (int i = 0; i < count; i++) {
    char *longer = format("%s%s%s", list, i == 0 ? "" : ":", jars[i]->d_name);
    free(list);
    free(jars[i]);
    list = longer;
  }
  free((void *)jars);
  return list;
}

static bool is_installed(const char *program) {
  if (strchr(program, '/') != NULL) {
    return access(program, X_OK) == 0;
  }
  char *path = format("%s", variable("PATH", "/usr/bin:/bin"));
  bool found = false;
  char *rest = NULL;
  for (char *at = strtok_r(path, ":", &rest); at != NULL && !found;
       at = strtok_r(NULL, ":", &rest)) {
    char *file = format("%s/%s", at, program);
    found = access(file, X_OK) == 0;
    free(file);
  }
  free(path);
  return found;
}

static bool run_driver(Job *job) {
  char *limits = java_options_for_limits();
  char *options = format("%s %s %s %s %s", JAVA_OPTIONS, limits, assertion_option(job->arguments),
                         archive_option(job->home), variable("FLANG_JAVA_OPTIONS", ""));
  char *class_path = list_jars(job->home);
  const char **command =
      (const char **)allocate(strlen(options) + OTHER_JAVA_WORDS, sizeof *command);
  const char **word = command;
  *word++ = variable("FLANG_JAVA", "java");
  char *rest = NULL;
  for (char *at = strtok_r(options, " ", &rest); at != NULL; at = strtok_r(NULL, " ", &rest)) {
    *word++ = at;
  }
  *word++ = "-cp";
  *word++ = class_path;
  *word = "org.jflang.driver.server.Main";
  // Under a limit, Java would fail with a trace.
  Service server = {"server", job->home, command, *limits != '\0'};
  bool finished = converse(&server, dial(&server), hold_conversation, job);
  if (!finished && is_installed(command[0])) {
    blame_limits();
  }
  free(limits);
  free((void *)command);
  free(class_path);
  free(options);
  return finished;
}

// PREFIX/lib/jflang, for PREFIX/bin/NAME.
static char *find_home(const char *executable) {
  const char *name = strrchr(executable, '/');
  const char *bin = memrchr(executable, '/', (size_t)(name - executable));
  return format("%.*s/lib/jflang", bin == NULL ? 0 : (int)(bin - executable), executable);
}

// The path may pass through a directory that the user cannot enter, or leave no room for a name.
static char *route_to(const char *directory) {
  return strlen(directory) < PATH_MAX / 2 && access(directory, X_OK) == 0
             ? format("%s", directory)
             : format("/proc/%d/cwd", getpid());
}

// With a standard stream closed, a socket would take its number and receive its text.
static void open_closed_streams(void) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
    if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0) {
      exit(EXIT_FAILURE);
    }
  }
}

static bool is_server_command(int count, char **arguments, const char *action) {
  return count == 3 && strcmp(arguments[1], "--server") == 0 && strcmp(arguments[2], action) == 0;
}

int main(int count, char **arguments) {
  open_closed_streams();
  static Job job;
  job.arguments = arguments;
  job.executable = realpath("/proc/self/exe", NULL);
  if (job.executable == NULL) {
    err(EXIT_FAILURE, "error: cannot find the installation through /proc/self/exe");
  }
  job.home = find_home(job.executable);

  // A script, since it must work without Java.
  if (count == 2 && strcmp(arguments[1], "--doctor") == 0) {
    char *doctor = format("%s/doctor", job.home);
    execl(doctor, doctor, job.executable, NULL);
    err(EXIT_FAILURE, "error: the installation is incomplete: cannot run '%s'", doctor);
  }

  bool stop = is_server_command(count, arguments, "stop");
  if (stop || is_server_command(count, arguments, "status")) {
    if (report_services(job.home, stop) > 0) {
      return EXIT_SUCCESS;
    }
    puts("no server is running");
    return stop ? EXIT_SUCCESS : EXIT_FAILURE;
  }

  job.directory = getcwd(NULL, 0);
  if (job.directory == NULL) {
    err(EXIT_FAILURE, "error: cannot find the working directory");
  }
  job.route = route_to(job.directory);
  forget_unwritable_tmpdir();
  install_cleanup();
  if (!run_driver(&job)) {
    errx(EXIT_FAILURE,
         "error: the compiler did not run to its end. It needs Java 17 or later, as 'java' on PATH "
         "or named by FLANG_JAVA (on Debian: apt-get install default-jre-headless)");
  }
  return job.status;
}
