package org.jflang.flang1.intrinsics;

import java.util.List;
import org.jflang.shared.ids.DtypeId;

/** The characteristics of a specific intrinsic function that may be passed as an argument. */
public record SpecificIntrinsic(@DtypeId int resultType, List<@DtypeId Integer> argumentTypes) {}
