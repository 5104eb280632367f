package org.jflang.flang1.sema.scope

messages ScopeMessages "looking names up"
error undeclared 38 (name: string) "'{name}' has not been declared, and has no implicit type"
error ambiguous (name: string, one: string, other: string) "'{name}' is ambiguous: modules '{one}' and '{other}' each have an entity that is known here by that name"
