package org.jflang.shared.options

enum OpenMpVersion "the editions of OpenMP that `-fopenmp-version=` may name" (date: string) {
  ("201511") V45 = 45, ("201811") V50 = 50, ("202011") V51, ("202111") V52
}
