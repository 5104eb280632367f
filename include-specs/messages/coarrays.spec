package org.jflang.flang1.sema.expr

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages CoarrayMessages "coarrays and images"
error coshapeRepeated (name: string) "'{name}' has been given cobounds already"  # C815
error coshapeDeferred (name: string) "the allocatable coarray '{name}' needs a colon for each codimension"  # C827
error coshapeExplicit (name: string) "the cobounds of '{name}' must be explicit, and end with '*'"  # C828
error coarrayCannotBe (name: string, what: string) "the coarray '{name}' cannot be {what}"  # C714, C752, C823, C824, C829, C839, C848, C8123, C1567, C15118
error coarrayNotSaved (name: string) "the coarray '{name}' must be saved, allocatable or a dummy argument"  # C826
error coarrayComponent (name: string) "the coarray component '{name}' must be allocatable"  # C751
error holdsCoarray (name: string, what: string) "'{name}' has a coarray component, so it cannot be {what}"  # C753, C825, C848, C867
error needsCoarray (name: string, type: string) "'{name}' is of {type}, so it must be a coarray"  # C1603, C1604, C1607, C1608, C1611, C1612
error notACoarray () "only a coarray can have an image selector"  # C914
error cosubscriptCount (corank: int, given: int) "the coarray has corank {corank}, not {given}"  # C914
error twoTeams () "an image selector cannot have both TEAM= and TEAM_NUMBER="  # C934
error coindexedNotAllowed (role: string) "a coindexed object cannot be {role}"  # C878, C935, C955, C1027, C1029, C1030, C1103, C1178, C1180, C1184, C1551, C15104
error coindexedHolds (role: string, what: string) "a coindexed object that is {role} cannot {what}"  # 10.2.1.2, 15.5.2.5
error coarrayArgument (dummy: string) "the argument for '{dummy}' must be a coarray, with no image selector"  # 15.5.2.9
error corankArgument (dummy: string, corank: int, given: int) "the allocatable '{dummy}' has corank {corank}, but its argument has {given}"  # 15.5.2.7
error allocationCobounds (corank: int, given: int) "the object has corank {corank}, but {given} cobounds are given"  # C945, C946
error imageOptionUnknown (name: string) "'{name}=' is not allowed here, or is repeated"  # C932, C1179, C1185, C1187, C1188
error notCoarrayVariable (role: string) "{role} must be a coarray"  # C1117
error imageControlMisplaced (place: string) "an image control statement cannot be in {place}"  # C1119, C1141, C15109
error leavesImageConstruct (verb: string, construct: string) "{verb} cannot leave a {construct} construct"  # C1112, C1119, C1139, C1173
error controlVariableDefined (type: string) "a variable of {type} can be changed only by its own statements"  # C1605, C1606, C1609, C1610, C1613, C1614
