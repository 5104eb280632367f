int exercise_list(int length);

int main(void) { return exercise_list(10000); }
