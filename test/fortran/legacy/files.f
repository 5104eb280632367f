      PROGRAM FILES
      INTEGER ACCESS, CHMOD, RENAME, UNLINK, SYMLNK, STAT, LSTAT, FSTAT
      INTEGER FSEEK, FTELL, FGETC, FPUTC, GETCWD, CHDIR, GETFD, SYSTEM
      INTEGER INFO(13)
      LOGICAL ISATTY
      CHARACTER C, HERE*500, THERE*500, TEXT*40
      OPEN (10, FILE='one')
      WRITE (10, '(A)') 'abc'
      IF (FPUTC(10, 'd') .NE. 0) STOP 1
      IF (FTELL(10) .NE. 5) STOP 2
      IF (FSEEK(10, 1, 0) .NE. 0) STOP 3
      IF (FGETC(10, C) .NE. 0) STOP 4
      IF (FSTAT(10, INFO) .NE. 0) STOP 5
      IF (C .NE. 'b' .OR. INFO(8) .NE. 5) STOP 6
      IF (GETFD(10) .LT. 3) STOP 7
      IF (ISATTY(10)) STOP 8
      CLOSE (10)
      IF (RENAME('one', 'two') .NE. 0) STOP 9
      IF (ACCESS('one', 'r') .EQ. 0) STOP 10
      CALL GERROR(TEXT)
      IF (TEXT .NE. 'No such file or directory') STOP 11
      IF (CHMOD('two', 256) .NE. 0) STOP 12
      IF (SYMLNK('two', 'link') .NE. 0) STOP 13
      IF (STAT('link', INFO) .NE. 0) STOP 14
      IF (MOD(INFO(3), 512) .NE. 256) STOP 15
      IF (LSTAT('link', INFO) .NE. 0) STOP 16
      IF (INFO(8) .NE. 3) STOP 17
      IF (UNLINK('link') .NE. 0) STOP 18
      IF (SYSTEM('mkdir sub') .NE. 0) STOP 19
      IF (GETCWD(HERE) .NE. 0) STOP 20
      IF (CHDIR('sub') .NE. 0) STOP 21
      IF (GETCWD(THERE) .NE. 0) STOP 22
      IF (THERE .NE. HERE(1:LNBLNK(HERE)) // '/sub') STOP 23
      END
