package org.jflang.flang1.expand.memory

messages RemarkMessages "where a temporary or a copy is made, and why"
remark copyIn (name: string) "'{name}' is copied to a temporary if its elements are not adjacent"
remark copyInAndOut (name: string) "'{name}' is copied to a temporary and back if its elements are not adjacent"
remark overlapTemporary () "the value goes through a temporary, since it may overlap the variable"
remark resultTemporary (name: string) "a temporary holds the result of '{name}'"
remark argumentTemporary (name: string) "a temporary holds an argument of '{name}', which needs it in memory"
remark intrinsicTemporary (name: string) "a temporary holds an argument or the result of '{name}'"
remark constructorTemporary () "a temporary holds the values of a constructor"
remark subscriptTemporary () "a temporary holds a vector subscript, or the array that it selects from"
remark concatenationTemporary () "a temporary holds a concatenation"
remark maskTemporary () "a temporary holds a mask, or values that later assignments may change"
remark valueTemporary () "a temporary holds a value that is needed in memory"
