package org.jflang.flang1.tables

extend Syn

group typeSpec "a type as written"

enum SynBaseType "keywords of intrinsic types" { INTEGER, REAL, DOUBLE_PRECISION, COMPLEX, DOUBLE_COMPLEX, LOGICAL, CHARACTER, BYTE, NCHARACTER, UNSIGNED }

node INTRINSIC_TYPE : typeSpec "`real(8)`, `real*8`, `character*(*)`, `type(integer)`" {
  base: SynBaseType
  kindParameter: expr?
  length: argument? "of CHARACTER: expr, STAR, or TRIPLET for `:`; of another type: the INTEGER_LITERAL n of `*n`"
}
node DERIVED_TYPE : typeSpec "`type(t(parameters))`, `class(t)`, `record /t/`, or a bare type name" {
  polymorphic: bool, name: NAME, parameters: [argument]
}
node ANY_TYPE : typeSpec "`class(*)` or `type(*)`" { polymorphic: bool }
node TYPE_OF : typeSpec "`classof(x)` or `typeof(x)`" { polymorphic: bool, value: expr }

node ARRAY_SPEC "the bounds or cobounds in a declaration" { dimensions: [BOUNDS] "empty for assumed rank, `(..)`" }
node BOUNDS "`upper`, `lower:upper`, `lower:` or `:`" { lower: expr?, upper: argument? "expr or STAR" }

enum SynAttribute "attributes of entities, types, bindings and procedures" {
  ABSTRACT, ALLOCATABLE, ASYNCHRONOUS, AUTOMATIC,
  BIND "value: the NAME= expression, if any",
  CODIMENSION "value: ARRAY_SPEC", CONTIGUOUS, DEFERRED, DIMENSION "value: ARRAY_SPEC", ELEMENTAL,
  EXTENDS "value: NAME", EXTERNAL, IMPURE, INTENT_IN, INTENT_INOUT, INTENT_OUT, INTRINSIC,
  KIND, LEN, MODULE, NON_OVERRIDABLE, NON_RECURSIVE, NOPASS, OPTIONAL, PARAMETER,
  PASS "value: NAME, if any", POINTER, PRIVATE, PROTECTED, PUBLIC, PURE, RANK "value: expr",
  RECURSIVE, SAVE, SEQUENCE, SIMPLE, STATIC, TARGET, VALUE, VOLATILE
}
node ATTRIBUTE "an attribute or prefix" { which: SynAttribute, value: Syn? }

node ENTITY "a declared name with what follows it" {
  name: NAME "`%fill` for a filler in a STRUCTURE"
  shape: ARRAY_SPEC?
  coshape: ARRAY_SPEC?
  length: argument? "after `*`: expr, STAR, or TRIPLET for `:`"
  initial: expr? "after `=` or `=>`"
  arrow: bool "the initial value follows `=>`"
  data: [DATA_VALUE] "an initialiser between slashes"
}
node COMMON_NAME : argument "`/name/` in SAVE, BIND or a directive" { name: NAME }

node TYPE_DECLARATION : specification "`type, attributes :: entities`; a RECORD statement gives one per structure" {
  type: typeSpec, attributes: [ATTRIBUTE], entities: [ENTITY]
}

# `PARAMETER (a = 1)` is one too: its entities have initial values. In `DIMENSION a(3)` the bounds are the entity's.
node ATTRIBUTE_STATEMENT : specification "any statement that gives one attribute to a list of names" {
  attribute: ATTRIBUTE
  entities: [ENTITY] "with `blocks`, empty for a bare SAVE, PUBLIC, PRIVATE or SEQUENCE"
  blocks: [COMMON_NAME]
}
node TYPELESS_PARAMETER : specification "`PARAMETER a = 1`, where each name takes the type of its value" { entities: [ENTITY] }
node PROCEDURE_DECLARATION : specification "`procedure(model), attributes :: entities`" {
  model: Syn? "NAME or INTRINSIC_TYPE or another typeSpec", attributes: [ATTRIBUTE], entities: [ENTITY]
}
node CRAY_POINTERS : specification "`POINTER (p, x), ...`" { pointers: [NAME], pointees: [ENTITY] "one per pointer" }

