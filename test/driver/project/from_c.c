double scaled_(const double *x);

int main(void) { return scaled_(&(double){3}) == 6 ? 0 : 1; }
