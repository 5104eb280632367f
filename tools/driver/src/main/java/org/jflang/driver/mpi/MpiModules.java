package org.jflang.driver.mpi;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jflang.driver.mpi.GfortranModule.Component;
import org.jflang.driver.mpi.GfortranModule.Symbol;

/**
 * The generator of {@code flang-mpi}. Names, constants and interfaces come from the MPI's own
 * module files. All calls go to its bindings for {@code mpif.h}, which take only addresses and so
 * suit any compiler: a handle lies in memory as its integer does, and a status as its array.
 */
public final class MpiModules {
  private static final Pattern MPI_NAME = Pattern.compile("(p?mpix?|ompi)_.*");

  /** What takes gfortran's descriptors, or may. */
  private static final Pattern NO_BINDING = Pattern.compile("p?mpi_sizeof.*|.*_f08(ts)?");

  /** These take counts of another kind than the bindings do. */
  private static final Pattern LARGE_COUNT = Pattern.compile(".*_c(_f08(ts)?)?");

  private static final List<String> STATUS_SENTINELS =
      List.of("mpi_status_ignore", "mpi_statuses_ignore");
  private static final List<String> SIZED_TYPES =
      List.of(
          "integer(1)",
          "integer(2)",
          "integer(4)",
          "integer(8)",
          "logical",
          "character(*)",
          "real(4)",
          "real(8)",
          "real(16)",
          "complex(4)",
          "complex(8)",
          "complex(16)");

  private final GfortranModule integers;
  private final GfortranModule handles;
  private final Set<String> exported;

  private MpiModules(Path folder, Set<String> exported) throws IOException {
    integers = new GfortranModule(folder.resolve("mpi.mod"));
    handles = new GfortranModule(folder.resolve("mpi_f08.mod"));
    this.exported = exported;
  }

  /**
   * Takes the folder of the MPI's modules, a file of its libraries' symbols, and where to write.
   */
  public static void main(String[] arguments) {
    try {
      MpiModules modules =
          new MpiModules(
              Path.of(arguments[0]), Set.copyOf(Files.readAllLines(Path.of(arguments[1]))));
      Path out = Path.of(arguments[2]);
      Files.writeString(out.resolve("types.f90"), modules.sharedModules());
      Files.writeString(out.resolve("mpi.f90"), modules.integerModule());
      Files.writeString(out.resolve("mpi_f08.f90"), modules.handleModule());
    } catch (IOException e) {
      System.err.println("flang-mpi: " + e.getMessage());
      System.exit(1);
    }
  }

  private static List<Symbol> own(GfortranModule module, String flavour) {
    return module.visible.entrySet().stream()
        .filter(entry -> entry.getKey().equals(entry.getValue().name()))
        .map(Map.Entry::getValue)
        .filter(symbol -> symbol.is(flavour) && MPI_NAME.matcher(symbol.name()).matches())
        .toList();
  }

  private boolean isBound(String name) {
    return MPI_NAME.matcher(name).matches()
        && exported.contains(name + "_")
        && !NO_BINDING.matcher(name).matches();
  }

  /** The header, for the variables whose addresses mean something; and what both modules have. */
  private String sharedModules() {
    FortranText out = new FortranText();
    out.line("module jflang_mpi_header\ninclude 'mpif.h'\nend");
    out.line("module jflang_mpi_types\nuse iso_c_binding, only: c_ptr, c_funptr");
    for (Symbol variable : own(integers, "VARIABLE")) {
      if (!STATUS_SENTINELS.contains(variable.name())) {
        out.line("use jflang_mpi_header, only: " + variable.name());
      }
    }
    out.line("implicit none");
    List<String> compared = new ArrayList<>();
    for (Symbol type : own(handles, "DERIVED")) {
      out.line("type, bind(c) :: " + type.name());
      for (Component part : type.components()) {
        out.line(
            FortranText.of(part.type())
                + (part.isPrivate() ? ", private :: " : " :: ")
                + part.name());
      }
      out.line("end type");
      if (type.components().get(0).name().equals("mpi_val")) {
        compared.add(type.name());
      }
    }
    FortranText bodies = new FortranText();
    compared.forEach(type -> addComparison(type, "==", "equal_", out, bodies));
    compared.forEach(type -> addComparison(type, "/=", "unequal_", out, bodies));
    for (String type : SIZED_TYPES) {
      String name = "size_of_" + type.replaceAll("\\W", "");
      out.line(privateSpecific("mpi_sizeof", name));
      bodies.line("subroutine " + name + "(x, size, ierror)\n" + type + ", intent(in) :: x(..)");
      bodies.line("integer, intent(out) :: size\ninteger, intent(out), optional :: ierror");
      bodies.line("size = storage_size(x)/8\nif (present(ierror)) ierror = 0\nend");
    }
    return out + "contains\n" + bodies + "end\n";
  }

  private static void addComparison(
      String type, String operator, String prefix, FortranText out, FortranText bodies) {
    out.line(privateSpecific("operator(" + operator + ")", prefix + type));
    bodies.line(
        "elemental logical function "
            + prefix
            + type
            + "(a, b)\ntype("
            + type
            + "), intent(in) :: a, b");
    bodies.line(prefix + type + " = a%mpi_val " + operator + " b%mpi_val\nend");
  }

  private static String privateSpecific(String generic, String specific) {
    return "interface %s\nmodule procedure %s\nend interface\nprivate %2$s"
        .formatted(generic, specific);
  }

