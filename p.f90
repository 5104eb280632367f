implicit none
x = 1
end
