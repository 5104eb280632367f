package org.jflang.flang1.modfile

messages ModuleMessages "module files"
fatal notFound 4 (module: string, places: string) "cannot find '{module}.mod', the file of module '{module}'; looked in {places}"  # C1405, C1412
fatal neededNotFound 4 (module: string, file: string, places: string) "cannot find '{module}.mod', which '{file}' needs; looked in {places}"
fatal notIntrinsic 4 (module: string) "there is no intrinsic module '{module}'"  # C1404
fatal unreadable 4 (file: string, reason: string) "cannot read module file '{file}': {reason}"
fatal foreign 4 (file: string, maker: string) "'{file}' is not a JFlang module file{maker}; compile its module again with this compiler"
fatal foreignMpi 4 (file: string, maker: string) "'{file}' is not a JFlang module file{maker}; run flang-mpi once, and compile with mpijflang"
fatal tooNew 4 (file: string, version: string, known: int) "'{file}' has module format {version}, but this release reads formats up to {known}; compile its module again"
fatal damaged 4 (file: string, reason: string) "module file '{file}' is damaged ({reason}); compile its module again"
fatal wrongModule 4 (file: string, holds: string, wanted: string) "'{file}' holds module '{holds}', not '{wanted}'"
fatal wrongTarget 4 (file: string, madeFor: string, target: string) "'{file}' was compiled for {madeFor}, not for {target}"
fatal outdated 4 (file: string, changed: string) "'{file}' is out of date: {changed} has changed since it was written; compile its module again"
fatal usesItself 4 (module: string) "module '{module}' cannot use itself"
error unwritable 4 (file: string, reason: string) "cannot write module file '{file}': {reason}"
