package org.jflang.flang1.tables

messages OptimizationMessages "which optimisations are applied"
remark optimizationApplied (name: string, description: string) "{name}: {description}"
remark lastApplication (number: int, name: string) "application {number}, the last that -fopt-limit allows, is of {name}"
remark applicationCount (count: int, limit: int) "{count} applications of optimisations, with -fopt-limit={limit}"

messages MissedReasons "why an optimisation is not applied; each starts with its name"
remark missedForAllowance (name: string) "{name} not applied: the procedure's share of the stack is spent"
remark missedForAlias (name: string, variable: string) "{name} not applied: the function may reach '{variable}'"
remark missedForTargets (name: string, binding: string) "{name} not applied: '{binding}' has too many procedures, or no small one in this file"
remark missedForCodeSize (name: string, callee: string) "{name} not applied: '{callee}' is too long, or has too many copies"
remark missedForDependence (name: string, array: string) "{name} not applied: the trips depend on each other through {array}"
remark missedForOtherUse (name: string, variable: string) "{name} not applied: the loop also uses {variable} in another way"
remark missedForBody (name: string, callee: string) "{name} not applied: no side file has '{callee}' for these flags; it may be too long, have a long loop, keep data of its own, or need the runtime"
remark missedForSurroundings (name: string, callee: string) "{name} not applied: the code around the call of '{callee}' is too long for two versions, or a jump enters it"
remark missedForOtherCall (name: string) "{name} not applied: the loop calls a procedure that is too long, has a long loop, or is out of sight"
remark missedForWorkArray (name: string, callee: string) "{name} not applied: the automatic arrays of '{callee}' cannot be made once, before the loop"
remark missedForUnsafeLoad (name: string, variable: string) "{name} not applied: where the loop skips {variable}, it might not exist"
