program dangling_list_freed_in_order
  type node
    type(node), pointer :: next => null()
  end type
  type(node), pointer :: head, current
  allocate (head)
  allocate (head%next)
  current => head
  deallocate (head)
  current => current%next  ! mistake: target of current no longer
end program
