if ('\n\' /= achar(92) // 'n' // achar(92)) error stop
end
