!The transformational functions,
    on arrays of INTEGER(K).block
#include "both_ways.h"
#undef CONSTANTS
#define CONSTANTS                                                                               \
  integer(K), parameter ::a(2, 3) = reshape([ 3, -1, 4, 4, -5, 2 ], [ 2, 3 ]);                  \
  integer(K), parameter ::v(0 : 2) = [ 2, -3, 1 ];                                              \
  integer(K),                                                                                   \
      parameter ::cube(2, 3, 2) = reshape([ 1, 5, 2, 8, 3, 0, 7, 7, 4, 6, 9, 1 ], [ 2, 3, 2 ]); \
  integer(K), parameter ::none(0, 2) = 0;                                                       \
  logical(K), parameter ::m(2, 3) =                                                             \
                  reshape([.true., .false., .false., .false., .true., .true.], [ 2, 3 ]);       \
  integer, parameter ::n = 2
    integer(K)::a(2, 3) = reshape([ 3, -1, 4, 4, -5, 2 ], [ 2, 3 ])
        integer(K)::v(0 : 2) = [ 2, -3, 1 ] integer(K)::cube(2, 3, 2) =
            reshape([ 1, 5, 2, 8, 3, 0, 7, 7, 4, 6, 9, 1 ], [ 2, 3, 2 ])
                integer(K)::none(0, 2) = 0 logical(K)::m(2, 3) = reshape(
                    [.true., .false., .false., .false., .true., .true.], [ 2, 3 ]) integer ::n = 2

    EXACT(sum(a)) EXACT(product(a)) EXACT(maxval(a)) EXACT(minval(a)) EXACT(maxloc(a)) EXACT(
        minloc(a)) EXACT(iall(a)) EXACT(iany(a)) EXACT(iparity(a)) EXACT(sum(a, n))
        EXACT(product(a, n)) EXACT(maxval(a, n)) EXACT(minval(a, n)) EXACT(maxloc(a, n)) EXACT(minloc(a, n)) EXACT(
            iall(a, n)) EXACT(iany(a, n)) EXACT(iparity(a, n)) EXACT(sum(a, m))
            EXACT(product(a, m)) EXACT(maxval(a, m)) EXACT(minval(a, m)) EXACT(maxloc(a, m)) EXACT(
                minloc(a, m)) EXACT(iall(a, m))
                EXACT(iany(a, m)) EXACT(iparity(a, m)) EXACT(sum(a, 1, m)) EXACT(product(a, 1, m)) EXACT(
                    maxval(a, 1, m)) EXACT(minval(a, 1, m)) EXACT(maxloc(a, 1, m)) EXACT(minloc(a, 1, m))
                    EXACT(iall(a, 1, m)) EXACT(iany(a, 1, m)) EXACT(iparity(
                        a,
                        1, m)) EXACT(sum(none,
                                         1)) EXACT(product(none,
                                                           1)) EXACT(maxval(none,
                                                                            1)) EXACT(minval(none,
                                                                                             1))
                        EXACT(maxloc(none, 1)) EXACT(minloc(none, 1)) EXACT(iall(none, 1)) EXACT(
                            iany(none,
                                 1)) EXACT(iparity(none,
                                                   1)) EXACT(sum(cube,
                                                                 n)) EXACT(maxloc(cube))
                            EXACT(maxloc(a, back =.true.)) EXACT(minloc(cube, 3, kind = 8)) EXACT(
                                maxloc(none)) EXACT(findloc(a, 4))
                                EXACT(findloc(a, 4.0, back =.true.)) EXACT(findloc(
                                    a, 4, n,
                                    .not.m)) EXACT(findloc(m, .false.,
                                                           1)) EXACT(count(m)) EXACT(count(m, n, 2))
                                    EXACT(cshift(v, -n)) EXACT(cshift(a, v)) EXACT(
                                        cshift(cube, a( :, : 2),
                                               n)) EXACT(eoshift(a, [ 1, -n ], v( : 1), 2))
                                        EXACT(eoshift(cube, n - 1, dim = 3)) EXACT(pack(a, m)) EXACT(
                                            pack(a, .true.)) EXACT(pack(a, a > 3, v))
                                            EXACT(unpack(v, m, a)) EXACT(unpack(v, m, v(0))) EXACT(
                                                reshape(a, [ 3, n ]))
                                                EXACT(reshape(v, [ 2, 2, n ], a,
                                                              [ 3, 1, 2 ])) EXACT(spread(a, n, 2))
                                                    EXACT(spread(n, 1, 3)) EXACT(spread(
                                                        v, 2,
                                                        -n)) EXACT(transpose(a)) EXACT(matmul(a, v))
                                                        EXACT(matmul(v( : 1), a)) EXACT(matmul(
                                                            a,
                                                            0.5 * transpose(
                                                                      a))) EXACT(dot_product(v,
                                                                                             a(1, :)))
                                                            EXACT(transfer(v, [0_1])) EXACT(transfer(
                                                                a, 0_2)) EXACT(transfer(a, v, n))
                                                                EXACT(lbound(v)) EXACT(ubound(v)) EXACT(
                                                                    lbound(v + 1,
                                                                           1)) EXACT(ubound(none))
                                                                    EXACT(shape(cube( :, : n, 1))) EXACT(
                                                                        size(cube,
                                                                             n)) EXACT(rank(cube))
                                                                        EXACT(storage_size(a)) EXACT(
                                                                            sizeof(a)) TRUTH(all(m))
                                                                            TRUTH(any(m)) TRUTH(parity(
                                                                                m)) TRUTH(all(m, n))
                                                                                TRUTH(any(m, n)) TRUTH(
                                                                                    parity(m, n))
                                                                                    TRUTH(
                                                                                        dot_product(
                                                                                            m(1, :),
                                                                                            m(2, :)))
                                                                                        TRUTH(matmul(
                                                                                            m,
                                                                                            transpose(
                                                                                                m)))
                                                                                            TRUTH(eoshift(
                                                                                                m,
                                                                                                1))
                                                                                                end
    block
