/** The one list of passes between checking and lowering, and the verifier that follows each. */
package org.jflang.flang1.passes;
