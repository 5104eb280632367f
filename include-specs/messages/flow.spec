package org.jflang.flang1.sema.flow

messages FlowMessages "likely mistakes that the flow of control shows"
advice uninitialized (name: string) "'{name}' is used before it is given a value"
advice maybeUninitialized (name: string, role: string) "'{name}' may have no value when it is {role} here"
note branchLeavesUnset (name: string) "one branch of this construct gives '{name}' a value, and another does not"
advice doSubscript (name: string, index: string, trip: string, bound: string) "a subscript of '{name}' passes its {bound} bound in the {trip} trip of the loop over '{index}'"
advice unreachableCode () "this statement can never be executed"
