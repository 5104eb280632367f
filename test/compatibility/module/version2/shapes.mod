JFlang module 2
hash 014ad8fd7eeae9f6652e0228f908b753
name shapes
target x86_64-unknown-linux-gnu
use kinds 24346573cd3d4bf315b30382aa8361bb
pass 1
export area 2
export circle 3
export label 4
export made 5
export operator(*) 6
export scaled 7
export sides 8
export title 9
1 Sym SYM name=shapes kind=MODULE form=SCALAR intent=UNSPECIFIED
2 Sym SYM name=area owner=1 kind=PROCEDURE form=SCALAR intent=UNSPECIFIED members=10 result=11 flags=FUNCTION,ELEMENTAL,PURE,EXPLICIT_INTERFACE
3 Sym SYM name=circle owner=1 kind=TYPE form=SCALAR intent=UNSPECIFIED value=12 members=13,14 bytes=16 alignment=8
4 Sym SYM name=label owner=1 kind=PROCEDURE form=SCALAR intent=UNSPECIFIED members=15,16 result=17 flags=FUNCTION,EXPLICIT_INTERFACE
5 Sym SYM name=made owner=1 kind=VARIABLE type=18 form=SCALAR intent=UNSPECIFIED flags=PROTECTED
6 Sym SYM name=operator(*) owner=1 kind=GENERIC form=SCALAR intent=UNSPECIFIED members=7
7 Sym SYM name=scaled owner=1 kind=PROCEDURE form=SCALAR intent=UNSPECIFIED members=19,20 result=21 flags=FUNCTION,EXPLICIT_INTERFACE
8 Sym SYM name=sides owner=1 kind=CONSTANT type=18 shape=22 form=EXPLICIT intent=UNSPECIFIED value=23
9 Sym SYM name=title owner=1 kind=CONSTANT type=24 form=SCALAR intent=UNSPECIFIED value=25
10 Sym SYM name=c owner=2 kind=VARIABLE type=26 form=SCALAR intent=IN flags=DUMMY
11 Sym SYM name=area owner=2 kind=VARIABLE type=27 form=SCALAR intent=UNSPECIFIED flags=RESULT
12 Const STRUCTURE type=26 components=28,29
13 Sym SYM name=radius owner=3 kind=COMPONENT type=27 form=SCALAR intent=UNSPECIFIED value=28
14 Sym SYM name=next owner=3 kind=COMPONENT type=26 form=SCALAR intent=UNSPECIFIED value=29 offset=8 flags=POINTER
15 Sym SYM name=c owner=4 kind=VARIABLE type=26 form=SCALAR intent=IN flags=DUMMY
16 Sym SYM name=width owner=4 kind=VARIABLE type=18 form=SCALAR intent=IN flags=DUMMY
17 Sym SYM name=label owner=4 kind=VARIABLE type=30 form=SCALAR intent=UNSPECIFIED flags=RESULT
18 Dtype INTEGER kindParameter=4
19 Sym SYM name=c owner=7 kind=VARIABLE type=26 form=SCALAR intent=IN flags=DUMMY
20 Sym SYM name=factor owner=7 kind=VARIABLE type=18 form=SCALAR intent=IN flags=DUMMY
21 Sym SYM name=scaled owner=7 kind=VARIABLE type=26 form=SCALAR intent=UNSPECIFIED flags=RESULT
22 Shd SHD | lower=31 upper=32 stride=31
23 Const ARRAY type=18 shape=22 elements=33,34
24 Dtype CHARACTER kindParameter=1 form=EXPLICIT length=35
25 Const CHARACTER type=24 bytes=a%2C%20b
26 Dtype DERIVED sym=3
27 Dtype REAL kindParameter=8
28 Const REAL type=27 low=4609434218613702656
29 Const NULL type=36
30 Dtype CHARACTER kindParameter=1 form=EXPLICIT length=37
31 Ast CONSTANT type=38 value=39
32 Ast CONSTANT type=38 value=40
33 Const INTEGER type=18 low=3
34 Const INTEGER type=18 low=4
35 Ast CONSTANT type=38 value=41
36 Dtype ADDRESS
37 Ast CONVERT type=38 operand=42
38 Dtype INTEGER kindParameter=8
39 Const INTEGER type=38 low=1
40 Const INTEGER type=38 low=2
41 Const INTEGER type=38 low=4
42 Ast BINARY type=18 operator=ADD left=43 right=44
43 Ast INTRINSIC type=18 id=MAX arguments=45
44 Ast CONSTANT type=18 value=46
45 Argt ARGT | argument=47 | argument=48
46 Const INTEGER type=18 low=2
47 Ast IDENT type=18 sym=16
48 Ast CONSTANT type=18 value=49
49 Const INTEGER type=18 low=1
