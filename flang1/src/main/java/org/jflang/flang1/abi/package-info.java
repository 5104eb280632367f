/**
 * What separately compiled files must agree on: how arguments and results travel, the names that
 * the linker sees, and the tables that describe types to the runtime.
 */
package org.jflang.flang1.abi;
