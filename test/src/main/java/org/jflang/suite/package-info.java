/** {@code flang-test}, which runs folders of Fortran tests against any compiler. */
package org.jflang.suite;
