package org.jflang.shared.runtime

# GNU Fortran's procedures for the operating system, each under its own name. An absent number is 0,
# and `values` has room for 13 64-bit integers or 32-bit reals.

entry gnu_access "ACCESS" (name: ptr, nameLength: size, mode: ptr, modeLength: size) -> i64
entry gnu_chdir "CHDIR" (name: ptr, nameLength: size) -> i64
entry gnu_getcwd "GETCWD" (name: ptr, nameLength: size) -> i64
entry gnu_link "LINK" (from: ptr, fromLength: size, to: ptr, toLength: size) -> i64
entry gnu_rename "RENAME" (from: ptr, fromLength: size, to: ptr, toLength: size) -> i64
entry gnu_symlnk "SYMLNK" (from: ptr, fromLength: size, to: ptr, toLength: size) -> i64
entry gnu_lstat "LSTAT" (name: ptr, nameLength: size, values: ptr) -> i64
entry gnu_stat "STAT" (name: ptr, nameLength: size, values: ptr) -> i64
entry gnu_unlink "UNLINK" (name: ptr, nameLength: size) -> i64
entry gnu_fget "FGET" (c: ptr, cLength: size) -> i64
entry gnu_fgetc "FGETC" (unit: i32, c: ptr, cLength: size) -> i64
entry gnu_fput "FPUT" (c: ptr, cLength: size) -> i64
entry gnu_fputc "FPUTC" (unit: i32, c: ptr, cLength: size) -> i64
entry gnu_fseek "FSEEK" (unit: i32, offset: i64, whence: i32) -> i64
entry gnu_fstat "FSTAT" (unit: i32, values: ptr) -> i64
entry gnu_ftell "FTELL" (unit: i32) -> i64
entry gnu_fnum "FNUM" (unit: i32) -> i64
entry gnu_getgid "GETGID" () -> i64
entry gnu_getpid "GETPID" () -> i64
entry gnu_getuid "GETUID" () -> i64
entry gnu_ierrno "IERRNO" () -> i64
entry gnu_mclock "MCLOCK" () -> i64
entry gnu_time "TIME" () -> i64
entry gnu_gerror "GERROR" (text: ptr, textLength: size)
entry gnu_getlog "GETLOG" (text: ptr, textLength: size)
entry gnu_perror "PERROR" (text: ptr, textLength: size)
entry gnu_fdate "FDATE" (text: ptr, textLength: size)
entry gnu_sleep "SLEEP" (seconds: i32)
entry gnu_hostnm "HOSTNM" (name: ptr, nameLength: size) -> i64
entry gnu_kill "KILL" (process: i32, number: i32) -> i64
entry gnu_system "SYSTEM" (command: ptr, commandLength: size) -> i64
entry gnu_dtime "DTIME" (values: ptr) -> f32
entry gnu_etime "ETIME" (values: ptr) -> f32
entry gnu_secnds "SECNDS" (start: f32) -> f32
entry gnu_isatty "ISATTY" (unit: i32) -> i64
entry gnu_ctime "CTIME" (time: i64, text: ptr, textLength: size)
entry gnu_second "SECOND" () -> f32
entry gnu_umask "UMASK" (mask: i32) -> i64
entry gnu_malloc "MALLOC" (bytes: size) -> i64
entry gnu_free "FREE" (address: size)
entry gnu_backtrace "BACKTRACE" ()
entry gnu_chmod "CHMOD" (name: ptr, nameLength: size, mode: ptr, modeLength: size) -> i64
entry gnu_gmtime "GMTIME" (time: i32, values: ptr)
entry gnu_ltime "LTIME" (time: i32, values: ptr)
entry gnu_idate "IDATE" (values: ptr)
entry gnu_itime "ITIME" (values: ptr)
entry gnu_srand "SRAND" (seed: i32)
entry gnu_irand "IRAND" (flag: i32) -> i64
entry gnu_rand "RAND" (flag: i32) -> f32
