! The intrinsics that move elements take unlimited polymorphic arrays, and keep their dynamic type.
program unlimited_rearrangements
  implicit none
  type box
    integer, allocatable :: content(:)
  end type
  class(*), allocatable :: a(:), m(:, :), edge, edges(:), r(:), r2(:, :)
  a = ['ab', 'cd', 'ef', 'gh']
  edge = 'zz'
  edges = ['xx', 'yy']
  m = reshape(a, [2, 2])
  call expect(eoshift(a, -1, edge), 'zzabcdef')
  call expect(cshift(a, 1), 'cdefghab')
  r2 = eoshift(m, [1, -1], edges, dim=2)
  call expect(reshape(r2, [4]), 'efyyxxcd')
  call expect(reshape(transpose(m), [6], pad=edges), 'abefcdghxxyy')
  call expect(pack(a, [.true., .false., .false., .true.]), 'abgh')
  call expect(pack(edges, [.false., .true.], a), 'yycdefgh')
  call expect(unpack(edges, [.true., .false., .true.], edge), 'xxzzyy')
  call expect(merge(a, edge, [.true., .false., .true., .false.]), 'abzzefzz')
  call expect(spread(edge, 1, 2), 'zzzz')
  deallocate (a, edge)
  allocate (a, source=[box([1]), box([2, 2])])
  allocate (edge, source=box([9]))
  r = eoshift(a, 1, edge)
  select type (r)
  type is (box)
    if (any(r(1)%content /= [2, 2]) .or. any(r(2)%content /= 9)) error stop 3
  class default
    error stop 4
  end select
  deallocate (a, m, edge, edges, r, r2)
contains
  subroutine expect(got, wanted)
    class(*), intent(in) :: got(:)
    character(*), intent(in) :: wanted
    select type (got)
    type is (character(*))
      if (transfer(got, wanted) /= wanted .or. 2*size(got) /= len(wanted)) error stop 1
    class default
      error stop 2
    end select
  end subroutine
end program
