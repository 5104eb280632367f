package org.jflang.shared.ids;

/** What the ids of all tables have in common. */
@SuppressWarnings("subtyping")
public final class Ids {
  /** The absent id of every table, and the absent position. */
  public static final @NoId int NONE = 0;

  private Ids() {}
}
