package org.jflang.flang1.lower

map AstToIlm "a side table" { key: Ast, value: Ilm }
map SymToIlm "a side table" { key: Sym, value: Ilm }
map SymToLocal "a side table" { key: Sym, value: IlmLocal }
map SymToGlobal "a side table" { key: Sym, value: IlmGlobal }
map ConstToGlobal "a side table" { key: Const, value: IlmGlobal }
map SymToScope "a side table" { key: Sym, value: IlmScope }
map SymToVariable "a side table" { key: Sym, value: IlmVariable }
map SymToDebugType "a side table" { key: Sym, value: IlmDebugType }

messages LoweringMessages "link-time names"
error linkNameTaken 43 (name: string, linkName: string) "'{name}' has the link name '{linkName}', which something else in this file has too"
error frameTooLarge (name: string) "'{name}' is too large for the stack, whose limit for one object is 2 GiB; give it the SAVE or ALLOCATABLE attribute"
error initialValueTooLarge (name: string, limit: long) "with '{name}', the file's initial values have more than {limit} bytes that are not zero; set it when the program runs"
