package org.jflang.flang1.intrinsics

messages IntrinsicMessages "references to intrinsic procedures"
error intrinsicIsFunction 84 (procedure: string) "'{procedure}' is an intrinsic function, so CALL cannot name it"
error intrinsicIsSubroutine 84 (procedure: string) "'{procedure}' is an intrinsic subroutine, so it has no value"
error intrinsicArgument 74 (procedure: string, dummy: string, requirement: string) "argument '{dummy}' of '{procedure}' must {requirement}"
error intrinsicArgumentRange 74 (procedure: string, dummy: string, least: long, most: long, given: long) "argument '{dummy}' of '{procedure}' must be from {least} to {most}, not {given}"
error intrinsicArgumentNeeded 186 (procedure: string, dummy: string, reason: string) "'{procedure}' needs its argument '{dummy}', since {reason}"
error intrinsicKind 81 (procedure: string, type: string, kind: long) "'{procedure}' cannot give {type} of kind {kind}: there is no such kind"
warning intrinsicArgumentDoubtful 74 (procedure: string, dummy: string, requirement: string) "argument '{dummy}' of '{procedure}' should {requirement}"
