package org.jflang.astgen;

import java.util.ArrayList;
import java.util.List;
import org.jflang.astgen.Spec.Field;
import org.jflang.astgen.Spec.Layout;

/** Where C puts a layout's fields, for one size of pointer. A flexible array adds no size. */
record StructLayout(List<Integer> offsets, int size, int alignment) {
  static StructLayout of(Spec spec, Layout layout, int pointerBytes) {
    List<Integer> offsets = new ArrayList<>();
    int end = 0;
    int alignment = 1;
    for (Field field : layout.fields()) {
      StructLayout member = member(spec, layout, field, pointerBytes);
      int offset = roundUp(end, member.alignment);
      offsets.add(offset);
      end = offset + (field.type().list() ? 0 : member.size);
      alignment = Math.max(alignment, member.alignment);
    }
    return new StructLayout(offsets, roundUp(end, alignment), alignment);
  }

  static boolean isStruct(Spec spec, Field field) {
    return !field.type().pointer() && spec.layouts.containsKey(field.type().name().text());
  }

  private static StructLayout member(Spec spec, Layout owner, Field field, int pointerBytes) {
    if (!isStruct(spec, field)) {
      int bytes = CType.of(spec, field.type()).bytes(pointerBytes);
      return new StructLayout(List.of(), bytes, bytes);
    }
    Layout inner = spec.layouts.get(field.type().name().text());
    List<Layout> order = List.copyOf(spec.layouts.values());
    if (order.indexOf(inner) >= order.indexOf(owner)) {
      throw new SpecException(field.type().name(), "declare a layout before the one that holds it");
    }
    return of(spec, inner, pointerBytes);
  }

  private static int roundUp(int offset, int alignment) {
    return (offset + alignment - 1) / alignment * alignment;
  }
}
