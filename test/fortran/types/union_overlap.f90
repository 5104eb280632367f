! The maps of a UNION share their storage, so an assignment between them evaluates first.
program union_overlap
  implicit none
  structure /overlay/
    union
      map
        integer left(6)
      end map
      map
        integer pad
        integer right(5)
      end map
    end union
  end structure
  record /overlay/ r
  integer :: i
  r.left = [(i, i = 1, 6)]
  r.right = r.left(1:5)
  if (any(r.left /= [1, 1, 2, 3, 4, 5])) error stop 1
  r.left = [(i, i = 1, 6)]
  forall (i = 1:5) r.right(i) = r.left(i)
  if (any(r.left /= [1, 1, 2, 3, 4, 5])) error stop 2
  r.left = [(i, i = 1, 6)]
  where (r.left(1:5) > 1) r.right = -r.left(1:5)
  if (any(r.left /= [1, 2, -2, -3, -4, -5])) error stop 3
end program
