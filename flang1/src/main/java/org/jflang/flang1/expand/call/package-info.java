/** References to procedures, and the association of their arguments. */
package org.jflang.flang1.expand.call;
