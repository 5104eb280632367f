/**
 * Checks OpenMP directives and parallel DO CONCURRENT, decides data sharing, and turns each
 * construct into ordinary statements and the nodes of {@code ast-openmp.spec}. Sections are those
 * of OpenMP 4.5.
 */
package org.jflang.flang1.sema.directive;
