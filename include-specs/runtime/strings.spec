package org.jflang.shared.runtime

entry string_c_length pure "the number of characters before the first NUL, among the first `most`"
  (string: ptr, most: size) -> size
entry string_compare pure "below, at or above zero as the left string sorts before, with or after the right; the shorter is padded with blanks, and lengths count characters"
  (left: ptr, leftLength: size, right: ptr, rightLength: size, kind: i32) -> i32
