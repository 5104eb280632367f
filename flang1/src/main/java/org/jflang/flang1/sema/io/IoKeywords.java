package org.jflang.flang1.sema.io;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.sema.io.IoKeyword.Role;
import org.jflang.flang1.tables.SynIoVerb;
import org.jflang.shared.runtime.IoSpecifier;

/** The table of which statement takes which keywords. */
final class IoKeywords {
  private static final Map<SynIoVerb, Map<String, IoKeyword>> BY_VERB = table();

  private IoKeywords() {}

  /** Null if the statement does not take this keyword, which is in upper case. */
  static IoKeyword find(SynIoVerb verb, String name) {
    return BY_VERB.get(verb).get(name);
  }

  private static Map<SynIoVerb, Map<String, IoKeyword>> table() {
    Map<SynIoVerb, Map<String, IoKeyword>> table = new EnumMap<>(SynIoVerb.class);
    for (SynIoVerb verb : SynIoVerb.values()) {
      Map<String, IoKeyword> byName = new HashMap<>();
      for (IoKeyword keyword : join(common(), particular(verb))) {
        byName.put(keyword.name(), keyword);
      }
      table.put(verb, Map.copyOf(byName));
    }
    return Map.copyOf(table);
  }

  private static List<IoKeyword> common() {
    return join(
        rows(Role.UNIT, "UNIT"),
        rows(Role.LABEL, "ERR"),
        rows(Role.STATUS, "IOSTAT"),
        rows(Role.TEXT_RESULT, "IOMSG"));
  }

  private static List<IoKeyword> particular(SynIoVerb verb) {
    return switch (verb) {
      case READ ->
          join(
              join(transfer(), inputModes()),
              rows(Role.LABEL, "END EOR"),
              rows(Role.INTEGER_RESULT, "SIZE"));
      case WRITE -> join(transfer(), outputModes());
      case OPEN -> join(join(open(), openExtensions()), inputModes(), outputModes(), commonModes());
      case CLOSE -> join(List.of(text("STATUS", "KEEP DELETE SAVE")), disposal());
      case INQUIRE -> inquire();
      case WAIT -> join(rows(Role.LABEL, "END EOR"), rows(Role.INTEGER, "ID"));
      case ENCODE, DECODE ->
          join(rows(Role.COUNT, "COUNT"), rows(Role.FORMAT, "FMT"), rows(Role.LABEL, "END"));
      case BACKSPACE, ENDFILE, REWIND, FLUSH -> List.of();
    };
  }

  private static List<IoKeyword> transfer() {
    return join(
        rows(Role.FORMAT, "FMT"),
        rows(Role.NAMELIST, "NML"),
        rows(Role.INTEGER, "REC POS"),
        rows(Role.INTEGER_RESULT, "ID"),
        List.of(text("ADVANCE", "YES NO"), text("ASYNCHRONOUS", "YES NO")),
        commonModes());
  }

  private static List<IoKeyword> commonModes() {
    return List.of(
        text("DECIMAL", "COMMA POINT"),
        text("ROUND", "UP DOWN ZERO NEAREST COMPATIBLE PROCESSOR_DEFINED"));
  }

  private static List<IoKeyword> inputModes() {
    return List.of(text("BLANK", "NULL ZERO"), text("PAD", "YES NO"));
  }

  private static List<IoKeyword> outputModes() {
    return List.of(
        text("DELIM", "APOSTROPHE QUOTE NONE"),
        text("LEADING_ZERO", "PRINT SUPPRESS PROCESSOR_DEFINED"),
        text("SIGN", "PLUS SUPPRESS PROCESSOR_DEFINED"));
  }

  private static List<IoKeyword> open() {
    return join(
        rows(Role.TEXT, "FILE"),
        rows(Role.INTEGER, "RECL"),
        rows(Role.INTEGER_RESULT, "NEWUNIT"),
        List.of(
            text("ACCESS", "SEQUENTIAL DIRECT STREAM APPEND"),
            text("ACTION", "READ WRITE READWRITE"),
            text("ASYNCHRONOUS", "YES NO"),
            text("ENCODING", "UTF-8 DEFAULT"),
            text("FORM", "FORMATTED UNFORMATTED BINARY"),
            text("POSITION", "ASIS REWIND APPEND"),
            text("STATUS", "OLD NEW SCRATCH REPLACE UNKNOWN")));
  }

  private static List<IoKeyword> openExtensions() {
    return join(
        disposal(),
        List.of(
            extension(
                "CARRIAGECONTROL", Role.TEXT, IoSpecifier.CARRIAGECONTROL, "LIST FORTRAN NONE"),
            extension(
                "CONVERT", Role.TEXT, IoSpecifier.CONVERT, "NATIVE SWAP BIG_ENDIAN LITTLE_ENDIAN"),
            extension("NAME", Role.TEXT, IoSpecifier.FILE, ""),
            extension("TYPE", Role.TEXT, IoSpecifier.STATUS, "OLD NEW SCRATCH REPLACE UNKNOWN"),
            extension("RECORDSIZE", Role.INTEGER, IoSpecifier.RECL, ""),
            extension("READONLY", Role.WORD, IoSpecifier.ACTION, "READ"),
            extension("SHARED", Role.IGNORED, null, "")));
  }

  private static List<IoKeyword> disposal() {
    return List.of(
        extension("DISPOSE", Role.TEXT, IoSpecifier.DISPOSE, "KEEP DELETE SAVE"),
        extension("DISP", Role.TEXT, IoSpecifier.DISPOSE, "KEEP DELETE SAVE"));
  }

  private static List<IoKeyword> inquire() {
    return join(
        rows(Role.TEXT, "FILE"),
        rows(Role.INTEGER, "ID"),
        rows(Role.INTEGER_RESULT, "IOLENGTH NEXTREC NUMBER POS RECL SIZE"),
        rows(Role.LOGICAL_RESULT, "EXIST NAMED OPENED PENDING"),
        rows(
            Role.TEXT_RESULT,
            "ACCESS ACTION ASYNCHRONOUS BLANK DECIMAL DELIM DIRECT ENCODING FORM"),
        rows(Role.TEXT_RESULT, "FORMATTED LEADING_ZERO NAME PAD POSITION READ READWRITE ROUND"),
        rows(Role.TEXT_RESULT, "SEQUENTIAL SIGN STREAM UNFORMATTED WRITE"),
        List.of(
            extension("CARRIAGECONTROL", Role.TEXT_RESULT, IoSpecifier.CARRIAGECONTROL, ""),
            extension("CONVERT", Role.TEXT_RESULT, IoSpecifier.CONVERT, "")));
  }

  private static List<IoKeyword> rows(Role role, String names) {
    boolean forRuntime = role != Role.LABEL && role != Role.STATUS && role != Role.COUNT;
    return words(names).stream()
        .map(
            name ->
                new IoKeyword(
                    name, role, forRuntime ? IoSpecifier.valueOf(name) : null, false, List.of()))
        .toList();
  }

  private static IoKeyword text(String name, String choices) {
    return new IoKeyword(name, Role.TEXT, IoSpecifier.valueOf(name), false, words(choices));
  }

  private static IoKeyword extension(
      String name, Role role, IoSpecifier specifier, String choices) {
    return new IoKeyword(name, role, specifier, true, words(choices));
  }

  private static List<String> words(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split(" "));
  }

  @SafeVarargs
  private static List<IoKeyword> join(List<IoKeyword>... lists) {
    List<IoKeyword> all = new ArrayList<>();
    for (List<IoKeyword> list : lists) {
      all.addAll(list);
    }
    return all;
  }
}
