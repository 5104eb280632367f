package org.jflang.flang1.tables

messages CommonMessages "messages that any phase may give"
error notImplemented 1219 (feature: string) "{feature}: not implemented yet"
extension nonstandard 170 (feature: string) "{feature} is an extension to the standard"
