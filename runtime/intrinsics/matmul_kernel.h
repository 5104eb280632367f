// MATMUL for one type and one width of vector. The includer defines NAME, VECTOR_BYTES, TARGET, and
// NUMBER, of which an element has PARTS.
//
// A complex column is a real one of twice the length. Times a factor, it is itself times the real
// part plus its quarter turn, i times itself, times the imaginary part.

#define LANES ((ptrdiff_t)(VECTOR_BYTES / sizeof(NUMBER)))
#define ELEMENT_BYTES ((ptrdiff_t)(PARTS * sizeof(NUMBER)))
#define VECTOR JOIN(NAME, Vector)
typedef NUMBER VECTOR __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));

TARGET static inline NUMBER JOIN(NAME, part)(const char *element, ptrdiff_t part) {
  return JF_LOAD_AS(NUMBER, element + part * (ptrdiff_t)sizeof(NUMBER));
}
#define PART JOIN(NAME, part)

TARGET static inline VECTOR JOIN(NAME, turned)(VECTOR pairs) {
  VECTOR swapped = pairs;
  VECTOR signs = pairs;
#pragma GCC unroll 16
  for (int lane = 0; lane < LANES; lane++) {
    swapped[lane] = pairs[lane ^ 1];
    signs[lane] = (NUMBER)(lane % 2 == 0 ? -1 : 1);
  }
  return swapped * signs;
}
#define TURNED JOIN(NAME, turned)

TARGET static inline void JOIN(NAME, add_term)(NUMBER *total, const char *one, const char *other) {
  total[0] += PART(one, 0) * PART(other, 0);
#if PARTS == 2
  total[0] -= PART(one, 1) * PART(other, 1);
  total[1] += PART(one, 0) * PART(other, 1) + PART(one, 1) * PART(other, 0);
#endif
}

// Adds `width` adjacent columns, each times its factor, to a column of the result.
TARGET static inline __attribute__((always_inline)) void JOIN(NAME, add_columns)(
    NUMBER *result, Matrix left, Matrix right, ptrdiff_t rows, ptrdiff_t k, int width) {
  NUMBER factors[4][PARTS];
#pragma GCC unroll 4
  for (int j = 0; j < width; j++) {
    memcpy(factors[j], element(right, k + j, 0), sizeof factors[j]);
  }
  ptrdiff_t row = 0;
  for (; left.down == ELEMENT_BYTES && row + LANES / PARTS <= rows; row += LANES / PARTS) {
    VECTOR total = *(VECTOR *)(result + PARTS * row);
#pragma GCC unroll 4
    for (int j = 0; j < width; j++) {
      VECTOR column = *(const VECTOR *)element(left, row, k + j);
      total += column * factors[j][0];
      if (PARTS == 2) {
        total += TURNED(column) * factors[j][PARTS - 1];
      }
    }
    *(VECTOR *)(result + PARTS * row) = total;
  }
  for (; row < rows; row++) {
    NUMBER total[PARTS];
    memcpy(total, result + PARTS * row, sizeof total);
#pragma GCC unroll 4
    for (int j = 0; j < width; j++) {
      JOIN(NAME, add_term)(total, element(left, row, k + j), (const char *)factors[j]);
    }
    memcpy(result + PARTS * row, total, sizeof total);
  }
}

// Adds the products of `height` rows and a column, none of which has gaps.
TARGET static inline __attribute__((always_inline)) void JOIN(NAME, add_dots)(
    NUMBER *result, Matrix left, Matrix right, ptrdiff_t inner, ptrdiff_t row, int height) {
  // Of complex numbers, these give the real and the imaginary part, once signs are seen to.
  VECTOR sums[4][PARTS] = {0};
  ptrdiff_t k = 0;
  for (; k + LANES / PARTS <= inner; k += LANES / PARTS) {
    VECTOR factors = *(const VECTOR *)element(right, k, 0);
#pragma GCC unroll 4
    for (int i = 0; i < height; i++) {
      VECTOR terms = *(const VECTOR *)element(left, row + i, k);
      sums[i][0] += terms * factors;
      if (PARTS == 2) {
        sums[i][PARTS - 1] += terms * TURNED(factors);
      }
    }
  }
#pragma GCC unroll 4
  for (int i = 0; i < height; i++) {
    NUMBER total[PARTS] = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane += 2) {
      if (PARTS == 2) {
        total[0] += sums[i][0][lane] - sums[i][0][lane + 1];
        total[PARTS - 1] += sums[i][PARTS - 1][lane + 1] - sums[i][PARTS - 1][lane];
      } else {
        total[0] += sums[i][0][lane] + sums[i][0][lane + 1];
      }
    }
    for (ptrdiff_t rest = k; rest < inner; rest++) {
      JOIN(NAME, add_term)(total, element(left, row + i, rest), element(right, rest, 0));
    }
    for (int part = 0; part < PARTS; part++) {
      result[PARTS * (row + i) + part] += total[part];
    }
  }
}

// A matrix times the first column of `right`.
TARGET static void JOIN(NAME, by_vector)(NUMBER *result, Matrix left, Matrix right, Sizes sizes) {
  if (left.across == ELEMENT_BYTES && right.down == ELEMENT_BYTES) {
    ptrdiff_t row = 0;
    for (; row + 4 <= sizes.rows; row += 4) {
      JOIN(NAME, add_dots)(result, left, right, sizes.inner, row, 4);
    }
    for (; row < sizes.rows; row++) {
      JOIN(NAME, add_dots)(result, left, right, sizes.inner, row, 1);
    }
    return;
  }
  ptrdiff_t k = 0;
  for (; k + 4 <= sizes.inner; k += 4) {
    JOIN(NAME, add_columns)(result, left, right, sizes.rows, k, 4);
  }
  for (; k < sizes.inner; k++) {
    JOIN(NAME, add_columns)(result, left, right, sizes.rows, k, 1);
  }
}

