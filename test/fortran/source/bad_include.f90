include 'absent.inc' ! error: cannot find the included file 'absent.inc'
end
