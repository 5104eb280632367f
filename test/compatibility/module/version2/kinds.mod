JFlang module 2
hash 24346573cd3d4bf315b30382aa8361bb
name kinds
target x86_64-unknown-linux-gnu
export wp 2
1 Sym SYM name=kinds kind=MODULE form=SCALAR intent=UNSPECIFIED
2 Sym SYM name=wp owner=1 kind=CONSTANT type=3 form=SCALAR intent=UNSPECIFIED value=4
3 Dtype INTEGER kindParameter=4
4 Const INTEGER type=3 low=8
