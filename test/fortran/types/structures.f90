program structures
  implicit none
  structure /cell/
    parameter (width = 2)
    integer*1 tag /9/
    integer*1 %fill
    union
      map
        integer*4 whole
      end map
      map
        integer*2 halves(2)
      end map
    end union
    structure /span/ range
      integer ends(3) /2*4, 5/
    end structure
    structure notes(2)
      character*2 text /'ok'/
    end structure
  end structure
  integer width
  record /cell/ c
  record /span/ s
  if (c.tag /= 9 .or. c.notes(width).text /= 'ok') stop 1
  if (any(c.range.ends /= [4, 4, 5]) .or. s.ends(3) /= 5) stop 2
  c.whole = 65537
  if (any(c.halves /= 1)) stop 3
  if (storage_size(c) /= 8*24) stop 4
end program
