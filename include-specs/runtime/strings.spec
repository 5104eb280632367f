package org.jflang.shared.runtime

entry string_compare pure "below, at or above zero as the left string sorts before, with or after the right; the shorter is padded with blanks, and lengths count characters"
  (left: ptr, leftLength: size, right: ptr, rightLength: size, kind: i32) -> i32
