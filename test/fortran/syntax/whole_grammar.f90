! flags: -fparse-only -fopenmp
! action: compile
! Forms that few programs use. They need only parse.
submodule (parent:child) forms
  use, non_intrinsic :: m, only: operator(.x.) => operator(.y.), read(formatted), only
  import, none
  implicit none (type, external)
  enumeration type, public :: colour
    enumerator :: red, green
  end enumeration type colour
  enum, bind(c) :: flags
    enumerator :: one = 1
  end enum
  typeof(x), rank(2), allocatable :: y
  classof(x), pointer :: z => null()
  real, codimension[2, 0:*] :: c(3)
  generic, private :: operator(//) => f, g
  structure /s/
    union
      map
        integer*2 i /1/, %fill
      end map
    end union
  end structure
  record /s/ r1, r2(3), /t/ r3
  !$omp declare reduction (plus : integer, real(8) : omp_out = omp_out + omp_in) initializer (zero(omp_priv))
  !$omp threadprivate (/block/, y)
contains
  module procedure p
    data: block
      integer k
      k = a(@v, @l:u:2)
    end block data
    call q((n > 0 ? a : n < 0 ? b : .nil.), %val(n), *10)
    do concurrent (integer(8) :: i = 1:n, j = 1:n:2, i /= j) local_init(t) reduce(+: s) default(none)
    end do
    select rank (w => y)
    rank (*)
    rank default
    end select
    form team (1, team, new_index=k)
    named: change team (team, d[*] => c, stat=k)
      sync images (*, stat=k)
      notify wait (v, until_count=2)
      c(1)[1, 0, notify=v] = 1
    end team (stat=k) named
    !$omp target teams distribute parallel do simd map(always, tofrom: a(1:n)) if(target: n > 1) linear(i:2)
    do i = 1, n
      !$omp ordered depend(sink: i - 1)
      !$omp atomic capture
      k = s
      s = s + 1
      !$omp end atomic
    end do
    encode (4, 20, buffer) k
20  format (at, lzs, ex0.3, q, $)
10  error stop 'stop', quiet=.true.
  end procedure
  simple module type(t(4)) function f(x) bind(c, name='f') result(r)
  end function
end submodule
