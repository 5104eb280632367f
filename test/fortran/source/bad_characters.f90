#define ignored   ! warning: since this file is not preprocessed
! error: may appear only in a comment
i = é
10   ! error: the label has no statement
! error: the character constant is not closed
print *, 'open
! error: before the end of this Hollerith constant
call s(9Habc)
end &   ! error: no continuation line follows
