/** The first stage: from Fortran source to ILM. Its entry is {@link org.jflang.flang1.Flang1}. */
package org.jflang.flang1;
