JFlang module 2
hash 656ce7aecd0c3897ae28849d9c98191a
name library
target x86_64-unknown-linux-gnu
intrinsic iso_c_binding *
intrinsic ieee_arithmetic *
use omp_lib_kinds *
intrinsic iso_fortran_env *
export %25 1
export box 2
export box_weight 3
export c_int 1:iso_c_binding.c_int
export c_null_ptr 1:iso_c_binding.c_null_ptr
export c_ptr 1:iso_c_binding.c_ptr
export describe 4
export discard 5
export finalized 6
export green 7
export grid 8
export group 9
export ieee_class_type 2:ieee_arithmetic.ieee_class_type
export ieee_positive_inf 2:ieee_arithmetic.ieee_positive_inf
export item 10
export make 11
export omp_lock_kind 3:omp_lib_kinds.omp_lock_kind
export real64 4:iso_fortran_env.real64
export red 12
export shared 13
export table 14
export twice 15
export weighing 16
1 Sym SYM name=library kind=MODULE form=SCALAR intent=UNSPECIFIED
2 Sym SYM name=box owner=1 kind=TYPE form=SCALAR intent=UNSPECIFIED value=17 members=18,19 bindings=20 finals=5 bytes=80 alignment=8 flags=OWNS_STORAGE,FINALIZABLE
3 Sym SYM name=box_weight owner=1 kind=PROCEDURE form=SCALAR intent=UNSPECIFIED members=21 result=22 flags=FUNCTION,EXPLICIT_INTERFACE
4 Sym SYM name=describe owner=1 kind=PROCEDURE form=SCALAR intent=UNSPECIFIED members=23 result=24 flags=FUNCTION,EXPLICIT_INTERFACE
5 Sym SYM name=discard owner=1 kind=PROCEDURE form=SCALAR intent=UNSPECIFIED members=25 flags=SUBROUTINE,EXPLICIT_INTERFACE
6 Sym SYM name=finalized owner=1 kind=VARIABLE type=26 form=SCALAR intent=UNSPECIFIED flags=SAVE
7 Sym SYM name=green owner=1 kind=CONSTANT type=26 form=SCALAR intent=UNSPECIFIED value=27
8 Sym SYM name=grid owner=1 kind=TYPE form=SCALAR intent=UNSPECIFIED source=28 typeParameters=29,30
9 Sym SYM name=group owner=1 kind=NAMELIST form=SCALAR intent=UNSPECIFIED members=6,13 memberNames=finalized%20shared
10 Sym SYM name=item owner=1 kind=TYPE form=SCALAR intent=UNSPECIFIED value=31 members=32,33 bindings=34 bytes=32 alignment=8 flags=ABSTRACT,OWNS_STORAGE
11 Sym SYM name=make owner=1 kind=PROCEDURE form=SCALAR intent=UNSPECIFIED members=35,36,37 flags=SUBROUTINE,EXPLICIT_INTERFACE
12 Sym SYM name=red owner=1 kind=CONSTANT type=26 form=SCALAR intent=UNSPECIFIED value=38
13 Sym SYM name=shared owner=1 kind=VARIABLE type=26 form=SCALAR intent=UNSPECIFIED container=39
14 Sym SYM name=table owner=1 kind=VARIABLE type=26 shape=40 form=DEFERRED intent=UNSPECIFIED flags=ALLOCATABLE
15 Sym SYM name=twice owner=1 kind=PROCEDURE form=SCALAR intent=UNSPECIFIED members=41 result=42 linkName=Twice flags=BIND_C,FUNCTION,EXPLICIT_INTERFACE,INTERFACE_BODY,SEPARATE
16 Sym SYM name=weighing owner=1 kind=PROCEDURE form=SCALAR intent=UNSPECIFIED members=43 result=44 flags=EXTERNAL,FUNCTION,EXPLICIT_INTERFACE,INTERFACE_BODY,ABSTRACT
17 Const STRUCTURE type=45 components=31,46
18 Sym SYM name=item owner=2 kind=COMPONENT type=47 form=SCALAR intent=UNSPECIFIED value=31 flags=PARENT
19 Sym SYM name=parts owner=2 kind=COMPONENT type=48 shape=49 form=DEFERRED intent=UNSPECIFIED value=46 offset=32 flags=ALLOCATABLE
20 Sym SYM name=weight owner=2 kind=BINDING form=SCALAR intent=UNSPECIFIED passed=1 model=3
21 Sym SYM name=self owner=3 kind=VARIABLE type=50 form=SCALAR intent=IN flags=DUMMY
22 Sym SYM name=box_weight owner=3 kind=VARIABLE type=48 form=SCALAR intent=UNSPECIFIED flags=RESULT
23 Sym SYM name=thing owner=4 kind=VARIABLE type=51 form=SCALAR intent=IN flags=DUMMY
24 Sym SYM name=text owner=4 kind=VARIABLE type=52 form=SCALAR intent=UNSPECIFIED flags=ALLOCATABLE,RESULT
25 Sym SYM name=self owner=5 kind=VARIABLE type=45 form=SCALAR intent=INOUT flags=DUMMY
26 Dtype INTEGER kindParameter=4
27 Const INTEGER type=26 low=3
28 Syn TYPE_DEFINITION name=53 parameters=54,55 components=56,57,58
29 Sym SYM name=k owner=8 kind=CONSTANT form=SCALAR intent=UNSPECIFIED
30 Sym SYM name=n owner=8 kind=VARIABLE form=SCALAR intent=UNSPECIFIED
31 Const STRUCTURE type=47 components=46,59
32 Sym SYM name=name owner=10 kind=COMPONENT type=52 form=SCALAR intent=UNSPECIFIED value=46 flags=ALLOCATABLE
33 Sym SYM name=handle owner=10 kind=COMPONENT type=60 form=SCALAR intent=UNSPECIFIED value=59 offset=24
34 Sym SYM name=weight owner=10 kind=BINDING form=SCALAR intent=UNSPECIFIED passed=1 model=16 flags=ABSTRACT
35 Sym SYM name=made owner=11 kind=VARIABLE type=51 form=SCALAR intent=OUT flags=ALLOCATABLE,DUMMY
36 Sym SYM name=parts owner=11 kind=VARIABLE type=48 shape=61 form=ASSUMED_SHAPE intent=IN flags=DUMMY
37 Sym SYM name=name owner=11 kind=VARIABLE type=62 form=SCALAR intent=IN flags=OPTIONAL,DUMMY
38 Const INTEGER type=26 low=2
39 Sym SYM name=block owner=1 kind=COMMON form=SCALAR intent=UNSPECIFIED members=13 bytes=4 alignment=4
40 Shd SHD | stride=63 | stride=63
41 Sym SYM name=i owner=15 kind=VARIABLE type=26 form=SCALAR intent=UNSPECIFIED flags=VALUE,DUMMY
42 Sym SYM name=twice owner=15 kind=VARIABLE type=26 form=SCALAR intent=UNSPECIFIED flags=RESULT
43 Sym SYM name=self owner=16 kind=VARIABLE type=51 form=SCALAR intent=IN flags=DUMMY
44 Sym SYM name=weighing owner=16 kind=VARIABLE type=48 form=SCALAR intent=UNSPECIFIED flags=RESULT
45 Dtype DERIVED sym=2
46 Const NULL type=64
47 Dtype DERIVED sym=10
48 Dtype REAL kindParameter=8
49 Shd SHD | stride=63
50 Dtype DERIVED sym=2 polymorphic=true
51 Dtype DERIVED sym=10 polymorphic=true
52 Dtype CHARACTER kindParameter=1 form=DEFERRED
53 Syn NAME text=grid
54 Syn NAME text=k
55 Syn NAME text=n
56 Syn TYPE_DECLARATION type=65 attributes=66 entities=67
57 Syn TYPE_DECLARATION type=68 attributes=69 entities=70
58 Syn TYPE_DECLARATION type=71 entities=72
59 Const STRUCTURE type=60 components=73
60 Dtype DERIVED sym=1:iso_c_binding.c_ptr
61 Shd SHD | lower=63 stride=63
62 Dtype CHARACTER kindParameter=1 form=ASSUMED
63 Ast CONSTANT type=74 value=75
64 Dtype ADDRESS
65 Syn INTRINSIC_TYPE base=INTEGER
66 Syn ATTRIBUTE which=KIND
67 Syn ENTITY name=76 initial=77
68 Syn INTRINSIC_TYPE base=INTEGER
69 Syn ATTRIBUTE which=LEN
70 Syn ENTITY name=78
71 Syn INTRINSIC_TYPE base=INTEGER kindParameter=79
72 Syn ENTITY name=80 shape=81
73 Const INTEGER type=74
74 Dtype INTEGER kindParameter=8
75 Const INTEGER type=74 low=1
76 Syn NAME text=k
77 Syn INTEGER_LITERAL digits=4
78 Syn NAME text=n
79 Syn NAME text=k
80 Syn NAME text=cells
81 Syn ARRAY_SPEC dimensions=82
82 Syn BOUNDS upper=83
83 Syn NAME text=n
