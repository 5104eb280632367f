package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.Read;
import org.jflang.flang1.emit.Origin;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/**
 * Data in memory; every designator evaluates to one. All parts of an array's view are settled. A
 * scalar's address may still name variables, so settle it before they can change.
 *
 * @param address of the first element
 * @param lowers the lower bounds, which are 1 for anything but a whole array
 * @param strides in bytes
 * @param contiguous whether it is known at compile time to have no gaps
 * @param subscripting null unless it is known as a section of another array
 */
public record View(
    @DtypeId int type,
    @AstId int address,
    @AstId int length,
    @ShdId int shape,
    @AstId int[] lowers,
    @AstId int[] strides,
    boolean contiguous,
    Origin origin,
    Subscripting subscripting)
    implements Value {

  public View(
      @DtypeId int type,
      @AstId int address,
      @AstId int length,
      @ShdId int shape,
      @AstId int[] lowers,
      @AstId int[] strides,
      boolean contiguous,
      Origin origin) {
    this(type, address, length, shape, lowers, strides, contiguous, origin, null);
  }

  public static View scalar(
      @DtypeId int type, @AstId int address, @AstId int length, Origin origin) {
    @AstId int[] none = new @AstId int[0];
    return new View(type, address, length, NONE, none, none, true, origin);
  }

  public int rank() {
    return strides.length;
  }

  @Override
  public List<Read> reads() {
    return origin.designator() == NONE
        ? List.of()
        : List.of(new Read(origin.designator(), !isScalar()));
  }

  /** The element that lies at an address. */
  public View elementAt(@AstId int elementAddress) {
    return scalar(type, elementAddress, length, origin);
  }

  public View movedTo(@AstId int newAddress) {
    return newAddress == address
        ? this
        : new View(type, newAddress, length, shape, lowers, strides, contiguous, origin);
  }

  public View withLowers(@AstId int[] newLowers) {
    return new View(
        type, address, length, shape, newLowers, strides, contiguous, origin, subscripting);
  }

  /** The same places as the starts of elements of another type. */
  public View retyped(@DtypeId int newType, @AstId int newLength, boolean stillContiguous) {
    return new View(
        newType, address, newLength, shape, lowers, strides, stillContiguous, origin, subscripting);
  }

  public View withOrigin(Origin newOrigin) {
    return new View(
        type, address, length, shape, lowers, strides, contiguous, newOrigin, subscripting);
  }
}