#define TILE_ROWS (2 * LANES / PARTS)

// Copies some rows of a matrix in the order in which the tiles read them.
TARGET static inline void JOIN(NAME, pack)(VECTOR *packed, Matrix block, ptrdiff_t rows,
                                           ptrdiff_t depth) {
  for (ptrdiff_t row = 0; row < rows; row += TILE_ROWS) {
    ptrdiff_t height = least(TILE_ROWS, rows - row);
    for (ptrdiff_t k = 0; k < depth; k++, packed += (ptrdiff_t)2 * PARTS) {
      const char *from = element(block, row, k);
      if (height == TILE_ROWS && block.down == ELEMENT_BYTES) {
        memcpy(packed, from, 2 * sizeof *packed);
      } else {
        // Spare lanes repeat the last row, so that they raise no exception of their own.
        for (ptrdiff_t i = 0; i < TILE_ROWS; i++) {
          memcpy((char *)packed + i * ELEMENT_BYTES, from + least(i, height - 1) * block.down,
                 ELEMENT_BYTES);
        }
      }
      if (PARTS == 2) {
        packed[2] = TURNED(packed[0]);
        packed[3] = TURNED(packed[1]);
      }
    }
  }
}

// Adds the product of a packed block and up to TILE_COLUMNS columns to those of the result.
TARGET static inline void JOIN(NAME, add_tiles)(NUMBER *result, ptrdiff_t result_rows,
                                                const VECTOR *next, Matrix right, Sizes block) {
  const char *factors[TILE_COLUMNS];
  for (ptrdiff_t j = 0; j < TILE_COLUMNS; j++) {
    factors[j] = element(right, 0, least(j, block.columns - 1));
  }
  for (ptrdiff_t row = 0; row < block.rows; row += TILE_ROWS) {
    VECTOR upper[TILE_COLUMNS] = {0};
    VECTOR lower[TILE_COLUMNS] = {0};
    for (ptrdiff_t k = 0; k < block.inner; k++) {
#pragma GCC unroll 2
      for (int part = 0; part < PARTS; part++, next += 2) {
#pragma GCC unroll 6
        for (int j = 0; j < TILE_COLUMNS; j++) {
          NUMBER factor = PART(factors[j] + k * right.down, part);
          upper[j] += next[0] * factor;
          lower[j] += next[1] * factor;
        }
      }
    }
    ptrdiff_t height = least(TILE_ROWS, block.rows - row);
#pragma GCC unroll 6
    for (int j = 0; j < TILE_COLUMNS; j++) {
      if (j >= block.columns) {
        break;
      }
      NUMBER *to = result + PARTS * (j * result_rows + row);
      if (height == TILE_ROWS) {
        ((VECTOR *)to)[0] += upper[j];
        ((VECTOR *)to)[1] += lower[j];
      } else {
        VECTOR sums[2] = {upper[j], lower[j]};
        for (ptrdiff_t i = 0; i < PARTS * height; i++) {
          to[i] += PART((const char *)sums, i);
        }
      }
    }
  }
}

TARGET static void JOIN(NAME, by_blocks)(NUMBER *result, Matrix left, Matrix right, Sizes sizes) {
  const ptrdiff_t block_rows = BLOCK_COLUMN_BYTES / ELEMENT_BYTES;
  const ptrdiff_t block_depth = BLOCK_DEPTH / PARTS;
  char *storage = _jf_scratch_allocate(
      PARTS * least(sizes.inner, block_depth) * BLOCK_COLUMN_BYTES + CACHE_LINE, NULL, 0);
  VECTOR *packed = (VECTOR *)(storage + -(uintptr_t)storage % CACHE_LINE);
  for (ptrdiff_t first = 0; first < sizes.inner; first += block_depth) {
    ptrdiff_t depth = least(block_depth, sizes.inner - first);
    for (ptrdiff_t top = 0; top < sizes.rows; top += block_rows) {
      ptrdiff_t rows = least(block_rows, sizes.rows - top);
      JOIN(NAME, pack)(packed, starting_at(left, top, first), rows, depth);
      for (ptrdiff_t column = 0; column < sizes.columns; column += TILE_COLUMNS) {
        Sizes block = {rows, depth, least(TILE_COLUMNS, sizes.columns - column)};
        JOIN(NAME, add_tiles)(result + PARTS * (column * sizes.rows + top), sizes.rows, packed,
                              starting_at(right, first, column), block);
      }
    }
  }
  _jf_scratch_free(storage);
}

TARGET static void NAME(void *result, Matrix left, Matrix right, Sizes sizes) {
  if (sizes.rows >= LEAST_BLOCKED_ROWS && sizes.columns >= LEAST_BLOCKED_COLUMNS) {
    JOIN(NAME, by_blocks)(result, left, right, sizes);
    return;
  }
  for (ptrdiff_t column = 0; column < sizes.columns; column++) {
    NUMBER *to = (NUMBER *)result + PARTS * column * sizes.rows;
    JOIN(NAME, by_vector)(to, left, starting_at(right, 0, column), sizes);
  }
}

#undef ELEMENT_BYTES
#undef LANES
#undef NAME
#undef NUMBER
#undef PART
#undef PARTS
#undef TILE_ROWS
#undef TURNED
#undef VECTOR