node IMPLICIT : specification "IMPLICIT with types" { rules: [IMPLICIT_RULE] }
node IMPLICIT_RULE "one type and its letters" { type: typeSpec, letters: string "every letter, with ranges written out" }
node IMPLICIT_NONE : specification "IMPLICIT NONE" { types: bool, externals: bool }

node COMMON : specification "COMMON" { groups: [NAMED_GROUP] }
node NAMELIST : specification executable "NAMELIST" { groups: [NAMED_GROUP] }
node NAMED_GROUP "`/name/ members`" { name: NAME? "NONE for blank common", members: [ENTITY] }
node EQUIVALENCE : specification "EQUIVALENCE" { sets: [EQUIVALENCE_SET] }
node EQUIVALENCE_SET "`(objects)`" { objects: [expr] }
node DATA : specification executable "DATA" { sets: [DATA_SET] }
node DATA_SET "`objects /values/`" { objects: [argument] "expr or IMPLIED_DO", values: [DATA_VALUE] }
node DATA_VALUE "`repeat*value`" { repeat: expr?, value: expr }

enum SynModuleNature "which module a USE asks for" { ANY, INTRINSIC, NON_INTRINSIC }
node USE : specification "USE" { nature: SynModuleNature, name: NAME, only: bool, items: [USE_ITEM] }
node USE_ITEM "`local => remote`, or one name" { local: NAME? "NONE unless renamed", remote: NAME }

enum SynImportForm "forms of IMPORT" { PLAIN, ONLY, NOTHING "IMPORT, NONE", ALL }
node IMPORT : specification "IMPORT" { form: SynImportForm, names: [NAME] }

node INTERFACE : specification "an interface block" {
  generic: NAME?
  isAbstract: bool
  bodies: [UNIT]
  procedures: [NAME] "from its PROCEDURE and MODULE PROCEDURE statements"
  ofModules: [NAME] "those of the latter once more"
}
node GENERIC : specification "a GENERIC statement or generic binding" { attributes: [ATTRIBUTE], name: NAME, specifics: [NAME] }

node TYPE_DEFINITION : specification "TYPE ... END TYPE" {
  name: NAME
  attributes: [ATTRIBUTE]
  parameters: [NAME]
  components: [specification] "TYPE_DECLARATION, PROCEDURE_DECLARATION, UNION, and ATTRIBUTE_STATEMENT for PRIVATE and SEQUENCE"
  bindings: [Syn] "after CONTAINS: BINDINGS, GENERIC, FINAL, and ATTRIBUTE_STATEMENT for PRIVATE"
}
node BINDINGS "`procedure(model), attributes :: name => procedure, ...`" {
  model: NAME?, attributes: [ATTRIBUTE], entities: [ENTITY] "`initial` is the procedure's NAME, if given"
}
node FINAL "FINAL" { procedures: [NAME] }

node STRUCTURE : specification "STRUCTURE ... END STRUCTURE" {
  name: NAME? "a nested one may have none"
  fields: [ENTITY] "the components that a nested one declares"
  components: [specification] "TYPE_DECLARATION, STRUCTURE, UNION and PARAMETER statements"
}
node UNION : specification "UNION ... END UNION, among components" { maps: [MAP] }
node MAP "MAP ... END MAP" { components: [specification] }

node ENUM : specification "ENUM, BIND(C) or ENUMERATION TYPE" {
  interoperable: bool "ENUM, BIND(C)", name: NAME?, attributes: [ATTRIBUTE], enumerators: [ENTITY]
}
node OPTIONS : specification "the OPTIONS statement" { switches: [argument] "NAME, or KEYWORD for `/name=value`" }
