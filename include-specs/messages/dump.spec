package org.jflang.flang1.dump

messages DumpMessages "table dumps"
error wouldOverwriteSource (file: string) "the dump would overwrite the source file '{file}'"
error cannotWrite (file: string, reason: string) "cannot write the dump '{file}': {reason}"
