package org.jflang.flang2.debug;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang2.llvm.LlvmModuleWriter;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmDebugTypeId;
import org.jflang.shared.ids.IlmDebugTypeList;
import org.jflang.shared.ids.IlmDebugTypeMap;
import org.jflang.shared.ids.IlmFieldList;
import org.jflang.shared.ids.IlmVariableId;
import org.jflang.shared.ilm.IlmDebugType;
import org.jflang.shared.ilm.IlmDebugTypeKind;
import org.jflang.shared.ilm.IlmField;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmOwnership;
import org.jflang.shared.runtime.DescriptorLayout;
import org.jflang.shared.runtime.DimensionLayout;

/**
 * Describes types. A type gets its node's number when it is first named and its text later, from a
 * work list, so a graph with cycles comes out once, in linear time and without recursion.
 */
final class DebugTypes {
  /** Gives the node of a variable that holds a bound or a length. */
  interface VariableNodes {
    String of(@IlmVariableId int variable);
  }

  private final IlmDebugType types;
  private final IlmField fields;
  private final LlvmModuleWriter module;
  private final VariableNodes variables;
  private final int pointerBytes;
  private final IlmDebugTypeMap<String> nodes = new IlmDebugTypeMap<>();
  private final IlmDebugTypeMap<IlmFieldList> components = new IlmDebugTypeMap<>();
  private final IlmDebugTypeList pending = new IlmDebugTypeList();

  DebugTypes(IlmModule ilm, LlvmModuleWriter module, VariableNodes variables) {
    this.module = module;
    this.variables = variables;
    types = ilm.debugTypes();
    fields = ilm.fields();
    pointerBytes = ilm.target().pointerBytes();
    for (int type : types.rows()) {
      if (types.is(type, IlmDebugTypeKind.STRUCTURE)) {
        components.put(type, new IlmFieldList());
      }
    }
    for (int field : fields.rows()) {
      components.get(fields.owner(field)).add(field);
    }
  }

  String node(@IlmDebugTypeId int type) {
    if (type == Ids.NONE) {
      return "null";
    }
    if (nodes.get(type) == null) {
      nodes.put(type, module.reserve());
      pending.add(type);
    }
    return nodes.get(type);
  }

  /** Describes every type that has been named, and those that they lead to. */
  void finish() {
    for (int i = 0; i < pending.size(); i++) {
      int type = pending.get(i);
      module.define(nodes.get(type), describe(type).toString());
    }
  }

  private Node describe(@IlmDebugTypeId int type) {
    return switch (types.kind(type)) {
      case BASIC -> basic(type);
      case STRING -> string(type);
      case ARRAY -> array(type);
      case BOUNDS -> bounds(type);
      case DESCRIBED -> types.describedRank(type) == 0 ? describedScalar(type) : described(type);
      case REFERENCE -> pointerTo(types.referenceTarget(type));
      case STRUCTURE -> structure(type);
    };
  }

  private Node basic(@IlmDebugTypeId int type) {
    String encoding =
        switch (types.basicEncoding(type)) {
          case INTEGER -> "DW_ATE_signed";
          case UNSIGNED -> "DW_ATE_unsigned";
          case REAL -> "DW_ATE_float";
          case COMPLEX -> "DW_ATE_complex_float";
          case LOGICAL -> "DW_ATE_boolean";
        };
    return new Node("!DIBasicType")
        .text("name", types.basicName(type))
        .bytes("size", types.basicBytes(type))
        .field("encoding", encoding);
  }

  private Node string(@IlmDebugTypeId int type) {
    int length = types.stringLengthVariable(type);
    return length == Ids.NONE
        ? stringHead(type).bytes("size", size(type))
        : stringHead(type).field("stringLength", variables.of(length));
  }

  private Node stringHead(@IlmDebugTypeId int string) {
    Node node = new Node("!DIStringType");
    return types.stringCharacterBytes(string) == 1 ? node : node.field("encoding", "DW_ATE_UCS");
  }

  private Node array(@IlmDebugTypeId int type) {
    List<String> dimensions = new ArrayList<>();
    int element = types.arrayElement(type);
    int length =
        types.is(element, IlmDebugTypeKind.STRING) && types.stringCharacterBytes(element) == 1
            ? types.stringLengthVariable(element)
            : Ids.NONE;
    for (int bounds : types.arrayDimensions(type)) {
      // gdb 13 does not work out the stride of strings whose length is a variable.
      boolean needsStride = dimensions.isEmpty() && length != Ids.NONE;
      dimensions.add(
          needsStride
              ? module.node(bounds(bounds).field("stride", variables.of(length)).toString())
              : node(bounds));
    }
    return arrayHead(element, dimensions).bytes("size", size(type));
  }

  private Node arrayHead(@IlmDebugTypeId int element, List<String> dimensions) {
    return new Node("!DICompositeType")
        .field("tag", "DW_TAG_array_type")
        .field("baseType", node(element))
        .field("elements", module.tuple(dimensions));
  }

  private Node bounds(@IlmDebugTypeId int bounds) {
    Node node = new Node("!DISubrange");
    node.field("lowerBound", bound(types.boundsLower(bounds), types.boundsLowerVariable(bounds)));
    return types.boundsIsAssumedSize(bounds)
        ? node
        : node.field(
            "upperBound", bound(types.boundsUpper(bounds), types.boundsUpperVariable(bounds)));
  }

  private String bound(long constant, @IlmVariableId int variable) {
    return variable == Ids.NONE ? Long.toString(constant) : variables.of(variable);
  }

