int bits_of_(const int *value) { return *value; }
