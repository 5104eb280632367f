// Made by tools/coefficients.py. Each polynomial has its lowest power first.
// clang-format off

// (2 atanh(s) - 2s) / s^3, in s^2, up to |s| = 3 - sqrt(8).
static const double LOG_TERMS[] = {
    0x1.5555555555555p-1,
    0x1.9999999999a38p-2,
    0x1.2492492476cccp-2,
    0x1.c71c720159177p-3,
    0x1.745cf9048dd95p-3,
    0x1.3b1c355a8f7a2p-3,
    0x1.0fbe95d716020p-3,
    0x1.0c039c49989c6p-3,
};
static const double SHORT_LOG_TERMS[] = {
    0x1.5555554bb2b2cp-1,
    0x1.9999eb5d84f14p-2,
    0x1.245c438323e9ap-2,
    0x1.ddced7078dd3ap-3,
};

// (exp(r) - 1 - r) / r^2, up to |r| = log(2) / 2.
static const double EXP_TERMS[] = {
    0x1.0000000000001p-1,
    0x1.5555555555556p-3,
    0x1.5555555553d68p-5,
    0x1.11111111109b5p-7,
    0x1.6c16c17889ef1p-10,
    0x1.a01a01a7c2efep-13,
    0x1.a019b9149a41cp-16,
    0x1.71de0db2f6b19p-19,
    0x1.28917c89a43a7p-22,
    0x1.af389ecfc4b9cp-26,
};
static const double SHORT_EXP_TERMS[] = {
    0x1.0000000b8f62bp-1,
    0x1.5555555a78232p-3,
    0x1.5554e9114ecf9p-5,
    0x1.1110e0f726534p-7,
    0x1.6d431504c53d3p-10,
    0x1.a124e3f154d32p-13,
};

// The high part's product with any exponent is exact.
static const double LN2_HIGH = 0x1.62e42fefa3800p-1;
static const double LN2_LOW = 0x1.ef35793c76730p-45;
