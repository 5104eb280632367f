#define TWO 1 + \
  1
n = TWO + & 
  1
if (n /= 3) stop 1
end