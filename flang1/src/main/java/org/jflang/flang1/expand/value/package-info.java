/**
 * What an expression evaluates to: a register, a view of memory, or a shape with a way to compute
 * each element.
 */
package org.jflang.flang1.expand.value;
