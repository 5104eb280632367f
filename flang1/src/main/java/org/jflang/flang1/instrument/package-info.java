/**
 * The pass {@code instrument}, which says where values, pointers, calls and arithmetic are checked
 * while the program runs. It knows the language's rules; {@code expand.check} makes the code.
 */
package org.jflang.flang1.instrument;
