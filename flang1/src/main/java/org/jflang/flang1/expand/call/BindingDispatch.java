package org.jflang.flang1.expand.call;

import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/** Emits the call of a binding of a polymorphic scalar. */
public interface BindingDispatch {
  /** Emits a call, with this descriptor of the passed object. */
  interface Caller {
    void call(@AstId int procedure, @AstId int descriptor);
  }

  /**
   * Emits the call of a binding.
   *
   * @param found the address that the table holds
   * @param descriptor of the passed object
   */
  void call(
      @SymId int binding, View object, @AstId int found, @AstId int descriptor, Caller caller);
}
