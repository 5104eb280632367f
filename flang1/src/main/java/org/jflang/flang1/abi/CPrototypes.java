package org.jflang.flang1.abi;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.StorageObjects;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.options.Switch;

/** Writes a header for C and C++ that declares what a file lets them call and share. */
public final class CPrototypes {
  private static final String OPENING =
      """
      #include <stddef.h>
      #include <stdint.h>
      #ifdef __cplusplus
      extern "C" {
      #else
      #include <stdbool.h>
      #endif

      struct CFI_cdesc_t;
      """;

  private static final String CLOSING =
      """

      #ifdef __cplusplus
      }
      #endif
      """;

  /** The words of C and C++ that are likely names in Fortran. */
  private static final Set<String> KEYWORDS =
      Set.of(
          ("and auto bool break case catch char class const continue default delete do double else"
                  + " enum explicit export extern false float for friend goto if inline int long"
                  + " namespace new not operator or private protected public register restrict"
                  + " return short signed sizeof static struct switch template this throw true try"
                  + " typedef union unsigned using virtual void volatile while xor")
              .split(" "));

  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final LinkNames linkNames;
  private final SymSet definedTypes = new SymSet();
  private final Set<String> declarations = new LinkedHashSet<>();

  private CPrototypes(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
    types = comp.types;
    linkNames = new LinkNames(comp, new StorageObjects(comp));
  }

  /** Does nothing unless the options ask for it. */
  public static void print(Compilation comp, Outputs outputs) {
    if (comp.options.has(Switch.C_PROTOTYPES) || comp.options.has(Switch.EXTERNAL_C_PROTOTYPES)) {
      outputs.print(new CPrototypes(comp).header());
    }
  }

  private String header() {
    for (int sym : syms.rows()) {
      if (syms.has(sym, SymFact.IMPORTED) || syms.has(sym, SymFlag.DUMMY)) {
        continue;
      }
      if (!syms.has(sym, SymFlag.BIND_C)) {
        if (comp.options.has(Switch.EXTERNAL_C_PROTOTYPES) && isExternalDefinition(sym)) {
          declareProcedure(sym);
        }
      } else if (comp.options.has(Switch.C_PROTOTYPES)) {
        declareInteroperable(sym);
      }
    }
    return OPENING + String.join("", declarations) + CLOSING;
  }

  private boolean isExternalDefinition(@SymId int sym) {
    return comp.symbols.is(sym, SymKind.PROCEDURE)
        && syms.owner(sym) == NONE
        && (syms.first(sym) != NONE || syms.has(sym, SymFlag.ENTRY));
  }

  private void declareInteroperable(@SymId int sym) {
    if (comp.symbols.is(sym, SymKind.TYPE)) {
      typeName(types.derived(sym));
    } else if (syms.linkName(sym).isEmpty()) {
      return;
    } else if (comp.symbols.is(sym, SymKind.VARIABLE)) {
      declarations.add("extern " + object(sym, syms.linkName(sym)) + ";\n");
    } else if (comp.symbols.is(sym, SymKind.PROCEDURE) && comp.symbols.interfaceOf(sym) != NONE) {
      declareProcedure(sym);
    }
  }

  private void declareProcedure(@SymId int procedure) {
    int described = comp.symbols.interfaceOf(procedure);
    HiddenArguments hidden = new HiddenArguments(comp, described);
    String lengthType = hidden.lengthType() == types.index ? "size_t" : "int32_t";
    List<String> parameters = new ArrayList<>();
    List<String> lengths = new ArrayList<>();
    List<String> resultLengths = new ArrayList<>();
    String returned = "void";
    int result = syms.result(described);
    if (result != NONE && hidden.returnsValue(result, syms.type(result))) {
      returned = typeName(syms.type(result));
    } else if (result != NONE) {
      parameters.add(addressOf(result, described) + "_result");
      if (hidden.hasLength(result)) {
        parameters.add(lengthType + " _result_len");
      }
    }
    for (int dummy : syms.members(described)) {
      if (comp.symbols.is(dummy, SymKind.ALTERNATE_RETURN)) {
        returned = typeName(types.integer(4));
        continue;
      }
      String name = nameOf(dummy);
      if (comp.symbols.isProcedure(dummy)) {
        parameters.add("void (*" + name + ")(void)");
      } else if (hidden.isByValue(dummy)) {
        parameters.add(typeName(syms.type(dummy)) + " " + name);
      } else {
        parameters.add(addressOf(dummy, described) + name);
      }
      if (hidden.hasLength(dummy)) {
        lengths.add(lengthType + " " + name + "_len");
      } else if (hidden.hasResultLength(dummy)) {
        resultLengths.add(lengthType + " " + name + "_len");
      }
    }
    parameters.addAll(lengths);
    parameters.addAll(resultLengths);
    String list = parameters.isEmpty() ? "void" : String.join(", ", parameters);
    declarations.add(returned + " " + linkNames.ofProcedure(procedure) + "(" + list + ");\n");
  }

