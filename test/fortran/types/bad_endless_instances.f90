program bad_endless_instances
  type :: chain(k)
    integer, kind :: k
    type(chain(k + 1)) :: next   ! error: depend on itself
  end type
  type(chain(1)) :: first
end program
