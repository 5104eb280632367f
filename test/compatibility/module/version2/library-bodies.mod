JFlang module 2
hash e7fa21afd87aefc6dc88a5ccd0608cf3
name library-bodies
target x86_64-unknown-linux-gnu
use library 656ce7aecd0c3897ae28849d9c98191a
export %25 1:1,1
1 Sym SYM name=library-bodies kind=MODULE form=SCALAR intent=UNSPECIFIED
