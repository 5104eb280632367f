module selfish
  use selfish   ! error: cannot use itself
end module