  /** The type of a parameter that is an address, up to its name. */
  private String addressOf(@SymId int object, @SymId int procedure) {
    boolean hasDescriptor =
        comp.symbols.isPointerOrAllocatable(object)
            || comp.layout.representation(object) == Representation.DESCRIPTOR;
    String target =
        !hasDescriptor
            ? typeName(syms.type(object))
            : syms.has(procedure, SymFlag.BIND_C) ? "struct CFI_cdesc_t" : "void";
    return target + (syms.intent(object) == Intent.IN ? " const *" : " *");
  }

  /** A variable or a component. C has the dimensions in the other order. */
  private String object(@SymId int sym, String name) {
    StringBuilder dimensions = new StringBuilder();
    if (syms.shape(sym) != NONE) {
      for (long extent : comp.shapes.constantExtents(syms.shape(sym))) {
        dimensions.insert(0, "[" + extent + "]");
      }
    }
    int type = syms.type(sym);
    if (types.isCharacter(type) && types.constantLength(type) > 1) {
      dimensions.append('[').append(types.constantLength(type)).append(']');
    }
    return typeName(type) + " " + name + dimensions;
  }

  private String nameOf(@SymId int sym) {
    return syms.name(sym) + (KEYWORDS.contains(syms.name(sym)) ? "_" : "");
  }

  /** It is void for a type that C does not have. */
  private String typeName(@DtypeId int type) {
    if (types.isLogical(type) && types.kind(type) == 1) {
      return "bool";
    } else if (types.isInteger(type) || types.isLogical(type)) {
      return types.kind(type) == 16 ? "__int128" : "int" + Byte.SIZE * types.kind(type) + "_t";
    } else if (types.isReal(type) || types.isComplex(type)) {
      return realName(types.kind(type)) + (types.isComplex(type) ? " _Complex" : "");
    } else if (types.isCharacter(type)) {
      return types.kind(type) == 1 ? "char" : "uint" + Byte.SIZE * types.kind(type) + "_t";
    } else if (types.isCPointer(type)) {
      return types.isOfIntrinsicModule(type, "iso_c_binding", "c_ptr") ? "void *" : functionType();
    } else if (types.isEnum(type)) {
      return typeName(syms.type(syms.membersAt(comp.dtypes.derivedSym(type), 0)));
    }
    return types.isDerived(type) && syms.has(comp.dtypes.derivedSym(type), SymFlag.BIND_C)
        ? structure(comp.dtypes.derivedSym(type))
        : "void";
  }

  private static String realName(int kind) {
    return switch (kind) {
      case 2 -> "_Float16";
      case 4 -> "float";
      case 8 -> "double";
      case 10 -> "long double";
      default -> "_Float128";
    };
  }

  private String functionType() {
    declarations.add("typedef void (*c_funptr)(void);\n");
    return "c_funptr";
  }

  /** Defines it on first use, after the structures that it holds. */
  private String structure(@SymId int type) {
    String name = nameOf(type);
    if (definedTypes.add(type)) {
      StringBuilder text = new StringBuilder("typedef struct " + name + " {\n");
      for (int component : syms.members(type)) {
        text.append("  ").append(object(component, nameOf(component))).append(";\n");
      }
      declarations.add(text + "} " + name + ";\n");
    }
    return "struct " + name;
  }
}
