#define F(a, b) a
x = F(1) 2 ! error: takes 2 arguments, not 1
! error: #error stop here
#error stop here
! error: has no #if
#endif
end
