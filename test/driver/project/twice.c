double twice_(const double *x) { return 2 * *x; }