  private String integerModule() {
    FortranText out = new FortranText();
    out.line("module mpi\nuse jflang_mpi_types");
    out.line("use jflang_mpi_header, only: " + String.join(", ", STATUS_SENTINELS));
    out.line("implicit none\nprivate c_ptr, c_funptr");
    own(integers, "PARAMETER").forEach(constant -> addConstant(constant, out));
    Set<String> declared = new TreeSet<>();
    integers.generics.forEach(
        (name, specifics) -> {
          List<Symbol> bound = specifics.stream().filter(one -> isBound(one.name())).toList();
          if (bound.size() > 1 && isBound(name)) {
            out.line("interface " + name);
            bound.forEach(specific -> out.interfaceBody(specific.name(), specific));
            out.line("end interface");
            bound.forEach(specific -> declared.add(specific.name()));
            declared.add(name);
          }
        });
    addInterfaces(integers, declared, out);
    return out + "end\n";
  }

  /** Of callbacks, and of each binding that is not yet declared. */
  private void addInterfaces(GfortranModule module, Set<String> declared, FortranText out) {
    for (Symbol symbol : own(module, "PROCEDURE")) {
      Symbol procedure = usualSpecific(module, symbol.name()).orElse(symbol);
      if (symbol.is("ABSTRACT") || (isBound(symbol.name()) && !declared.contains(symbol.name()))) {
        if (symbol.is("ABSTRACT") || procedure.is("BODY") || procedure.is("DECL")) {
          out.line(symbol.is("ABSTRACT") ? "abstract interface" : "interface");
          out.interfaceBody(symbol.name(), procedure);
          out.line("end interface");
        } else {
          out.line(
              (symbol.is("FUNCTION")
                      ? FortranText.of(symbol.type()) + ", external :: "
                      : "external ")
                  + symbol.name());
        }
      }
    }
  }

  private static Optional<Symbol> usualSpecific(GfortranModule module, String generic) {
    return module.generics.getOrDefault(generic, List.of()).stream()
        .filter(
            specific -> specific.is("PROCEDURE") && !LARGE_COUNT.matcher(specific.name()).matches())
        .min(Comparator.comparingInt(specific -> specific.name().length()));
  }

  /** A section that is not contiguous is copied for the call, whatever the MPI's own modules do. */
  private static void addConstant(Symbol constant, FortranText out) {
    String type = FortranText.of(constant.type());
    String parameter = constant.type().parameter();
    String value =
        switch (constant.type().category()) {
          case "INTEGER" -> constant.value() + "_" + parameter;
          case "DERIVED" -> parameter + "(" + constant.value() + ")";
          case "LOGICAL" -> ".false.";
          default -> null;
        };
    if (value != null && constant.rank() == 0) {
      out.line(type + ", parameter :: " + constant.name() + " = " + value);
    }
  }

  private String handleModule() {
    FortranText out = new FortranText();
    out.line(
        "module mpi_f08\nuse jflang_mpi_types\nimplicit none\nprivate c_ptr, c_funptr, status_address");
    own(handles, "PARAMETER").forEach(constant -> addConstant(constant, out));
    for (Symbol handle : own(handles, "VARIABLE")) {
      Symbol number = integers.visible.get(handle.name());
      if (number != null && number.is("PARAMETER") && handle.type().category().equals("DERIVED")) {
        out.line(
            "type(%s), parameter :: %s = %1$s(%s)"
                .formatted(handle.type().parameter(), handle.name(), number.value()));
      }
    }
    out.line("type(mpi_status), target :: mpi_status_ignore, mpi_statuses_ignore(1)");
    FortranText bodies = new FortranText();
    Set<String> declared = new TreeSet<>();
    for (String name : handles.generics.keySet()) {
      Optional<Symbol> specific = usualSpecific(handles, name);
      // The address of a predefined callback must be the MPI's own.
      if (isBound(name) && specific.isPresent() && !name.matches(".*_fn(_null)?")) {
        out.line(privateSpecific(name, name + "_f08"));
        addWrapper(name, specific.get(), bodies);
        declared.add(name);
      }
    }
    addInterfaces(handles, declared, out);
    return out
        + """
        contains
        integer(mpi_address_kind) function status_address(given)
        use jflang_mpi_header, only: one => mpi_status_ignore, many => mpi_statuses_ignore
        integer(mpi_address_kind), value :: given
        status_address = given
        if (given == loc(mpi_status_ignore)) status_address = loc(one)
        if (given == loc(mpi_statuses_ignore)) status_address = loc(many)
        end
        """
        + bodies
        + "end\n";
  }

  private static void addWrapper(String name, Symbol procedure, FortranText out) {
    out.heading(name + "_f08", procedure);
    out.dummies(procedure);
    List<String> arguments = new ArrayList<>();
    for (Symbol dummy : procedure.dummies()) {
      if (dummy.type().parameter().equals("mpi_status")) {
        out.line("target " + dummy.name());
        arguments.add("%val(status_address(loc(" + dummy.name() + ")))");
      } else {
        arguments.add(dummy.name().equals("ierror") ? "own_error" : dummy.name());
      }
    }
    if (procedure.is("FUNCTION")) {
      out.line(FortranText.of(procedure.type()) + ", external :: " + name);
      out.line(name + "_f08 = " + name + FortranText.list(arguments));
    } else {
      out.line(
          "integer own_error\nexternal " + name + "\ncall " + name + FortranText.list(arguments));
      if (procedure.dummies().stream().anyMatch(dummy -> dummy.name().equals("ierror"))) {
        out.line("if (present(ierror)) ierror = own_error");
      }
    }
    out.line("end");
  }
}
