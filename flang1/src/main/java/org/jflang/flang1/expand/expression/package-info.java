/** Evaluates expressions of every kind, by way of the layers below. */
package org.jflang.flang1.expand.expression;
