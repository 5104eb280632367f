package org.jflang.flang1.intrinsics

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages IntrinsicMessages "references to intrinsic procedures"
error intrinsicIsFunction 84 (procedure: string) "'{procedure}' is an intrinsic function, so CALL cannot name it"  # C1525
error intrinsicIsSubroutine 84 (procedure: string) "'{procedure}' is an intrinsic subroutine, so it has no value"  # C1523
error intrinsicArgument 74 (procedure: string, dummy: string, requirement: string) "argument '{dummy}' of '{procedure}' must {requirement}"  # 16.9
error intrinsicArgumentRange 74 (procedure: string, dummy: string, least: long, most: long, given: long) "argument '{dummy}' of '{procedure}' must be from {least} to {most}, not {given}"  # 16.9
error intrinsicArgumentNeeded 186 (procedure: string, dummy: string, reason: string) "'{procedure}' needs its argument '{dummy}', since {reason}"  # 16.9
error intrinsicKind 81 (procedure: string, type: string, kind: long) "'{procedure}' cannot give {type} of kind {kind}: there is no such kind"  # 16.9
warning intrinsicArgumentDoubtful 74 (procedure: string, dummy: string, requirement: string) "argument '{dummy}' of '{procedure}' should {requirement}"
