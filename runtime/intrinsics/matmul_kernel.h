// One blocked MATMUL. The includer defines NAME, REAL, VECTOR_BYTES and TARGET.

TARGET static void NAME(REAL *result, Matrix left, Matrix right, Sizes sizes, void *workspace) {
  typedef REAL Vector __attribute__((vector_size(VECTOR_BYTES), aligned(sizeof(REAL)), may_alias));
  enum { LANES = VECTOR_BYTES / sizeof(REAL), TILE_ROWS = 2 * LANES };
  const ptrdiff_t block_rows = BLOCK_COLUMN_BYTES / sizeof(REAL);
  for (ptrdiff_t first = 0; first < sizes.inner; first += BLOCK_DEPTH) {
    ptrdiff_t depth = least(BLOCK_DEPTH, sizes.inner - first);
    for (ptrdiff_t top = 0; top < sizes.rows; top += block_rows) {
      ptrdiff_t bottom = least(top + block_rows, sizes.rows);

      // A block of the left matrix, in the order in which the tiles read it.
      REAL *packed = workspace;
      for (ptrdiff_t row = top; row < bottom; row += TILE_ROWS) {
        ptrdiff_t height = least(TILE_ROWS, bottom - row);
        for (ptrdiff_t k = 0; k < depth; k++, packed += TILE_ROWS) {
          const char *from = element(left, row, first + k);
          if (height == TILE_ROWS && left.down == sizeof(REAL)) {
            memcpy(packed, from, sizeof(REAL[TILE_ROWS]));
            continue;
          }
          // Spare lanes repeat the last row, so that they raise no exception of their own.
          for (ptrdiff_t i = 0; i < TILE_ROWS; i++) {
            packed[i] = JF_LOAD_AS(REAL, from + least(i, height - 1) * left.down);
          }
        }
      }

      for (ptrdiff_t column = 0; column < sizes.columns; column += TILE_COLUMNS) {
        ptrdiff_t width = least(TILE_COLUMNS, sizes.columns - column);
        const char *factors[TILE_COLUMNS];
        for (ptrdiff_t j = 0; j < TILE_COLUMNS; j++) {
          factors[j] = element(right, first, column + least(j, width - 1));
        }
        const Vector *next = workspace;
        for (ptrdiff_t row = top; row < bottom; row += TILE_ROWS) {
          Vector upper[TILE_COLUMNS] = {0};
          Vector lower[TILE_COLUMNS] = {0};
          for (ptrdiff_t k = 0; k < depth; k++, next += 2) {
#pragma GCC unroll 6
            for (int j = 0; j < TILE_COLUMNS; j++) {
              REAL factor = JF_LOAD_AS(REAL, factors[j] + k * right.down);
              upper[j] += next[0] * factor;
              lower[j] += next[1] * factor;
            }
          }
          ptrdiff_t height = least(TILE_ROWS, bottom - row);
#pragma GCC unroll 6
          for (int j = 0; j < TILE_COLUMNS; j++) {
            if (j >= width) {
              break;
            }
            REAL *to = result + (column + j) * sizes.rows + row;
            if (height == TILE_ROWS) {
              ((Vector *)to)[0] += upper[j];
              ((Vector *)to)[1] += lower[j];
            } else {
              Vector sums[2] = {upper[j], lower[j]};
              for (ptrdiff_t i = 0; i < height; i++) {
                to[i] += JF_LOAD_AS(REAL, (const REAL *)sums + i);
              }
            }
          }
        }
      }
    }
  }
}

#undef NAME
#undef REAL