  private Node described(@IlmDebugTypeId int type) {
    boolean isAssumedRank = types.describedRank(type) < 0;
    String base = wordAt(DescriptorLayout.BASE.offset(pointerBytes));
    Node node =
        arrayHead(
                types.describedElement(type),
                isAssumedRank ? List.of(anyDimension(type)) : dimensions(type))
            .field("dataLocation", base);
    if (isAssumedRank) {
      node.field(
          "rank",
          "!DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, "
              + DescriptorLayout.RANK.offset(pointerBytes)
              + ", DW_OP_deref_size, 1)");
    }
    return switch (types.describedOwnership(type)) {
      case NEVER_NULL -> node;
      case ALLOCATABLE -> node.field("allocated", base);
      case POINTER -> node.field("associated", base);
    };
  }

  private List<String> dimensions(@IlmDebugTypeId int type) {
    @IlmDebugTypeId int[] lowers = types.describedLowers(type);
    List<String> dimensions = new ArrayList<>();
    for (int i = 0; i < types.describedRank(type); i++) {
      String lower =
          i < lowers.length
              ? bound(types.boundsLower(lowers[i]), types.boundsLowerVariable(lowers[i]))
              : wordAt(offsetOf(i, DimensionLayout.LOWER));
      Node range =
          new Node("!DISubrange")
              .field("count", wordAt(offsetOf(i, DimensionLayout.EXTENT)))
              .field("lowerBound", lower)
              .field("stride", wordAt(offsetOf(i, DimensionLayout.STRIDE)));
      dimensions.add(module.node(range.toString()));
    }
    return dimensions;
  }

  private String anyDimension(@IlmDebugTypeId int type) {
    boolean startsAtOne = types.describedOwnership(type) == IlmOwnership.NEVER_NULL;
    return module.node(
        new Node("!DIGenericSubrange")
            .field("count", inAnyDimension(DimensionLayout.EXTENT))
            .field("lowerBound", startsAtOne ? "1" : inAnyDimension(DimensionLayout.LOWER))
            .field("stride", inAnyDimension(DimensionLayout.STRIDE))
            .toString());
  }

  /** The debugger pushes the dimension's index first. */
  private String inAnyDimension(DimensionLayout field) {
    return "!DIExpression(DW_OP_push_object_address, DW_OP_over, DW_OP_constu, "
        + DimensionLayout.size(pointerBytes)
        + ", DW_OP_mul, DW_OP_plus_uconst, "
        + offsetOf(0, field)
        + ", DW_OP_plus, DW_OP_deref)";
  }

  private int offsetOf(int dimension, DimensionLayout field) {
    return DescriptorLayout.DIMS.offset(pointerBytes)
        + dimension * DimensionLayout.size(pointerBytes)
        + field.offset(pointerBytes);
  }

  /** A string's length is in its descriptor; any other scalar looks like the base address. */
  private Node describedScalar(@IlmDebugTypeId int type) {
    int element = types.describedElement(type);
    if (!types.is(element, IlmDebugTypeKind.STRING)) {
      return pointerTo(element);
    }
    int length = DescriptorLayout.ELEMENT_BYTES.offset(pointerBytes);
    return stringHead(element)
        .field(
            "stringLengthExpression",
            "!DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, " + length + ")")
        .field("stringLocationExpression", wordAt(DescriptorLayout.BASE.offset(pointerBytes)));
  }

  private static String wordAt(int offset) {
    return "!DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, "
        + offset
        + ", DW_OP_deref)";
  }

  private Node pointerTo(@IlmDebugTypeId int target) {
    return new Node("!DIDerivedType")
        .field("tag", "DW_TAG_pointer_type")
        .field("baseType", node(target))
        .bytes("size", pointerBytes);
  }

  private Node structure(@IlmDebugTypeId int type) {
    List<String> members = new ArrayList<>();
    for (int field : components.get(type).toArray()) {
      Node member =
          new Node("!DIDerivedType")
              .field("tag", fields.isParent(field) ? "DW_TAG_inheritance" : "DW_TAG_member")
              .text("name", fields.name(field))
              .field("scope", nodes.get(type))
              .field("baseType", node(fields.type(field)))
              .bytes("size", size(fields.type(field)))
              .bytes("offset", fields.offset(field));
      members.add(module.node(member.toString()));
    }
    return new Node("distinct !DICompositeType")
        .field("tag", "DW_TAG_structure_type")
        .text("name", types.structureName(type))
        .bytes("size", types.structureBytes(type))
        .field("elements", module.tuple(members));
  }

  /** The size in bytes, or 0 if it is known only at run time. */
  private long size(@IlmDebugTypeId int type) {
    return switch (types.kind(type)) {
      case BASIC -> types.basicBytes(type);
      case STRING -> types.stringLength(type) * types.stringCharacterBytes(type);
      case ARRAY -> {
        long bytes = size(types.arrayElement(type));
        for (int bounds : types.arrayDimensions(type)) {
          bytes *= size(bounds);
        }
        yield bytes;
      }
      case BOUNDS ->
          types.boundsIsAssumedSize(type)
                  || types.boundsLowerVariable(type) != Ids.NONE
                  || types.boundsUpperVariable(type) != Ids.NONE
              ? 0
              : Math.max(0, types.boundsUpper(type) - types.boundsLower(type) + 1);
      case DESCRIBED -> types.describedBytes(type);
      case REFERENCE -> pointerBytes;
      case STRUCTURE -> types.structureBytes(type);
    };
  }
}
