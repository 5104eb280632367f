#define TEN(s) \
  s;           \
  s;           \
  s;           \
  s;           \
  s;           \
  s;           \
  s;           \
  s;           \
  s;           \
  s
#define HUNDRED(s) TEN(TEN(s))
#define THOUSAND(s) TEN(HUNDRED(s))
