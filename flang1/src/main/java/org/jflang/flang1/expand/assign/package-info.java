/** Intrinsic assignment, with reallocation and the assignment of managed types. */
package org.jflang.flang1.expand.assign;
