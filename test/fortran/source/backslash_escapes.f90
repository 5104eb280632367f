! driver: flang
if ('a\n\101\\\'' /= 'a' // achar(10) // 'A' // achar(92) // "'") error stop
end
