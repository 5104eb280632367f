package org.jflang.flang1.intrinsics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.DtypeId;

/**
 * The specific names and the vendors' aliases. Each is a generic's rows with narrower arguments,
 * and perhaps a converted result.
 */
final class SpecificNames {
  /** The type that a specific name is meant for. All but the double ones take any kind. */
  @SuppressWarnings("ImmutableEnumChecker") // a pattern has no state
  private enum Type {
    INTEGER,
    INTEGER1,
    INTEGER2,
    INTEGER4,
    INTEGER8,
    REAL,
    DOUBLE,
    QUAD,
    COMPLEX,
    DOUBLE_COMPLEX,
    CHARACTER,
    /** Whatever the generic takes or gives. */
    ANY;

    TypePattern pattern() {
      return switch (this) {
        case INTEGER, INTEGER1, INTEGER2, INTEGER4, INTEGER8 -> DummyPatterns.INTEGER;
        case REAL, QUAD -> DummyPatterns.REAL;
        case DOUBLE ->
            new DummyPatterns.OfType(
                "double precision",
                (types, type) -> types.isReal(type) && types.kind(type) > 4,
                false);
        case COMPLEX, DOUBLE_COMPLEX -> DummyPatterns.COMPLEX;
        case CHARACTER -> DummyPatterns.CHARACTER;
        case ANY -> DummyPatterns.DATA;
      };
    }

    @DtypeId
    int in(Types types) {
      return switch (this) {
        case INTEGER, ANY -> types.defaultInteger;
        case INTEGER1 -> types.integer(1);
        case INTEGER2 -> types.integer(2);
        case INTEGER4 -> types.integer(4);
        case INTEGER8 -> types.integer(8);
        case REAL -> types.defaultReal;
        case DOUBLE -> types.doublePrecision;
        case QUAD -> types.real(16);
        case COMPLEX -> types.defaultComplex;
        case DOUBLE_COMPLEX -> types.complex(types.kind(types.doublePrecision));
        case CHARACTER -> types.characterOfUnknownLength(1);
      };
    }
  }

  private record Name(String generic, Type argument, Type result, Set<IntrinsicRow.Trait> traits) {}

  /** Each line has an argument type, a result type and names, with their generics if others. */
  private static final String STANDARD =
      """
      REAL ANY abs acos aint anint asin atan atan2 cos cosh dim exp nint sign sin sinh sqrt tan tanh
      REAL ANY alog=log alog10=log10 amod=mod amax1=max amin1=min dprod ifix=int
      REAL INTEGER max1=max min1=min
      INTEGER ANY mod iabs=abs idim=dim isign=sign max0=max min0=min float=real
      INTEGER REAL amax0=max amin0=min
      DOUBLE ANY dabs=abs dacos=acos dasin=asin datan=atan datan2=atan2 dcos=cos dcosh=cosh ddim=dim
      DOUBLE ANY dexp=exp dint=aint dlog=log dlog10=log10 dmax1=max dmin1=min dmod=mod dnint=anint
      DOUBLE ANY dsign=sign dsin=sin dsinh=sinh dsqrt=sqrt dtan=tan dtanh=tanh idint=int idnint=nint
      REAL ANY sngl=real
      COMPLEX ANY aimag conjg cabs=abs ccos=cos cexp=exp clog=log csin=sin csqrt=sqrt
      CHARACTER ANY index len
      """;

  private static final String EXTENSIONS =
      """
      REAL ANY acosh asinh atanh erf erfc gamma sind cosd tand asind acosd atand atan2d
      REAL ANY algama=log_gamma lgamma=log_gamma
      DOUBLE ANY dacosh=acosh dasinh=asinh datanh=atanh derf=erf derfc=erfc dgamma=gamma
      DOUBLE ANY dlgama=log_gamma dsind=sind dcosd=cosd dtand=tand dasind=asind dacosd=acosd
      DOUBLE ANY datand=atand datan2d=atan2d dcotan=cotan dcotand=cotand
      ANY ANY besj0=bessel_j0 besj1=bessel_j1 besjn=bessel_jn besy0=bessel_y0 besy1=bessel_y1
      ANY ANY besyn=bessel_yn dbesj0=bessel_j0 dbesj1=bessel_j1 dbesjn=bessel_jn dbesy0=bessel_y0
      ANY ANY dbesy1=bessel_y1 dbesyn=bessel_yn
      COMPLEX ANY imag=aimag imagpart=aimag realpart=real ctan=tan ccotan=cotan
      DOUBLE_COMPLEX ANY cdabs=abs zabs=abs cdcos=cos zcos=cos cdexp=exp zexp=exp cdlog=log zlog=log
      DOUBLE_COMPLEX ANY cdsin=sin zsin=sin cdsqrt=sqrt zsqrt=sqrt cdtan=tan ztan=tan zcotan=cotan
      DOUBLE_COMPLEX ANY dconjg=conjg dimag=aimag
      ANY ANY dreal=dble dfloat=dble lnblnk=len_trim
      ANY ANY and=iand or=ior xor=ieor lshift=shiftl
      ANY INTEGER2 int2=int
      ANY INTEGER8 int8=int
      """;

