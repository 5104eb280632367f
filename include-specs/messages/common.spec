package org.jflang.flang1.tables

messages CommonMessages "messages that any phase may give"
error notImplemented 1219 (feature: string) "{feature}: not implemented yet"
extension nonstandard 170 (feature: string) "{feature} is an extension to the standard"
note declaredHere (name: string) "'{name}' is declared here"
note suggestion (name: string) "did you mean '{name}'?"
extension fortran2003 (feature: string) "{feature} is new in Fortran 2003"
extension fortran2008 (feature: string) "{feature} is new in Fortran 2008"
extension fortran2018 (feature: string) "{feature} is new in Fortran 2018"
extension fortran2023 (feature: string) "{feature} is new in Fortran 2023"
extension deleted (feature: string) "{feature} has been deleted from the standard"
error resultLengthUnknown (name: string) "'{name}' is a CHARACTER(*) function, so each scope that calls it must declare a length for it"  # 7.4.4.2
