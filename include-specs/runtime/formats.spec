package org.jflang.shared.runtime

# The edit descriptors of a format. flang1's FormatParser and the runtime's format.c both read them
# from here, and add only groups, strings and commas.

enum FormatLimit exported "what a format may hold" {
  DEPTH = 64 "of nested groups"
  SCALE = 9999 "the magnitude of a scale factor"
}

enum EditRole exported "what an edit descriptor is for" {
  DATA "it takes an item"
  CONTROL
}

enum EditPrefix exported "the number before an edit descriptor's name" {
  NOTHING
  REPEAT "positive, and optional"
  COUNT "of columns; to leave it out is an extension"
  SCALE "with an optional sign"
  LENGTH "of the characters that follow the name"
}

enum EditFields exported "what follows an edit descriptor's name" {
  NOTHING
  POSITION "a positive number"
  DISTANCE "a number"
  POSITIVE_WIDTH "`[w]`"
  WIDTH "`w`. Here and in the next two, to leave everything out is an extension"
  WIDTH_DIGITS "`w[.d]`"
  WIDTH_DIGITS_EXPONENT "`w[.d[Ee]]`"
  TYPE_VALUES "`[string][(v-list)]`"
}

enum EditDescriptor exported "the edit descriptors; a spelling comes before any that it starts with" (
  spelling: string
  role: EditRole
  prefix: EditPrefix
  fields: EditFields
  standard: bool
  action: symbol "an EditKind of the runtime"
  mode: symbol "what a descriptor with no number sets"
) {
  ("AT",  DATA,    REPEAT,  NOTHING,               true,  EDIT_AT,           JF_ABSENT)        AT
  ("A",   DATA,    REPEAT,  POSITIVE_WIDTH,        true,  EDIT_A,            JF_ABSENT)        A
  ("BN",  CONTROL, NOTHING, NOTHING,               true,  EDIT_BLANK,        BLANK_NULL)       BN
  ("BZ",  CONTROL, NOTHING, NOTHING,               true,  EDIT_BLANK,        BLANK_ZERO)       BZ
  ("B",   DATA,    REPEAT,  WIDTH_DIGITS,          true,  EDIT_B,            JF_ABSENT)        B
  ("DC",  CONTROL, NOTHING, NOTHING,               true,  EDIT_DECIMAL,      DECIMAL_COMMA)    DC
  ("DP",  CONTROL, NOTHING, NOTHING,               true,  EDIT_DECIMAL,      DECIMAL_POINT)    DP
  ("DT",  DATA,    REPEAT,  TYPE_VALUES,           true,  EDIT_DT,           JF_ABSENT)        DT
  ("D",   DATA,    REPEAT,  WIDTH_DIGITS_EXPONENT, true,  EDIT_D,            JF_ABSENT)        D
  ("EN",  DATA,    REPEAT,  WIDTH_DIGITS_EXPONENT, true,  EDIT_EN,           JF_ABSENT)        EN
  ("ES",  DATA,    REPEAT,  WIDTH_DIGITS_EXPONENT, true,  EDIT_ES,           JF_ABSENT)        ES
  ("EX",  DATA,    REPEAT,  WIDTH_DIGITS_EXPONENT, true,  EDIT_EX,           JF_ABSENT)        EX
  ("E",   DATA,    REPEAT,  WIDTH_DIGITS_EXPONENT, true,  EDIT_E,            JF_ABSENT)        E
  ("F",   DATA,    REPEAT,  WIDTH_DIGITS,          true,  EDIT_F,            JF_ABSENT)        F
  ("G",   DATA,    REPEAT,  WIDTH_DIGITS_EXPONENT, true,  EDIT_G,            JF_ABSENT)        G
  ("H",   CONTROL, LENGTH,  NOTHING,               false, EDIT_HOLLERITH,    JF_ABSENT)        H
  ("I",   DATA,    REPEAT,  WIDTH_DIGITS,          true,  EDIT_I,            JF_ABSENT)        I
  ("LZP", CONTROL, NOTHING, NOTHING,               true,  EDIT_LEADING_ZERO, ZERO_PRINT)       LZP
  ("LZS", CONTROL, NOTHING, NOTHING,               true,  EDIT_LEADING_ZERO, ZERO_SUPPRESS)    LZS
  ("LZ",  CONTROL, NOTHING, NOTHING,               true,  EDIT_LEADING_ZERO, ZERO_PROCESSOR)   LZ
  ("L",   DATA,    REPEAT,  WIDTH,                 true,  EDIT_L,            JF_ABSENT)        L
  ("O",   DATA,    REPEAT,  WIDTH_DIGITS,          true,  EDIT_O,            JF_ABSENT)        O
  ("P",   CONTROL, SCALE,   NOTHING,               true,  EDIT_SCALE,        JF_ABSENT)        P
  ("Q",   DATA,    REPEAT,  NOTHING,               false, EDIT_Q,            JF_ABSENT)        Q
  ("RC",  CONTROL, NOTHING, NOTHING,               true,  EDIT_ROUND,        ROUND_COMPATIBLE) RC
  ("RD",  CONTROL, NOTHING, NOTHING,               true,  EDIT_ROUND,        ROUND_DOWN)       RD
  ("RN",  CONTROL, NOTHING, NOTHING,               true,  EDIT_ROUND,        ROUND_NEAREST)    RN
  ("RP",  CONTROL, NOTHING, NOTHING,               true,  EDIT_ROUND,        ROUND_PROCESSOR)  RP
  ("RU",  CONTROL, NOTHING, NOTHING,               true,  EDIT_ROUND,        ROUND_UP)         RU
  ("RZ",  CONTROL, NOTHING, NOTHING,               true,  EDIT_ROUND,        ROUND_ZERO)       RZ
  ("SP",  CONTROL, NOTHING, NOTHING,               true,  EDIT_SIGN,         SIGN_PLUS)        SP
  ("SS",  CONTROL, NOTHING, NOTHING,               true,  EDIT_SIGN,         SIGN_SUPPRESS)    SS
  ("S",   CONTROL, NOTHING, NOTHING,               true,  EDIT_SIGN,         SIGN_PROCESSOR)   S
  ("TL",  CONTROL, NOTHING, DISTANCE,              true,  EDIT_TL,           JF_ABSENT)        TL
  ("TR",  CONTROL, NOTHING, DISTANCE,              true,  EDIT_TR,           JF_ABSENT)        TR
  ("T",   CONTROL, NOTHING, POSITION,              true,  EDIT_T,            JF_ABSENT)        T
  ("X",   CONTROL, COUNT,   NOTHING,               true,  EDIT_TR,           JF_ABSENT)        X
  ("Z",   DATA,    REPEAT,  WIDTH_DIGITS,          true,  EDIT_Z,            JF_ABSENT)        Z
  ("/",   CONTROL, REPEAT,  NOTHING,               true,  EDIT_SLASH,        JF_ABSENT)        SLASH
  (":",   CONTROL, NOTHING, NOTHING,               true,  EDIT_COLON,        JF_ABSENT)        COLON
  ("$",   CONTROL, NOTHING, NOTHING,               false, EDIT_NO_ADVANCE,   JF_ABSENT)        DOLLAR
  ("\\",  CONTROL, NOTHING, NOTHING,               false, EDIT_NO_ADVANCE,   JF_ABSENT)        BACKSLASH
}
