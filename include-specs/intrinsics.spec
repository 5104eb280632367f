package org.jflang.flang1.tables

enum Intrinsic "intrinsic procedures, by generic name" {
  ABS, ALLOCATED, ASSOCIATED, LBOUND, LEN, NULL, PRESENT, SHAPE, SIZE, UBOUND
}
