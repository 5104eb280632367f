package org.jflang.flang1.parallel.host;

import org.jflang.shared.ids.AstId;

/** Writes the code for some iterations, which are numbered from 0. */
interface Chunk {
  void run(@AstId int first, @AstId int last);
}