  private static final String VENDORS =
      """
      ANY ANY dfloti=dble dflotj=dble dflotk=dble
      INTEGER ANY floati=real floatj=real floatk=real
      CHARACTER ANY nlen=len nindex=index
      ANY INTEGER1 int1=int
      ANY ANY ixor=ieor neqv=ieor compl=not shift=ishft
      ANY INTEGER2 iint=int iifix=int iidint=int inint=nint iidnnt=nint
      ANY INTEGER4 int4=int jint=int jifix=int jidint=int jnint=nint jidnnt=nint
      ANY INTEGER8 kint=int kifix=int kidint=int knint=nint kidnnt=nint
      REAL INTEGER2 imax1=max imin1=min
      REAL INTEGER4 jmax1=max jmin1=min
      REAL INTEGER8 kmax1=max kmin1=min
      INTEGER REAL aimax0=max aimin0=min ajmax0=max ajmin0=min akmax0=max akmin0=min
      INTEGER1 ANY babs=abs biand=iand bior=ior bieor=ieor bnot=not bmod=mod bbtest=btest
      INTEGER1 ANY bbclr=ibclr bbset=ibset bbits=ibits bshft=ishft bshftc=ishftc bmvbits=mvbits
      INTEGER2 ANY iiabs=abs iiand=iand iior=ior iieor=ieor inot=not imod=mod bitest=btest
      INTEGER2 ANY iibclr=ibclr iibset=ibset iibits=ibits iishft=ishft iishftc=ishftc iidim=dim
      INTEGER2 ANY iisign=sign imax0=max imin0=min imvbits=mvbits
      INTEGER4 ANY jiabs=abs jiand=iand jior=ior jieor=ieor jnot=not jmod=mod bjtest=btest
      INTEGER4 ANY jibclr=ibclr jibset=ibset jibits=ibits jishft=ishft jishftc=ishftc jidim=dim
      INTEGER4 ANY jisign=sign jmax0=max jmin0=min jmvbits=mvbits
      INTEGER8 ANY kiabs=abs kiand=iand kior=ior kieor=ieor knot=not kmod=mod bktest=btest
      INTEGER8 ANY kibclr=ibclr kibset=ibset kibits=ibits kishft=ishft kishftc=ishftc kidim=dim
      INTEGER8 ANY kisign=sign kmax0=max kmin0=min kmvbits=mvbits
      QUAD ANY qabs=abs qsqrt=sqrt qexp=exp qlog=log qsin=sin qcos=cos qtan=tan qatan=atan
      QUAD ANY qmax=max qmin=min
      ANY QUAD qreal=real
      ANY ANY qimag=aimag qconjg=conjg cqabs=abs cqsqrt=sqrt cqexp=exp cqlog=log cqsin=sin cqcos=cos
      """;

  private static final Set<String> NOT_PASSABLE =
      Set.of("int", "real", "dble", "max", "min", "mvbits");
  private static final Map<String, Name> NAMES = read();

  private SpecificNames() {}

  private static Map<String, Name> read() {
    Map<String, Name> names = new HashMap<>();
    read(STANDARD, Set.of(), names);
    read(EXTENSIONS, Set.of(IntrinsicRow.Trait.EXTENSION), names);
    read(
        VENDORS,
        Set.of(IntrinsicRow.Trait.EXTENSION, IntrinsicRow.Trait.YIELDS, IntrinsicRow.Trait.VENDOR),
        names);
    return Map.copyOf(names);
  }

  private static void read(String text, Set<IntrinsicRow.Trait> traits, Map<String, Name> names) {
    for (String line : text.lines().toList()) {
      List<String> words = List.of(line.split(" "));
      Type argument = Type.valueOf(words.get(0));
      Type result = Type.valueOf(words.get(1));
      for (String word : words.subList(2, words.size())) {
        int equals = word.indexOf('=');
        names.put(
            equals < 0 ? word : word.substring(0, equals),
            new Name(word.substring(equals + 1), argument, result, traits));
      }
    }
  }

  static void addTo(Consumer<IntrinsicRow> table, Function<String, List<IntrinsicRow>> generics) {
    NAMES.forEach(
        (name, specific) -> {
          if (!name.equals(specific.generic)) {
            List<IntrinsicRow> rows = generics.apply(specific.generic);
            (specific.argument == Type.ANY ? rows : rows.subList(0, 1))
                .forEach(row -> table.accept(narrowed(row.named(name), specific)));
          }
        });
  }

  private static IntrinsicRow narrowed(IntrinsicRow generic, Name name) {
    IntrinsicRow row = generic;
    for (IntrinsicRow.Trait trait : name.traits) {
      row = row.with(trait);
    }
    if (name.argument != Type.ANY) {
      List<DummyArgument> dummies = new ArrayList<>(row.dummies());
      dummies.set(0, DummyPatterns.arg(dummies.get(0).name(), name.argument.pattern()));
      row = row.taking(dummies);
    }
    if (name.result == Type.ANY) {
      return row;
    }
    return row.becomes(
        r -> {
          int type = name.result.in(r.types);
          if (generic.id() == null) {
            return r.converted(type);
          }
          return generic.id() == Intrinsic.NINT
              ? r.node(Intrinsic.NINT, type, r.elementalShape())
              : r.build.convert(generic.rule().apply(r), type);
        });
  }

  static Optional<SpecificIntrinsic> passable(Types types, String text) {
    Name name = NAMES.get(text);
    if (name == null || name.argument == Type.ANY || NOT_PASSABLE.contains(name.generic)) {
      return Optional.empty();
    }
    int argument = name.argument.in(types);
    int result =
        switch (name.generic) {
          case "nint", "index", "len" -> types.defaultInteger;
          case "btest" -> types.defaultLogical;
          case "dprod" -> types.doublePrecision;
          case "abs", "aimag" ->
              types.isComplex(argument) ? types.real(types.kind(argument)) : argument;
          default -> argument;
        };
    List<@DtypeId Integer> arguments = new ArrayList<>();
    for (DummyArgument dummy : IntrinsicTable.rows(name.generic).get(0).dummies()) {
      if (!dummy.optional() || name.generic.equals("ishftc")) {
        arguments.add(argument);
      }
    }
    return Optional.of(new SpecificIntrinsic(result, arguments));
  }
}
